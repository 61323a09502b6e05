"""A notebook before it is built: parts of prose, each with one thing to look at or to do."""

import re
from dataclasses import dataclass

from engine import Game
from engine.cards import Cards
from lessons.model import Lesson, Text

_IN_BOTH = re.compile("«(?P<en>[^|»]*)[|](?P<bn>[^»]*)»")


@dataclass(frozen=True, slots=True)
class Position:
    game: Game
    seat: int
    """Whose view is drawn; 0 opens every hand."""
    told: bool
    """Whether the engine's account of the last move is the caption."""


@dataclass(frozen=True, slots=True)
class Exercise:
    name: str
    lesson: Lesson
    """It has one step, which one answer or one move decides."""


@dataclass(frozen=True, slots=True)
class Code:
    source: str

    def __call__(self, lang: str) -> str:
        """`LANG` stands for the language, and `«English|বাংলা»` for a text in it."""
        return _IN_BOTH.sub(lambda both: both[lang], self.source).replace("LANG", f'"{lang}"')


@dataclass(frozen=True, slots=True)
class Part:
    heading: Text
    say: Text
    """Markdown."""
    shown: Position | tuple[Cards, ...] | Code | Exercise | None
    holds: tuple[str, ...]
    """What the prose claims, as Python that must be true here. A position is named `shown`."""


@dataclass(frozen=True, slots=True)
class Notebook:
    name: str
    title: Text
    question: Text
    """What it answers. It opens the notebook, and stands for it in the list."""
    opening: Text
    parts: tuple[Part, ...]

    @property
    def subject(self) -> str:
        """A game's name, or else what the notebook is about."""
        return re.split(r"-\d", self.name)[0]

    @property
    def exercises(self) -> tuple[Exercise, ...]:
        return tuple(part.shown for part in self.parts if isinstance(part.shown, Exercise))
