"""The learner's own moves in a lesson, kept so that a reload comes back to the same table."""

import json
from contextlib import suppress
from dataclasses import dataclass

from engine import Move
from engine.text_files import read_json
from engine.verdicts import Unreadable
from lessons import Lesson
from tutorial.learning.runner import Phase, Run
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import OWN_LINE


@dataclass(frozen=True)
class OwnLine:
    """Its draft holds, by step, the moves of each task that was done another way."""

    keeper: Keeper
    name: str

    def resumed(self, lesson: Lesson, step: int) -> Run:
        own: dict[int, list[Move]] = {}
        with suppress(AttributeError, TypeError, ValueError, Unreadable):
            for index, moves in read_json(self.keeper.record.draft(self._draft)).items():
                own[int(index)] = [lesson.game.read_move(str(move)) for move in moves]
        return Run.begin(lesson, step, own)

    def keep(self, run: Run) -> None:
        own, earlier = {}, None if run.phase is Phase.END else run.earlier
        while earlier:
            if earlier.fork:
                own[earlier.index] = [str(move) for move in earlier.made]
            earlier = earlier.earlier
        text = json.dumps(own) if own else ""
        self.keeper.keep(self.keeper.record.with_draft(self._draft, text))

    @property
    def _draft(self) -> str:
        return OWN_LINE + self.name
