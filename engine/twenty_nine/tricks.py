"""Who takes a trick, and what it is worth."""

from engine.cards import Card, Suit
from engine.twenty_nine.moves import Play
from engine.twenty_nine.pack import HAND_SIZE, outranks, total_points
from engine.twenty_nine.state import Table, Trick
from engine.twenty_nine.teams import PLAYERS


def beats(card: Card, best: Card, trump: Suit | None, reverse: bool = False) -> bool:
    """`trump` is None while it is hidden, for then it has no power."""
    is_a_ruff = card.suit is trump and best.suit is not trump
    return is_a_ruff or outranks(card, best, trump if reverse else None)


def best_play(plays: tuple[Play, ...], trump: Suit | None, reverse: bool = False) -> Play:
    best = plays[0]
    for play in plays[1:]:
        if beats(play.card, best.card, trump, reverse):
            best = play
    return best


def winning_play(table: Table) -> Play:
    """Of the trick in progress."""
    return best_play(table.trick, table.trump, table.reverse)


def would_win(table: Table, card: Card) -> bool:
    """Whether the card would lead the trick in progress."""
    return beats(card, winning_play(table).card, table.trump, table.reverse)


def last_trick_bonus(table: Table, number: int) -> int:
    return int(table.options.last_trick_point and number == HAND_SIZE)


def completed_by(table: Table, play: Play) -> Trick | None:
    """The finished trick, if `play` is its last card."""
    plays = (*table.trick, play)
    if len(plays) < PLAYERS - bool(table.sitting_out):
        return None
    bonus = last_trick_bonus(table, len(table.tricks) + 1)
    best = best_play(plays, table.trump, table.reverse)
    return Trick(plays, best, total_points(p.card for p in plays) + bonus)
