"""What the questions of every game share."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engine import Game
from engine.facts import Fact, Facts

Keys = Mapping[str, Any]
"""A lesson step's `ask`."""


class Askable:
    """A game need have no questions of its own."""

    def questions(self, line: Sequence[Game], seat: int) -> Iterable[tuple[Fact, Keys]]:
        """Each with its title. `line` runs from the position on show to where the play goes."""
        return ()

    def slip(self, keys: Keys, answer: str) -> Facts:
        """What is wrong with a wrong answer to one of them."""
        return ()

    def is_solved_with_open_hands(self, game: Game) -> bool:
        """Whether `engine.solve` gives `values` here."""
        return False
