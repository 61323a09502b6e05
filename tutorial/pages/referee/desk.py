"""What each game brings to the referee."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeAlias

from tutorial.pages.forms import Form, RulesT
from tutorial.progress.my_table import my_table
from tutorial.progress.record import Record
from tutorial.visit.blocks import Address, Block

MATTER = "matter"

Asks: TypeAlias = Callable[[Form, RulesT], Iterator[Block]]
Matters: TypeAlias = Mapping[str, tuple[str, Asks[RulesT]]]
"""By its name in the address, the id of a matter's title and the form that asks about it."""


@dataclass(frozen=True)
class Desk(Generic[RulesT]):
    game: str
    house_rules: type[RulesT]
    keep_score: Asks[RulesT]
    arguments: Matters[RulesT]
    mistakes: Matters[RulesT]

    def own_rules(self, record: Record) -> RulesT:
        return self.house_rules(**my_table(record, self.game).changed())


def address(game: str, matter: str = "") -> Address:
    """With no matter, of the score."""
    return {"referee": game, MATTER: matter} if matter else {"referee": game}
