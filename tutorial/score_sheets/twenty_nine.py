"""The score of a real table of Twenty-Nine."""

from engine.twenty_nine.scoring import ends_the_set, shown_on_sixes
from tutorial.progress.keepers import Keeper
from tutorial.score_sheets.kept import KeptSheet

TEAMS = (0, 1)


class TwentyNineScore:
    def __init__(self, keeper: Keeper) -> None:
        self.sixes = KeptSheet(keeper, "twenty-nine")
        self.tricks = KeptSheet(keeper, "twenty-nine/tricks")
        """The points of the hand that is being played."""

    def standing(self, team: int) -> int:
        """What its sixes show. An entry holds a hand's whole score, which may go past them."""
        return shown_on_sixes(self.sixes.total(team))

    @property
    def set_is_over(self) -> bool:
        return any(ends_the_set(self.standing(team)) for team in TEAMS)

    @property
    def points_counted(self) -> int:
        return sum(map(self.tricks.total, TEAMS))

    @property
    def is_blank(self) -> bool:
        return self.sixes.is_blank and self.tricks.is_blank

    def enter_hand(self, team: int, change: int) -> None:
        self.sixes.enter(team, change)
        self.tricks.wipe()

    def undo(self) -> None:
        (self.sixes if self.tricks.is_blank else self.tricks).undo()

    def wipe(self) -> None:
        self.sixes.wipe()
        self.tricks.wipe()
