"""From the places that the search gave the cards to the moves that put them there."""

from engine.cards import JOKER, Card, without
from engine.continental.melds import Kind, Meld
from engine.continental.moves import Add, Discard, Lay, Swap
from engine.continental.proving.joker_room import Growth, core, counted, set_to_join
from engine.continental.proving.turn_search import Grow, Join, New, Plan, Spare, after_swaps
from engine.continental.rules import has_two_ends
from engine.continental.table_melds import has_room, takes
from engine.continental.view import View
from engine.moves import Move


class _Draft:
    """A turn being written. A card for a new meld goes into the `lay` itself where it may."""

    def __init__(self, view: View, swaps: tuple[Swap, ...], new: list[New]) -> None:
        self.view, self.old, self.options = view, len(view.table.melds), view.table.options
        self.contract = sum(meld.in_contract for meld in new)
        parts = [
            (k is Kind.RUN and core(cards, self.options)) or (cards, ()) for k, cards, _ in new
        ]
        self.laid = [Meld(meld.kind, first) for meld, (first, _) in zip(new, parts, strict=True)]
        self.melds = [*after_swaps(view.table.melds, swaps), *self.laid]
        in_contract = sum(meld.cards.count(JOKER) for meld in self.laid[: self.contract])
        self.own = view.hand.count(JOKER) - in_contract
        """The jokers that may still go into the contract, which is laid before any is won."""
        self.adds: list[Add] = []
        for number, (_, rest) in enumerate(parts, self.old):
            self.grow(number, rest)

    def with_room(self) -> list[int]:
        """The melds that can take another card, the new ones first."""
        table, seat = self.view.table, self.view.seat
        order = [
            *range(self.old, len(self.melds)),
            *range(0 if table.is_held_back(seat) else self.old),
        ]
        return [number for number in order if has_room(self.melds[number], table.options)]

    def put(self, number: int, card: Card, low: bool = False) -> None:
        meld, new = self.melds[number], number - self.old
        low = low and card == JOKER and has_two_ends(meld)
        self.melds[number] = meld.extended(card, low) or meld
        needs_own = card == JOKER and 0 <= new < self.contract
        if new >= 0 and self.laid[new] == meld and self.own >= needs_own:
            self.laid[new] = self.melds[number]
            self.own -= needs_own
        else:
            self.adds.append(Add(self.view.seat, card, number + 1, low))

    def grow(self, number: int, cards: Growth) -> None:
        for card, low in cards:
            self.put(number, card, low)

    def join(self, card: Card) -> None:
        melds = {n: self.melds[n] for n in self.with_room()}
        sets = [n for n, m in melds.items() if m.kind is Kind.SET and m.above.rank is card.rank]
        place = set_to_join(tuple(counted(melds[n].cards) for n in sets), self.options)
        self.put(sets[place or 0], card)

    def add_a_joker(self) -> None:
        taking = (n for n in self.with_room() if takes(self.melds[n], JOKER, self.options))
        self.put(next(taking), JOKER)


def line_of(view: View, swaps: tuple[Swap, ...], plan: Plan) -> tuple[Move, ...]:
    new = [step for step in plan if isinstance(step, New)]
    draft = _Draft(view, swaps, sorted(new, key=lambda meld: not meld.in_contract))
    for step in plan:
        match step:
            case Grow(number, cards):
                draft.grow(number, cards)
            case Join(card):
                draft.join(card)
            case Spare(jokers):
                for _ in range(jokers):
                    draft.add_a_joker()
    contract, further = (
        [Lay(view.seat, tuple(melds))] if melds else []
        for melds in (draft.laid[: draft.contract], draft.laid[draft.contract :])
    )
    moves: list[Move] = [*contract, *swaps, *further, *draft.adds]
    left = without(view.hand + (JOKER,) * len(swaps), (c for move in moves for c in move.cards))
    return (*moves, Discard(view.seat, max(left, key=view.table.value)))
