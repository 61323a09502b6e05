"""What the score sheets of every game share."""

from dataclasses import dataclass
from typing import Protocol

from tutorial.progress.keepers import Keeper
from tutorial.progress.record import Sheet


class Score(Protocol):
    """A game's whole score, which may lie on several sheets."""

    @property
    def is_blank(self) -> bool: ...

    def wipe(self) -> None: ...


@dataclass(frozen=True)
class KeptSheet:
    keeper: Keeper
    name: str

    @property
    def sheet(self) -> Sheet:
        return self.keeper.record.sheet(self.name)

    @property
    def is_blank(self) -> bool:
        return not self.sheet.entries

    def total(self, column: int) -> int:
        return sum(self.sheet.column(column))

    def enter(self, column: int, figure: int) -> None:
        self._keep(self.sheet._replace(entries=(*self.sheet.entries, (column, figure))))

    def undo(self) -> None:
        self._keep(self.sheet._replace(entries=self.sheet.entries[:-1]))

    def wipe(self) -> None:
        self._keep(self.sheet._replace(entries=()))

    def _keep(self, sheet: Sheet) -> None:
        self.keeper.keep(self.keeper.record.with_sheet(self.name, sheet))
