"""What the class records hold."""

from enum import StrEnum
from typing import NamedTuple

from engine.words import Voice


class Kind(StrEnum):
    QUESTION = "question"
    LESSON = "lesson"
    PUZZLE = "puzzle"
    FILE = "file"
    TABLES = "tables"


NOT_WORK = (Kind.QUESTION, Kind.TABLES)


class Task(NamedTuple):
    id: int
    kind: str
    body: str
    """A question's JSON, a built-in id, the text of a file, or the seeds of the tables' deals."""
    is_closed: bool


class Attempt(NamedTuple):
    """A pupil's first try at one step of some work, or their answer to a question."""

    pupil: int
    task: int
    step: int
    given: str
    is_right: bool | None
    """None until its question is closed."""
    rules: str = ""
    scenario: str = ""
    moment: int = 0
    """How many of the scenario's moves lead up to and include the slip."""


class Enrolled(NamedTuple):
    id: int
    name: str
    namesake: int
    """From 1, among those of one name."""

    def called(self, words: Voice) -> str:
        return self.name if self.namesake == 1 else f"{self.name} ({words.number(self.namesake)})"


class Details(NamedTuple):
    name: str
    code: str
    is_open: bool


TASK = "tasks.id, tasks.kind, tasks.body, tasks.is_closed"
ATTEMPT = ", ".join(f"attempts.{column}" for column in Attempt._fields)
