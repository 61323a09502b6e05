"""What the questions of every game share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from engine import Game
from engine.facts import Fact, Facts

Keys = Mapping[str, Any]
"""A lesson step's `ask`."""


class Askable(ABC):
    @abstractmethod
    def questions(self, line: Sequence[Game], seat: int) -> Iterator[tuple[Fact, Keys]]:
        """Each with its title. `line` runs from the position on show to where the play goes."""

    @abstractmethod
    def slip(self, keys: Keys, answer: str) -> Facts:
        """What is wrong with a wrong answer to one of them."""

    def is_solved_with_open_hands(self, game: Game) -> bool:
        """Whether `engine.solve` gives `values` here."""
        return False
