"""What the printed sheets of every game share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, NamedTuple

from engine import Game
from engine.facts import Fact, Facts, fact
from engine.house_rules import HouseRules
from engine.words import Voice
from tutorial.paper.markup import box, row, tag

Felt = Mapping[str, Any]
"""A table as its layout gives it to the screen, from one seat's view."""


class Activity(NamedTuple):
    """A line of a teaching plan."""

    minutes: int
    doing: Fact
    demos: tuple[str, ...] = ()
    """By rule."""
    lessons: tuple[str, ...] = ()
    drills: tuple[str, ...] = ()
    sheets: Facts = ()


class Paper(ABC):
    needs: ClassVar[Fact]
    """What to bring to class."""
    periods: ClassVar[tuple[tuple[Activity, ...], ...]]
    left_off: ClassVar[tuple[str, ...]]
    """The rules that the rule card has no room for, or shows in another way."""
    with_our_choice: ClassVar[tuple[str, ...]]
    """Those that cannot be played without what we chose in them."""

    @abstractmethod
    def table(self, felt: Felt, words: Voice, scored: bool) -> str:
        """Everything but the hand. The score so far is left out unless `scored`."""

    @abstractmethod
    def past(self, game: Game, seat: int) -> Facts:
        """What the seat has seen happen, as far as a task may depend on it.

        What the rules make of it is left out, since that is what the pupil is asked.
        """

    @abstractmethod
    def question(self, game: Game, words: Voice) -> tuple[Fact, list[str]]:
        """A question for the seat to move, with its answer and then any reasons."""

    @abstractmethod
    def at_a_glance(self, words: Voice) -> str:
        """The head of the rule card."""

    @abstractmethod
    def score_grids(self, house: HouseRules, words: Voice) -> str: ...


def seat_name(seat: Felt, words: Voice) -> str:
    """With its number, since a teacher's text may call anyone by that."""
    number = words.word("seat-other", seat=int(seat["place"].removeprefix("seat-")))
    return number if seat["name"] == number else f"{seat['name']} ({number})"


def seat_box(seat: Felt, tags: Iterable[str], words: Voice, style: str = "") -> str:
    about = tag("p", " · ".join((seat["count"], *tags)))
    opened = row(seat["open"]) if seat["open"] else ""
    return box("div", f"seat {style}", tag("b", seat_name(seat, words)), about, opened)


RULE_CARD, SCORE_SHEET = fact("paper-rule-card"), fact("paper-score-sheet")
PUZZLES = fact("paper-easy-puzzles")
