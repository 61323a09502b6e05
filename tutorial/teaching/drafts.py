"""A teacher's work in progress, as the record keeps it."""

from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from engine import BadFile, Game, IllegalMove, loads
from engine.facts import fact
from tutorial.packing import pack, unpack
from tutorial.progress.drafts import DraftKind, PackedDraft, TextDraft
from tutorial.teaching.editors.sketch import Sketch, read_sketch
from tutorial.teaching.lesson_draft import LessonDraft
from tutorial.teaching.links import shortest_file
from tutorial.teaching.write_form import Form
from tutorial.voices import BadInput

T = TypeVar("T")

_LONGEST_ON_PAPER = 100_000
"""Packed, for each game. A whole record may have 1 MB."""


@dataclass(frozen=True)
class _ForAGame(DraftKind[T]):
    part: ClassVar[str]
    game: str

    @property
    def name(self) -> str:
        return f"teacher/{self.part}/{self.game}"


class PositionInHand(_ForAGame[Game | None]):
    """The last one that the teacher set, or took from the projector."""

    part = "position"

    def read(self, text: str) -> Game | None:
        with suppress(BadFile, IllegalMove):
            return loads(text)
        return None

    def write(self, value: Game | None) -> str:
        return shortest_file(value) if value else ""


class SharedFile(TextDraft, _ForAGame[str]):
    """The text of whatever the Share page offers."""

    part = "shared"


class EditorSketch(_ForAGame[Sketch]):
    part = "sketch"

    def read(self, text: str) -> Sketch:
        return read_sketch(text)

    def write(self, value: Sketch) -> str:
        return value.dumps()


class WipedSketch(EditorSketch):
    """What the editor held before it was last started again."""

    part = "wiped"


class PaperFiles(_ForAGame[tuple[str, ...]]):
    """The texts that a worksheet is made from. Writing raises `BadFile` if they are too long."""

    part = "paper"

    def read(self, text: str) -> tuple[str, ...]:
        with suppress(BadFile):
            return tuple(map(unpack, text.split()))
        return ()

    def write(self, value: tuple[str, ...]) -> str:
        if len(packed := " ".join(map(pack, dict.fromkeys(value)))) > _LONGEST_ON_PAPER:
            raise BadInput([fact("paper-too-much")])
        return packed


class TaskForm(_ForAGame[Form]):
    part = "form"

    def read(self, text: str) -> Form:
        return Form.loads(text)

    def write(self, value: Form) -> str:
        return value.dumps()


class LessonInProgress(_ForAGame[LessonDraft]):
    part = "lesson"

    def read(self, text: str) -> LessonDraft:
        return LessonDraft.unpacked(self.game, text)

    def write(self, value: LessonDraft) -> str:
        return value.packed()


class UploadedFile(PackedDraft):
    """The last file opened that was too long for a link."""

    name = "teacher/upload"
