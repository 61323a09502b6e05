"""The moves that are put to the judge, to learn which are legal. Nothing is decided here."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from engine.cards import JOKER
from engine.continental.knowledge import Knowledge
from engine.continental.melds import Meld
from engine.continental.moves import Add, Discard, Swap
from engine.continental.pack import by_rank
from engine.continental.rules import ALLOWED, has_two_ends, lays
from engine.continental.state import Stage
from engine.moves import Move

# Finding a move again is quicker than making it.
_discard = lru_cache(maxsize=256, typed=True)(Discard)


def candidates(view: Knowledge) -> list[Move]:
    if view.table.stage is Stage.PLAY:
        return _with_cards(view, view.table.melds)
    return list(_calls(view.seat, view.table.stage))


def shortlist(view: Knowledge) -> Sequence[Move]:
    seat, table = view.seat, view.table
    if table.stage is Stage.PLAY:
        return _with_cards(view, () if table.is_held_back(seat) else table.melds)
    return _calls(seat, table.stage)


@lru_cache(typed=True)
def _calls(seat: int, stage: Stage) -> tuple[Move, ...]:
    return tuple(kind(seat) for kind in ALLOWED[stage])


def _with_cards(view: Knowledge, melds: tuple[Meld, ...]) -> list[Move]:
    seat, held = view.seat, dict.fromkeys(view.hand)
    moves: list[Move] = list(islice(lays(view), 1))
    for number, meld in enumerate(melds if view.table.has_laid(seat) else (), 1):
        moves += [move for move in _moves_on(meld, number, seat) if move.card in held]
    return moves + [_discard(seat, card) for card in held]


@lru_cache(maxsize=1024, typed=True)
def _moves_on(meld: Meld, number: int, seat: int) -> tuple[Add | Swap, ...]:
    """What a hand that held every card could try."""
    at_ends = {JOKER, *meld.cards_for(-1), *meld.cards_for(len(meld.cards))}
    for_jokers = {card for place in meld.joker_places for card in meld.cards_for(place)}
    return (
        *(Add(seat, card, number) for card in by_rank(at_ends)),
        *([Add(seat, JOKER, number, low=True)] if has_two_ends(meld) else []),
        *(Swap(seat, card, number) for card in by_rank(for_jokers)),
    )
