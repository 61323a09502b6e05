"""The events that set two moves apart, and the words for them."""

from typing import NamedTuple

from engine.cards import Card
from engine.comparing import Cause, Event, because, per_cent
from engine.facts import Detail, Fact, Facts, fact
from engine.moves import Move
from engine.twenty_nine.clauses import supposing
from engine.twenty_nine.goals import points_to_make
from engine.twenty_nine.kernels.encoding import cards_in, mask
from engine.twenty_nine.kernels.masks import worth
from engine.twenty_nine.pack import outranks, points
from engine.twenty_nine.players.memory import still_out
from engine.twenty_nine.state import Stage
from engine.twenty_nine.teams import opponents_of, side, who
from engine.twenty_nine.view import View

# In the play. These two go by the seat, counted from the mover's, that trumps or loses a card.
RUFFS = ("why-t-you-trump", "why-t-they-trump", "why-t-partner-trumps", "why-t-they-trump")
LOSSES = ("why-t-you-lose", "why-t-they-lose", "why-t-partner-loses", "why-t-they-lose")
TAKES, TRICK = "why-t-takes", "why-t-trick"
# After a choice of trump, and after any other call.
OUTNUMBERED, TOP_TRUMP, PAIR, RUFFED = (
    "why-t-outnumbered",
    "why-t-top-trump",
    "why-t-pair",
    "why-t-ruffed",
)
CONTRACT, PIPS = "why-t-contract", "why-t-pips"

UNDER, TRUMPED, THROWN = "under", "trumped", "thrown"

_WEIGHTS = {OUTNUMBERED: 2.0, TOP_TRUMP: 1.5, PAIR: 3.0, TAKES: 1.1, **dict.fromkeys(RUFFS, 1.3)}
"""In card points, roughly."""
_OTHERS, _IN_QUESTION = 0.5, 1.5
"""A learner can follow what becomes of their own card, and best of one that they would play."""
_DECIDED, _DOOMED, _ALIKE = 0.98, 0.6, 0.04
"""Chances: of a hand, of a card's capture, and between two moves."""


class Way(NamedTuple):
    """How a card is taken."""

    kind: str
    is_now: bool
    taker: int | None
    """From 0. None is either opponent."""
    cards: int
    """The card that it falls under, or the suit that is trumped."""


def card_of(bit: int) -> Card:
    return cards_in(bit)[0]


def weight(view: View, event: Event, in_question: int) -> float:
    if event.kind == TRICK:
        return 1.5 + worth(mask(play.card for play in view.table.trick))
    if event.kind == PAIR:
        holder = opponents_of(view.seat)[0] if event.is_bad else view.seat
        return _WEIGHTS[PAIR] * (
            points_to_make(view.table, holder) != points_to_make(view.table, 0)
        )
    if event.kind == PIPS:
        return float(abs(event.about))
    if event.kind in LOSSES:
        own = 1 if event.kind == LOSSES[0] else _OTHERS
        return worth(event.about) * (_IN_QUESTION if event.about & in_question else own)
    return _WEIGHTS.get(event.kind, 1)


def what(view: View, event: Event) -> Fact:
    ours, theirs = side(view.seat), side(opponents_of(view.seat)[0])
    if event.kind in RUFFS:
        return fact(event.kind, suit=card_of(event.about).suit)
    if event.kind in (*LOSSES, TAKES):
        return fact(event.kind, card=card_of(event.about))
    if event.kind in (CONTRACT, PIPS):
        team, ending = (
            ours if event.is_bad == (event.about < 0) else theirs,
            "made" if event.about > 0 else "failed",
        )
        return fact(event.kind, team=team, ending=ending, pips=abs(event.about))
    return fact(event.kind, team=theirs if event.is_bad else ours)


def how(view: View, cause: Cause) -> Facts:
    way, kind = cause.way, cause.event.kind
    if not isinstance(way, Way) or (kind == TAKES and way.is_now):
        return ()
    seat: Detail = fact("why-opponent") if way.taker is None else who(way.taker + 1)
    when = "now" if way.is_now else "later"
    if way.kind == THROWN:
        return because(fact("why-t-thrown", seat=seat, when=when), cause)
    card = card_of(way.cards)
    if kind == TAKES:
        clause = fact(
            "why-t-takes-by-trumping" if way.kind == TRUMPED else "why-t-takes-later",
            suit=card.suit,
        )
    elif (
        way.kind == TRUMPED
        and way.is_now
        and (ruffs := [play for play in view.table.trick if play.seat - 1 == way.taker])
    ):
        clause = fact("why-t-stays-on-top", seat=seat, best=ruffs[0].card)
    elif way.kind == TRUMPED:
        clause = fact("why-t-trumped", seat=seat, suit=card.suit, when=when)
    elif any(play.card == card for play in view.table.trick):
        clause = fact(
            "why-t-stays-on-top" if kind == TRICK else "why-t-under",
            seat=seat,
            best=card,
            when=when,
        )
    elif way.is_now and way.taker != view.seat - 1:
        clause = fact("why-t-topped", seat=seat, best=card)
    else:
        clause = fact("why-t-under", seat=seat, best=card, when=when)
    return because(clause, cause)


def is_decided(wins: tuple[float, float]) -> bool:
    return min(wins) > _DECIDED or max(wins) < 1 - _DECIDED


def why_alike(
    view: View, moves: tuple[Move, Move], doomed: float, wins: tuple[float, float]
) -> Facts:
    """`doomed` is the chance that the second move's card is captured, whichever is played."""
    table, cards = view.table, (*moves[0].cards, *moves[1].cards)
    if len(cards) == len(moves) and _are_equals(view, *cards):
        return (fact("why-t-equals", cards=cards),)
    if table.stage is Stage.PLAY and is_decided(wins):
        return (fact("why-t-decided", ending="won" if wins[0] > _DECIDED else "lost"),)
    if doomed >= _DOOMED:
        return (fact("why-t-doomed", card=cards[-1], chance=per_cent(doomed)),)
    if abs(wins[0] - wins[1]) > _ALIKE:
        return ()
    return (fact("why-t-either-way", chance=per_cent(sum(wins) / len(wins))),)


def _are_equals(view: View, one: Card, other: Card) -> bool:
    in_play = (*still_out(view), *(play.card for play in view.table.trick))
    is_apart = any(outranks(card, one) != outranks(card, other) for card in in_play)
    return one.suit is other.suit and points(one) == points(other) and not is_apart


def in_the_end(
    view: View, worse: Move, wins: tuple[float, float], fewer: float, loss: float
) -> Facts:
    """`wins` are the mover's chances of the hand after the worse move and after the better."""
    table, (low, high) = view.table, map(per_cent, wins)
    in_play = table.stage is Stage.PLAY
    if (in_play or table.stage is Stage.TRUMP) and low < high:
        return (fact("why-t-wins", move=supposing(worse), low=low, high=high),)
    if in_play and not table.single and round(fewer) > 0:
        return (fact("why-t-points", move=supposing(worse), points=round(fewer)),)
    if (pips := round(10 * loss)) < 1:
        return ()
    return (
        fact("why-t-set" if any(table.sixes) else "why-t-cost", move=supposing(worse), pips=pips),
    )
