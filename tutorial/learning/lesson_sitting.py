"""A learner at the table of a lesson: taps become the runner's actions."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import getrandbits

from engine import Game, Move, Verdict
from engine.facts import Facts
from engine.notation import read_number
from engine.verdicts import Unreadable
from tutorial.learning.runner import Run
from tutorial.table.layouts.base import Json
from tutorial.table.screens import screen
from tutorial.table.sitting import Control, Sitting

_CONTROLS = {
    "next": Run.forward,
    "back": Run.back,
    "retry": Run.retry,
    "hint": Run.hint,
}
_MOST_TAPS_KEPT = 400


class LessonSitting(Sitting):
    def __init__(self, run: Run, exits: Sequence[Control] = ()) -> None:
        super().__init__(exits)
        self.run = run
        self.taps: list[tuple[str, str]] = []
        """Those that have changed something since this step began."""

    @property
    def game(self) -> Game:
        return self.run.game

    def _screen(self, lang: str) -> Json:
        words = self.voice(lang, self.run.step.seat if self.run.at_a_table else 1)
        return screen(self.run, self._seen, words, self._exits, self._findings())

    def replay(self, taps: Iterable[tuple[str, str]]) -> None:
        """Come back to where an earlier sitting was left. Nothing is counted again."""
        for action, value in taps:
            with suppress(Unreadable):
                self._apply(action, value)
            self._replayed()

    def _take(self, action: str, value: str) -> None:
        self._apply(action, str(getrandbits(32)) if action == "explore" else value)
        self._changed()

    def _apply(self, action: str, value: str) -> None:
        run = self.run
        if action in _CONTROLS:
            self.run, value = _CONTROLS[action](run), ""
        elif action == "explore":
            self.run = run.explore(abs(read_number(value) or 0))
        elif action == "answer":
            self.run = run.answer(value)
        elif isinstance(tried := self._tried(run.step.seat, action, value), Move):
            self.run = run.play(tried)
        elif isinstance(tried, Verdict):
            self.run = run.remarking(tried)
        if self.run.index != run.index:
            self.taps = []
        elif self.run is not run and not self.run.remark and len(self.taps) < _MOST_TAPS_KEPT:
            self.taps.append((action, value))

    def _replayed(self) -> None:
        """Called after each tap of a replay."""

    def _changed(self) -> None:
        """Called after each tap."""

    def _findings(self) -> Facts:
        """What to say at the end, in place of the lesson's recap. The first is the headline."""
        return ()
