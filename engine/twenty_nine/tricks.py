"""Who takes a trick, and what it is worth."""

from engine.cards import Card, Suit
from engine.twenty_nine.moves import Play
from engine.twenty_nine.pack import HAND_SIZE, outranks, total_points
from engine.twenty_nine.state import Table, Trick
from engine.twenty_nine.teams import PLAYERS


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """`trump` is None while it is hidden, for then it has no power."""
    return outranks(card, best) or (card.suit is trump and best.suit is not trump)


def best_play(plays: tuple[Play, ...], trump: Suit | None) -> Play:
    best = plays[0]
    for play in plays[1:]:
        if beats(play.card, best.card, trump):
            best = play
    return best


def last_trick_bonus(table: Table, number: int) -> int:
    return int(table.options.last_trick_point and number == HAND_SIZE)


def completed_by(table: Table, play: Play) -> Trick | None:
    """The finished trick, if `play` is its last card."""
    plays = (*table.trick, play)
    if len(plays) < PLAYERS - bool(table.sitting_out):
        return None
    bonus = last_trick_bonus(table, len(table.tricks) + 1)
    return Trick(plays, best_play(plays, table.trump), total_points(p.card for p in plays) + bonus)
