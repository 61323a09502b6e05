"""The way in to every game's solver, and why a position may have no solution."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Protocol

from engine.cards import Card
from engine.facts import Fact, Facts, fact
from engine.game import Game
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


class Solution(Protocol):
    """Each field of its JSON is also an attribute."""

    def as_json(self) -> dict[str, object]: ...

    def facts(self) -> Facts: ...


def solve(game: Game) -> Solution:
    """The exact answer for the seat to move. Raises `Unsolvable`."""
    solution: Solution = _from_solver(game, "solution")(game)
    return solution


def can_force(game: Game) -> bool:
    """Whether a bid or a single can be made against any defence. Raises `Unsolvable`."""
    return bool(_from_solver(game, "can_force")(game))


def card_values(game: Game) -> tuple[Fact, dict[Card, int]]:
    """What the figures mean, and one for each card of the mover's. Raises `Unsolvable`."""
    found: tuple[Fact, dict[Card, int]] = _from_solver(game, "card_values")(game)
    return found


def _from_solver(game: Game, name: str) -> Callable[[Game], Any]:
    """A solver lies beside its game's class."""
    package = type(game).__module__.rpartition(".")[0]
    found: Callable[[Game], Any] | None = getattr(import_module(f"{package}.solver"), name, None)
    if found is None:
        raise Unsolvable(fact("solve-no-solver"))
    return found
