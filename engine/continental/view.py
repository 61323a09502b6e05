"""One seat's view of Continental."""

from dataclasses import dataclass
from random import Random

from engine.cards import Cards
from engine.continental import previews, rules
from engine.continental.candidates import candidates, shortlist
from engine.continental.options import Options
from engine.continental.pack import by_rank
from engine.continental.players import beginner
from engine.continental.state import State, Table
from engine.facts import Fact, Facts, Row, Who, fact
from engine.moves import Move
from engine.views import SeatView


@dataclass(frozen=True, slots=True)
class View(SeatView):
    table: Table
    hand_sizes: tuple[int, ...]
    stock_size: int

    refusal = rules.refusal
    shortlist = shortlist
    candidates = candidates

    @property
    def to_move(self) -> int | None:
        return self.table.to_move or None

    @property
    def visible_cards(self) -> Cards:
        table = self.table
        rows = (self.hand, table.pile[-1:], *(meld.cards for meld in table.melds), *table.opened)
        return tuple(card for row in rows for card in row)

    @property
    def awaited(self) -> Fact:
        return rules.waiting_for(self.table)

    @property
    def house_rules(self) -> Options:
        return self.table.options

    def on_the_table(self) -> Facts:
        table = self.table
        melds = enumerate(zip(table.owners, table.melds, strict=True), 1)
        return (
            *(fact("c-meld", meld=n, seat=Who(s), cards=Row(m.cards)) for n, (s, m) in melds),
            fact("c-round", round=table.round, needs=table.contract.parts),
        )

    def preview(self, move: Move) -> Facts:
        return previews.preview(self, rules.canonical(self.table, move))

    def beginner_move(self, dice: Random) -> Move:
        return beginner.beginner(self, dice)


def view_of(state: State, seat: int) -> View:
    hand, sizes = by_rank(state.hands[seat - 1]), tuple(map(len, state.hands))
    return View(seat, hand, state.table, sizes, len(state.stock))
