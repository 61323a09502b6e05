"""One learner at the table: taps come in as plain data, and screens go out."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import randrange

from engine import Game
from engine.cards import Cards, without
from engine.facts import Facts
from engine.notation import cards_in
from engine.verdicts import Unreadable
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
    def __init__(self, run: Run, exits: Sequence[Control] = ()) -> None:
        self.run = run
        self.rules_page = ""
        self.serial = randrange(10**12)
        """A tap names the screen that it was made on, so a repeated one does nothing."""
        self._exits = exits
        self._seen: Game | None = None
        self._arranged: Cards = ()

    def screen(self, lang: str) -> Json:
        return screen(self.run, self._seen, lang, self._exits, self._findings()) | {
            "serial": self.serial,
            "rulesPage": self.rules_page,
            "arranged": codes(self._arranged),
        }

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
            with suppress(Unreadable):  # No table of ours sends such a thing.
                self._at_the_table(action, str(tap.get("value")))
        self._changed()
        return None

    def _changed(self) -> None:
        """Called after each tap."""

    def _findings(self) -> Facts:
        """What to say at the end, in place of the lesson's recap. The first is the headline."""
        return ()

    def _at_the_table(self, action: str, value: str) -> None:
        run, layout = self.run, LAYOUTS[self.run.game.name]
        if action == "answer":
            self.run = run.answer(value)
            return
        if action == "move":
            self.run = run.play(run.game.read_move(value))
            return
        groups = [cards_in(group) for group in value.split(",")]
        if not all(groups) or without((c for group in groups for c in group), run.view.hand):
            return
        if action == "lay" and (move := layout.lay(run.view, groups)):
            self.run = run.play(move)
        elif action == "group" and (weighed := layout.weigh(run.view, groups[0])):
            self.run, self._arranged = run.remarking(weighed[0]), weighed[1]
