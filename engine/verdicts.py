"""The judge's answer, and the errors that carry reasons in both languages."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from engine.facts import Fact, Facts, cited, fact
from engine.pictures import ALLOWED, REFUSED, picture
from engine.words import Voice

MOST_DEFECTS_TOLD = 200


@dataclass(frozen=True, slots=True)
class Verdict:
    """Why a move is refused, or what it would do."""

    legal: bool
    facts: Facts
    seat: int | None = None

    def __bool__(self) -> bool:
        return self.legal

    @property
    def rules(self) -> tuple[str, ...]:
        return cited(self.facts)

    def text(self, lang: str = "en") -> str:
        """Worded for the seat that moves."""
        return Voice(lang, self.seat).tell(self.facts)

    def _repr_html_(self) -> str:
        return picture(self.facts, ALLOWED if self.legal else REFUSED, self.seat)


class IllegalMove(ValueError):
    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict

    def __str__(self) -> str:
        return self.text()

    @property
    def rules(self) -> tuple[str, ...]:
        return self.verdict.rules

    def text(self, lang: str = "en") -> str:
        return self.verdict.text(lang)


class UserError(ValueError):
    """Something that cannot be done, with every cause, to be told in the user's language."""

    packages: ClassVar[tuple[str, ...]] = ("engine",)

    def __init__(self, defects: Iterable[Fact]) -> None:
        self.defects = tuple(defects)
        super().__init__(self.defects)

    def __str__(self) -> str:
        return self.text()

    def text(self, lang: str = "en") -> str:
        told = self.defects[:MOST_DEFECTS_TOLD]
        if untold := len(self.defects) - len(told):
            told += (fact("file-more-defects", more=untold),)
        return Voice(lang, packages=self.packages).tell(told, "\n")


class BadFile(UserError):
    """A file, or the arguments of a new game, with every defect that was found."""


class Unreadable(ValueError):
    """A word or a move that means nothing. Whoever catches it knows its place."""

    def __init__(self, reason: Fact) -> None:
        super().__init__(reason)
        self.reason = reason
