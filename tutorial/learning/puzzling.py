"""Sitting down to a puzzle, and choosing which comes next."""

from collections.abc import Sequence
from datetime import date
from itertools import takewhile
from random import Random

from engine.facts import fact
from lessons.puzzles.catalogue import puzzles, puzzles_of
from lessons.puzzles.model import LEVELS
from tutorial.learning.activities import Graded
from tutorial.learning.own_line import Line, OwnLine
from tutorial.learning.runner import Phase, Run
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import Record, now
from tutorial.progress.schedule import due_at, to_review
from tutorial.table.layouts.base import Json
from tutorial.voices import voice

ONWARD = "on"
_SOLVED_TO_RISE = 3


def is_solved(record: Record, name: str) -> bool:
    return name in record.puzzles and record.puzzles[name].level > 0


def _first_tries(record: Record, game: str) -> list[bool]:
    """In the order made. Solving a puzzle again says nothing new."""
    tried = (skill for name, skill in record.puzzles.items() if name.startswith(f"{game}/"))
    return [right for _, right in sorted(skill.tries[0] for skill in tried if skill.tries)]


def streak(record: Record, game: str) -> int:
    return len(list(takewhile(bool, reversed(_first_tries(record, game)))))


def suited_level(record: Record, game: str) -> int:
    """Up after three solved in a row, and down after a miss."""
    level, run = LEVELS[0], 0
    for right in _first_tries(record, game):
        run = run + 1 if right else 0
        if not right or run == _SOLVED_TO_RISE:
            level, run = min(max(level + (1 if right else -1), LEVELS[0]), LEVELS[-1]), 0
    return level


def missed(record: Record, game: str, at: int) -> list[str]:
    """Those whose last try failed, the most overdue first."""
    waiting = to_review(record.puzzles, puzzles_of(game), at)
    return [name for name in waiting if not record.puzzles[name].tries[-1][1]]


def next_puzzle(
    record: Record, game: str, theme: str = "", level: int = 0, after: str = "", at: int = 0
) -> str | None:
    """A missed one that has fallen due; otherwise a new one, as near the right level as can be."""
    offered, at = puzzles_of(game, theme, level), at or now()
    others = [name for name in offered if name != after] or list(offered)
    for name in missed(record, game, at):
        if name in others and due_at(record.puzzles[name]) <= at:
            return name
    suited = level or suited_level(record, game)
    last_theme = puzzles()[after].theme if after in puzzles() else ""

    def unsuited(name: str) -> tuple[int, int, bool]:
        tries = record.puzzles[name].tries if name in record.puzzles else ()
        listed = offered[name]
        return tries[-1][0] if tries else 0, abs(listed.level - suited), listed.theme == last_theme

    return min(others, key=unsuited, default=None)


def puzzle_of_the_day(game: str, day: date) -> str:
    """The same for everyone, and none twice until all have had their day."""
    names = sorted(name for name, listed in puzzles_of(game).items() if listed.level > LEVELS[0])
    Random(game).shuffle(names)
    return names[day.toordinal() % len(names)]


class Puzzling(Graded):
    def __init__(self, name: str, keeper: Keeper) -> None:
        self.name, self._listed = name, puzzles()[name]
        run = Run.begin(self._listed.read().lesson())
        super().__init__(run, keeper, [(ONWARD, fact("control-next-puzzle"))])
        self._line = OwnLine("puzzle", name)
        self.replay(self._line.of(keeper.record).taps)

    @property
    def bookmark(self) -> str:
        return "solved" if self.run.phase is Phase.RIGHT else ""

    def open_at(self, bookmark: str) -> None:
        """Someone who is only sent that address gets the puzzle, and not its solution."""
        if bookmark == "solved" and self.name in self.keeper.record.puzzles:
            self.run = self.run.retry().finished()
            self._replayed()

    def _changed(self) -> None:
        """Only a try that is under way is kept, so that a missed puzzle comes back fresh."""
        super()._changed()
        if self.run.phase is not Phase.TASK or not self.run.made:
            self.taps = []
        self._line.keep(self.keeper, Line(taps=tuple(self.taps)))

    def screen(self, lang: str) -> Json:
        shown, words = super().screen(lang), voice(lang)
        run = streak(self.keeper.record, self._listed.game)
        shown["step"] = words.word("puzzle-status", level=self._listed.level, streak=run)
        onward = {"do": ONWARD, "label": words.word("control-next-puzzle")}
        retry = {"do": "retry", "label": words.word("control-retry")}
        controls = {Phase.RIGHT: [onward], Phase.WRONG: [onward, retry]}
        return shown | {"controls": controls.get(self.run.phase, shown["controls"])}

    def _noted(self, record: Record, rules: Sequence[str], right: bool) -> Record:
        return record.puzzled(self.name, right, now())
