"""A visit's place at the table: the sitting that it is in, and the taps that may go to it."""

import json
from collections.abc import Callable, Mapping
from zlib import crc32

from engine import Game
from tutorial.table.sitting import Sitting
from tutorial.visit.blocks import Address, Block
from tutorial.visit.messages import Tap

SitDown = Callable[[], Sitting]
Exits = Mapping[str, Callable[[Game], Address]]
"""Where each of a sitting's exits leads, given the position on the table."""

_MEANING_OF_A_TAP = ("phase", "scene", "question", "controls")


class Seat:
    def __init__(self, draws_in_advance: bool) -> None:
        self._draws_in_advance = draws_in_advance
        self.mark = 0
        """A checksum of the last screen. Unlike its serial, it is the same after a restart."""
        self._serial: object = None
        self._name = ""
        self._sitting: Sitting | None = None
        self._exits: Exits = {}
        self._is_drawn = self._forgives = False

    def take(self, name: str, sit_down: SitDown, bookmark: str, exits: Exits) -> Sitting:
        if not self._sitting or name != self._name:
            self.leave()
            self._sitting, self._name = sit_down(), name
            if bookmark:
                self._sitting.open_at(bookmark)
        self._exits, self._is_drawn = exits, True
        return self._sitting

    def leave(self) -> None:
        """The next sitting starts from the record, which another tab may have moved on."""
        self._sitting, self.mark, self._forgives = None, 0, False

    def begin_drawing(self) -> None:
        self._is_drawn = False

    def end_drawing(self) -> None:
        if not self._is_drawn:
            self.leave()

    def block(self, lang: str, troubles: list[str]) -> Block:
        assert self._sitting
        self._sitting.rules_page = f"?lang={lang}&rule="
        screen = self._sitting.screen(lang) | {"troubles": troubles, "ownsKeys": True}
        meaning = json.dumps([screen[part] for part in _MEANING_OF_A_TAP], sort_keys=True)
        self._serial, self.mark = screen["serial"], crc32(meaning.encode()) + 1
        return {"kind": "table", "screen": screen, "mark": self.mark}

    def forgive_one_serial(self) -> None:
        """The browser still shows a screen of a visit that has been forgotten."""
        self._forgives = True

    def is_for_this_screen(self, tap: Tap) -> bool:
        if not self._sitting:
            return False
        # Below zero it was made on a screen drawn in advance, which the same taps led to.
        return (
            tap.serial == self._serial
            or (self._forgives and tap.mark == self.mark)
            or (self._draws_in_advance and tap.serial < 0)
            or self._sitting.still_takes(tap.serial, tap.action)
        )

    def tap(self, tap: Tap) -> Address | None:
        """Where it leads, if it is an exit."""
        assert self._sitting
        self._forgives = False
        way_out = self._sitting.act({"serial": self._serial, "do": tap.action, "value": tap.value})
        return self._exits[way_out](self._sitting.game) if way_out else None
