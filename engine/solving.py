"""Why a position has no solution, for every game's solver."""

from engine.facts import Fact
from engine.words import Voice


class Unsolvable(ValueError):
    """There is nothing to solve here, and `fact` says why."""

    def __init__(self, fact: Fact) -> None:
        super().__init__(fact)
        self.fact = fact

    def text(self, lang: str = "en") -> str:
        return Voice(lang).say(self.fact)

    def __str__(self) -> str:
        return self.text()


class TooLarge(Unsolvable):
    """An exact answer would take more work than a solver allows itself."""
