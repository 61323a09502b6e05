"""What the score sheets of every game share."""

from dataclasses import dataclass

from tutorial.progress.keepers import Keeper
from tutorial.progress.record import Sheet


@dataclass(frozen=True)
class KeptSheet:
    keeper: Keeper
    name: str

    @property
    def sheet(self) -> Sheet:
        return self.keeper.record.sheet(self.name)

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
