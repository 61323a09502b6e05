"""What one seat knows of Continental. The judge is given this and nothing else."""

from dataclasses import dataclass

from engine.cards import Cards
from engine.continental.options import Options
from engine.continental.state import Table
from engine.facts import Facts, Row, Who, fact
from engine.views import SeatView


@dataclass(frozen=True, slots=True)
class Knowledge(SeatView):
    table: Table
    hand_sizes: tuple[int, ...]
    stock_size: int

    @property
    def to_move(self) -> int | None:
        return self.table.to_move or None

    @property
    def visible_cards(self) -> Cards:
        table = self.table
        rows = (self.hand, table.pile[-1:], *(meld.cards for meld in table.melds), *table.opened)
        return tuple(card for row in rows for card in row)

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
