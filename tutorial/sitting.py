"""One learner at the table: taps come in as plain data, and screens go out."""

from collections.abc import Mapping, Sequence

from engine import Game
from engine.cards import Cards, without
from engine.notation import read_cards, words_of
from engine.verdicts import Unreadable
from lessons import Lesson
from tutorial.runner import Run
from tutorial.table.coaching import Control
from tutorial.table.layouts import LAYOUTS
from tutorial.table.layouts.base import Json, codes
from tutorial.table.screens import screen

_CONTROLS = {
    "next": Run.forward,
    "back": Run.back,
    "retry": Run.retry,
    "hint": Run.hint,
    "explore": Run.explore,
}


class Sitting:
    def __init__(self, lesson: Lesson, exits: Sequence[Control] = ()) -> None:
        self.run = Run.begin(lesson)
        self.serial = 0
        """A tap names the screen that it was made on, so a repeated one does nothing."""
        self._exits = exits
        self._seen: Game | None = None
        self._arranged: Cards = ()

    def screen(self, lang: str) -> Json:
        shown = screen(self.run, self._seen, lang, self._exits)
        return shown | {"serial": self.serial, "rulesPage": "", "arranged": codes(self._arranged)}

    def restart(self) -> None:
        self.run = Run.begin(self.run.lesson)

    def act(self, tap: object) -> str | None:
        """Take one tap. If it is one of the host's own exits, return that."""
        if not isinstance(tap, Mapping) or tap.get("serial") != self.serial:
            return None
        action = str(tap.get("do"))
        self.serial += 1
        self._seen, self._arranged = self.run.game, ()
        if action in _CONTROLS:
            self.run = _CONTROLS[action](self.run)
        elif action in dict(self._exits):
            return action
        else:
            try:
                self._at_the_table(action, str(tap.get("value")))
            except Unreadable:
                return None  # No table of ours sends such a thing.
        return None

    def _at_the_table(self, action: str, value: str) -> None:
        run, layout = self.run, LAYOUTS[self.run.game.name]
        if action == "answer":
            self.run = run.answer(value)
            return
        if action == "move":
            self.run = run.play(run.game.read_move(value))
            return
        groups = [read_cards(words_of(group)) for group in value.split(",")]
        if not all(groups) or without((c for group in groups for c in group), run.view.hand):
            return
        if action == "lay" and (move := layout.lay(run.view, groups)):
            self.run = run.play(move)
        elif action == "group" and (weighed := layout.weigh(run.view, groups[0])):
            self.run, self._arranged = run.remarking(weighed[0]), weighed[1]
