"""From the places that the search gave the cards to the moves that put them there."""

from engine.cards import JOKER, Card, Cards, without
from engine.continental.melds import Kind, Meld
from engine.continental.moves import Add, Discard, Lay, Swap
from engine.continental.pack import value
from engine.continental.proving.turn_search import Grow, Join, New, Plan, Spare, core_start
from engine.continental.rules import has_two_ends
from engine.continental.table_melds import has_room
from engine.continental.view import View
from engine.moves import Move


class _Draft:
    """A turn being written. A card for a new meld goes into the `lay` itself where it may."""

    def __init__(self, view: View, new: list[New]) -> None:
        self.view, self.old = view, len(view.table.melds)
        self.contract = sum(meld.in_contract for meld in new)
        self.laid = [
            Meld(kind, cards[core_start(cards) :][: kind.shortest] if kind is Kind.RUN else cards)
            for kind, cards, _ in new
        ]
        self.melds = [*view.table.melds, *self.laid]
        in_contract = sum(meld.cards.count(JOKER) for meld in self.laid[: self.contract])
        self.own = view.hand.count(JOKER) - in_contract
        """The jokers that may still go into the contract, which is laid before any is won."""
        self.adds: list[Add] = []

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

    def grow(self, number: int, high: Cards, low: Cards) -> None:
        for card in high:
            self.put(number, card)
        for card in low:
            self.put(number, card, low=True)


def line_of(view: View, swaps: tuple[Swap, ...], plan: Plan) -> tuple[Move, ...]:
    new = [step for step in plan if isinstance(step, New)]
    new.sort(key=lambda meld: not meld.in_contract)
    draft = _Draft(view, new)
    for number, (kind, cards, _) in enumerate(new, draft.old):
        if kind is Kind.RUN:
            at = core_start(cards)
            draft.grow(number, cards[at + kind.shortest :], cards[:at][::-1])
    for step in plan:
        match step:
            case Grow(number, high, low):
                draft.grow(number, high, low)
            case Join(card):
                sets = (n for n in draft.with_room() if draft.melds[n].kind is Kind.SET)
                draft.put(next(n for n in sets if draft.melds[n].above.rank is card.rank), card)
            case Spare(jokers):
                for _ in range(jokers):
                    draft.put(draft.with_room()[0], JOKER)
    contract, further = (
        [Lay(view.seat, tuple(melds))] if melds else []
        for melds in (draft.laid[: draft.contract], draft.laid[draft.contract :])
    )
    moves: list[Move] = [*contract, *swaps, *further, *draft.adds]
    left = without(view.hand + (JOKER,) * len(swaps), (c for move in moves for c in move.cards))
    return (*moves, Discard(view.seat, max(left, key=value)))
