"""The kinds of unfinished thing that a record keeps. Each knows its name and its format."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.facts import fact
from engine.text_files import read_json
from tutorial.packing import pack, unpack
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import Record
from tutorial.voices import BadInput

T = TypeVar("T")

_LONGEST_PACKED = 250_000
"""A whole record may have 1 MB."""


class DraftKind(ABC, Generic[T]):
    """The record stores only text, so that it keeps whole a kind that it does not know."""

    @property
    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def read(self, text: str) -> T:
        """The text is empty if nothing is kept."""

    @abstractmethod
    def write(self, value: T) -> str: ...

    def text_in(self, record: Record) -> str:
        return record.draft(self.name)

    def of(self, record: Record) -> T:
        return self.read(self.text_in(record))

    def keep(self, keeper: Keeper, value: T) -> None:
        self.keep_text(keeper, self.write(value))

    def keep_text(self, keeper: Keeper, text: str) -> None:
        if text != self.text_in(keeper.record):
            keeper.keep(keeper.record.with_draft(self.name, text))

    def discard(self, keeper: Keeper) -> None:
        self.keep_text(keeper, "")


class TextDraft(DraftKind[str]):
    def read(self, text: str) -> str:
        return text

    def write(self, value: str) -> str:
        return value


class PackedDraft(DraftKind[str]):
    """A file's text. Reading and writing raise `BadFile`."""

    def read(self, text: str) -> str:
        return text and unpack(text)

    def write(self, value: str) -> str:
        if len(packed := pack(value)) > _LONGEST_PACKED:
            raise BadInput([fact("draft-too-large")])
        return packed


class Language(TextDraft):
    """The last one chosen, for an address that names none."""

    name = "language"


class MappingDraft(DraftKind[Mapping[str, str]]):
    def read(self, text: str) -> Mapping[str, str]:
        with suppress(AttributeError, ValueError):
            return {key: str(value) for key, value in read_json(text or "{}").items()}
        return {}

    def write(self, value: Mapping[str, str]) -> str:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":")) if value else ""


@dataclass(frozen=True)
class Choices(MappingDraft):
    """What has been picked or typed in one form, by field."""

    form: str

    @property
    def name(self) -> str:
        return f"choices/{self.form}"
