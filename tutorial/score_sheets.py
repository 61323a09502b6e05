"""The score of a real table, as the referee keeps it in the learner's record."""

from dataclasses import dataclass

from engine.continental.dealing import FEWEST_PLAYERS, MOST_PLAYERS
from engine.twenty_nine.scoring import ends_the_set
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import Sheet

TEAMS = (0, 1)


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


class TwentyNineScore:
    def __init__(self, keeper: Keeper) -> None:
        self.sixes = KeptSheet(keeper, "twenty-nine")
        self.tricks = KeptSheet(keeper, "twenty-nine/tricks")
        """The points of the hand that is being played."""

    @property
    def set_is_over(self) -> bool:
        return any(ends_the_set(self.sixes.total(team)) for team in TEAMS)

    @property
    def points_counted(self) -> int:
        return sum(map(self.tricks.total, TEAMS))

    @property
    def last_written(self) -> KeptSheet:
        return self.tricks if self.tricks.sheet.entries else self.sixes

    def standing_before_a_hand(self, team: int) -> int:
        return 0 if self.set_is_over else self.sixes.total(team)

    def enter_hand(self, team: int, change: int) -> None:
        self.sixes.enter(team, change)
        self.tricks.wipe()
