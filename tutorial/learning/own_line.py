"""The learner's own moves in a lesson, kept so that a reload comes back to the same table."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field

from engine.text_files import read_json
from engine.verdicts import Unreadable
from lessons import Lesson
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.runner import Phase, Run
from tutorial.progress.drafts import DraftKind
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import OWN_LINE
from tutorial.table.sitting import Control


@dataclass(frozen=True)
class Line:
    step: int = 0
    taps: Sequence[tuple[str, str]] = ()
    """Those made within the step."""
    own: Mapping[int, Sequence[str]] = field(default_factory=dict)
    """By earlier step, the moves of each task that was done another way than the script's."""

    @classmethod
    def of(cls, sitting: LessonSitting) -> "Line":
        """Nothing, once the lesson is over."""
        if sitting.run.phase is Phase.END:
            return cls()
        own, earlier = {}, sitting.run.earlier
        while earlier:
            if earlier.fork:
                own[earlier.index] = [str(move) for move in earlier.made]
            earlier = earlier.earlier
        return cls(sitting.run.index, tuple(sitting.taps), own)

    def run(self, lesson: Lesson, step: int) -> Run:
        """At the start of a step."""
        with suppress(Unreadable):
            own = {at: list(map(lesson.game.read_move, moves)) for at, moves in self.own.items()}
            return Run.begin(lesson, step, own)
        return Run.begin(lesson, step)


@dataclass(frozen=True)
class OwnLine(DraftKind[Line]):
    place: str
    """A lesson's id, or the name of a draft that many share."""
    subject: str = ""
    """Which of the many this is. A line that another has left is not read."""

    @property
    def name(self) -> str:
        return OWN_LINE + self.place

    def read(self, text: str) -> Line:
        with suppress(ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            if (data := read_json(text))["subject"] == self.subject:
                taps = tuple((str(action), str(value)) for action, value in data["taps"])
                own = {int(at): list(map(str, moves)) for at, moves in data["own"].items()}
                return Line(int(data["step"]), taps, own)
        return Line()

    def write(self, value: Line) -> str:
        data = {"subject": self.subject} | asdict(value)
        return "" if value == Line() else json.dumps(data, separators=(",", ":"))


class KeptLesson(LessonSitting):
    """A lesson from a link or a file. It counts for nothing, but its place is kept."""

    def __init__(self, lesson: Lesson, name: str, keeper: Keeper, exits: Sequence[Control]) -> None:
        self._line, self._keeper = OwnLine("opened", name), keeper
        line = self._line.of(keeper.record)
        super().__init__(line.run(lesson, line.step), exits)
        self.replay(line.taps)

    def _changed(self) -> None:
        self._line.keep(self._keeper, Line.of(self))
