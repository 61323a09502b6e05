"""The progress record in the visitor's browser. `js/storage.js` is the other half.

The browser reports the whole record once. After that, only changed entries travel, either way.
"""

from collections.abc import Mapping
from dataclasses import fields

from tutorial.progress import files
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import Record
from tutorial.table.layouts.base import Json

_PARTS = [part.name for part in fields(Record)]


class BrowserKeeper(Keeper):
    def __init__(self) -> None:
        super().__init__()
        self._held = Record()
        """What the browser holds, once it has taken in all that it has been sent."""
        self._unconfirmed: dict[tuple[str, str], int] = {}
        """By part and key, the answer that first had an entry's latest change."""

    def hear(self, slots: Mapping[int, str], cannot_save: bool) -> None:
        """The slot in use may have only the entries that another tab has changed."""
        slot_before, self.cannot_save = self.slot, cannot_save
        reported = self.absorb(slots).get(self.slot)
        if reported and self.slot == slot_before:
            held = {part: getattr(self._held, part) | getattr(reported, part) for part in _PARTS}
            self._held = Record(**held)
        else:
            self._held = reported or Record()

    def confirm(self, heard: int) -> None:
        self._unconfirmed = {entry: at for entry, at in self._unconfirmed.items() if at > heard}

    def changes(self, answer: int) -> Json | None:
        """For an answer of this number: a record of every entry that the browser may yet lack.
        One that has been dropped is null.
        """
        for part in _PARTS:
            held, wanted = getattr(self._held, part), getattr(self.record, part)
            if held != wanted:
                changed = (key for key in held | wanted if held.get(key) != wanted.get(key))
                self._unconfirmed |= {(part, key): answer for key in changed}
        self._held = self.record
        if not self._unconfirmed:
            return None
        kept: dict[str, dict[str, object]] = {part: {} for part in _PARTS}
        for part, key in self._unconfirmed:
            if key in (entries := getattr(self.record, part)):
                kept[part][key] = entries[key]
        data = files.as_data(Record(**kept))  # type: ignore[arg-type]
        for part, key in self._unconfirmed:
            data[part].setdefault(key, None)
        return data
