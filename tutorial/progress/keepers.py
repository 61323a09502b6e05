"""Keeping the record. It lies in numbered slots, so that one that cannot be read is left alone."""

import os
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from engine import BadFile
from engine.text_files import read_text
from engine.words import Voice
from tutorial.data_folder import data_folder
from tutorial.progress import files
from tutorial.progress.record import Record


class Keeper:
    """Holds a record in memory, and knows which slot it may be written to."""

    def __init__(self) -> None:
        self.record = Record()
        self.slot = 1
        self.unreadable: dict[int, tuple[str, BadFile]] = {}
        self.cannot_save = False

    def absorb(self, slots: Mapping[int, str | BadFile]) -> dict[int, Record]:
        """Take in and return what is stored now, which another tab or notebook may have written."""
        self.unreadable, read = {}, {}
        for slot, text in slots.items():
            if isinstance(text, BadFile):
                self.unreadable[slot] = "", text
                continue
            try:
                read[slot] = files.loads(text)
                self.record = self.record.merged(read[slot])
            except BadFile as error:
                self.unreadable[slot] = text, error
        self.slot = next(slot for slot in count(1) if slot not in self.unreadable)
        return read

    def keep(self, record: Record) -> None:
        self.record = record

    def fresh(self) -> Record:
        """The record, with whatever has been stored since it was last read."""
        return self.record

    def troubles(self, words: Voice) -> list[str]:
        kept = words.word("progress-kept")
        told = [f"{kept} {error.text(words.lang)}" for _, error in self.unreadable.values()]
        return told + [words.word("progress-not-saved")] * self.cannot_save


class FolderKeeper(Keeper):
    """Keeps the record in the user's data folder, or in the one that PATHSHALA_DATA names."""

    def __init__(self) -> None:
        super().__init__()
        self.folder = data_folder()
        self._read()

    def path(self, slot: int) -> Path:
        return self.folder / f"progress-{slot}.json"

    def fresh(self) -> Record:
        self._read()
        return self.record

    def keep(self, record: Record) -> None:
        self.record = record
        self._read()
        target = self.path(self.slot)
        draft = target.with_suffix(f".{os.getpid()}.tmp")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            draft.write_text(files.dumps(self.record), encoding="utf-8")
            draft.replace(target)
        except OSError:
            self.cannot_save = True
        else:
            self.cannot_save = False

    def _read(self) -> None:
        numbers = (path.stem.partition("-")[2] for path in self.folder.glob("progress-*.json"))
        self.absorb({int(n): self._text(int(n)) for n in numbers if n.isdecimal()})

    def _text(self, slot: int) -> str | BadFile:
        try:
            return read_text(self.path(slot))
        except BadFile as error:
            return error
