"""The score of a real table of Continental."""

from engine.continental.dealing import FEWEST_PLAYERS, MOST_PLAYERS
from tutorial.progress.keepers import Keeper
from tutorial.score_sheets.kept import KeptSheet


class ContinentalScore(KeptSheet):
    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper, "continental")

    @property
    def names(self) -> tuple[str, ...]:
        """One for each player, and empty where none was given."""
        names = self.sheet.names[:MOST_PLAYERS]
        return names if self.can_seat(names) else ("",) * MOST_PLAYERS

    @staticmethod
    def can_seat(names: tuple[str, ...]) -> bool:
        return FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS

    def seat(self, names: tuple[str, ...]) -> None:
        self._keep(self.sheet._replace(names=names))

    def rename(self, column: int, name: str) -> None:
        self.seat((*self.names[:column], name.strip(), *self.names[column + 1 :]))
