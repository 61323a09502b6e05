"""A learner at the table of a lesson: taps become the runner's actions."""

from collections.abc import Sequence

from engine import Game, Move, Verdict
from engine.facts import Facts
from tutorial.learning.runner import Run
from tutorial.table.layouts.base import Json
from tutorial.table.screens import screen
from tutorial.table.sitting import Control, Sitting

_CONTROLS = {
    "next": Run.forward,
    "back": Run.back,
    "retry": Run.retry,
    "hint": Run.hint,
    "explore": Run.explore,
}


class LessonSitting(Sitting):
    def __init__(self, run: Run, exits: Sequence[Control] = ()) -> None:
        super().__init__(exits)
        self.run = run

    @property
    def game(self) -> Game:
        return self.run.game

    def _screen(self, lang: str) -> Json:
        return screen(self.run, self._seen, lang, self._exits, self._findings())

    def _take(self, action: str, value: str) -> None:
        run = self.run
        if action in _CONTROLS:
            self.run = _CONTROLS[action](run)
        elif action == "answer":
            self.run = run.answer(value)
        elif isinstance(tried := self._tried(run.step.seat, action, value), Move):
            self.run = run.play(tried)
        elif isinstance(tried, Verdict):
            self.run = run.remarking(tried)
        self._changed()

    def _changed(self) -> None:
        """Called after each tap."""

    def _findings(self) -> Facts:
        """What to say at the end, in place of the lesson's recap. The first is the headline."""
        return ()
