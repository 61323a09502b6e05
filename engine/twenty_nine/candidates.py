"""The moves that are put to the judge, to learn which are legal. Nothing is decided here."""

from collections.abc import Sequence
from functools import lru_cache

from engine.cards import SUITS, Suit, of_suit
from engine.moves import Move, Pass
from engine.twenty_nine.auction import lowest_bid
from engine.twenty_nine.knowledge import Knowledge
from engine.twenty_nine.moves import Ask, Bid, Play, Trump
from engine.twenty_nine.rules import ALLOWED
from engine.twenty_nine.state import Stage

# Finding a move again is quicker than making it.
_play = lru_cache(typed=True)(Play)


def candidates(view: Knowledge) -> list[Move]:
    seat, table = view.seat, view.table
    if table.stage is Stage.PLAY:
        return [*(_play(seat, card) for card in view.hand), Ask(seat)]
    return list(_calls(seat, table.stage, table.options.min_bid, table.options.max_bid))


def shortlist(view: Knowledge) -> Sequence[Move]:
    seat, table = view.seat, view.table
    if table.stage is Stage.PLAY:
        return [_play(seat, card) for card in of_suit(view.hand, table.led)] or candidates(view)
    lowest = lowest_bid(table) if table.stage is Stage.AUCTION else table.options.min_bid
    return _calls(seat, table.stage, lowest, table.options.max_bid)


@lru_cache(maxsize=512, typed=True)
def _calls(seat: int, stage: Stage, lowest: int, highest: int) -> tuple[Move, ...]:
    match stage:
        case Stage.AUCTION:
            return (*(Bid(seat, points) for points in range(lowest, highest + 1)), Pass(seat))
        case Stage.TRUMP:
            plain = (Trump(seat, suit) for suit in (*SUITS, None))
            reversed_ = (Trump(seat, suit, reverse=True) for suit in SUITS)
            return (*plain, *reversed_, Trump(seat, Suit.NONE))
    return tuple(kind(seat) for kind in ALLOWED[stage])
