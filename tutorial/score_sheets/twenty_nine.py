"""The score of a real table of Twenty-Nine."""

from engine.twenty_nine.scoring import ends_the_set
from tutorial.progress.keepers import Keeper
from tutorial.score_sheets.kept import KeptSheet

TEAMS = (0, 1)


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
