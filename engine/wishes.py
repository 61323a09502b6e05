"""Asking for a deal: wishes that can be combined, and the dealer who grants them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from importlib import import_module
from itertools import combinations
from random import Random
from typing import Any, ClassVar

from engine.cards import Cards
from engine.facts import Detail, Fact, Facts, fact
from engine.game import Game
from engine.house_rules import HouseRules
from engine.words import Voice

MOST_WISHES = 6


@dataclass(frozen=True)
class Wish(ABC):
    """Its fields are its parameters, and their defaults make a typical wish."""

    title: ClassVar[Fact]

    @abstractmethod
    def sentence(self, dealer: Any) -> Fact: ...

    @abstractmethod
    def holds(self, game: Any) -> bool:
        """Judged from the position alone, however it was made."""


Wishes = tuple[Wish, ...]


@dataclass(frozen=True, slots=True)
class Choice:
    """A question to the teacher, and each answer with its name."""

    label: Fact
    values: Mapping[Any, Detail]


def numbers(label: Fact, low: int, high: int) -> Choice:
    return Choice(label, {number: number for number in range(low, high + 1)})


class NoDeal(Exception):
    def __init__(self, *facts: Fact) -> None:
        super().__init__(Voice("en").tell(facts))
        self.facts: Facts = facts


class Impossible(NoDeal):
    """It has been proved that no deal grants the wishes."""


class GaveUp(NoDeal):
    """No deal was found, though there may be one."""


@dataclass(frozen=True)
class Dealer(ABC):
    """A table at which deals are asked for."""

    options: HouseRules

    kinds: ClassVar[tuple[type[Wish], ...]]
    settings: ClassVar[Mapping[str, Choice]] = {}
    """The dealer's own fields, besides the house rules."""

    @abstractmethod
    def choice(self, kind: type[Wish], parameter: str) -> Choice: ...

    @abstractmethod
    def on_the_table(self, game: Any) -> Facts:
        """What a teacher needs to know of a deal besides its hands."""

    def arranged(self, hand: Cards) -> Cards:
        """In the order that shows best what the hand was dealt for."""
        return hand

    @abstractmethod
    def _obstacle(self, wishes: Wishes) -> Fact | None:
        """A quick proof that no deal grants all of these."""

    @abstractmethod
    def _attempts(self, wishes: Wishes, dice: Random) -> Iterator[Game]:
        """Deals built to grant the wishes. It ends after a fixed amount of work."""

    def _disproof(self, wishes: Wishes) -> tuple[Wishes, Fact] | None:
        """A dearer proof, sought once the attempts have failed, and the wishes that it uses."""
        del wishes
        return None

    def choices(self, kind: type[Wish]) -> dict[str, Choice]:
        return {item.name: self.choice(kind, item.name) for item in fields(kind)}

    def deal(self, wishes: Iterable[Wish], seed: int = 0) -> Game:
        """Played on to where the wishes matter. Raises `Impossible` or `GaveUp`."""
        wanted = tuple(dict.fromkeys(wishes))
        self._check(wanted)
        # The fewest wishes first, so that the answer blames no bystander.
        for size in range(1, len(wanted) + 1):
            for some in combinations(wanted, size):
                if cause := self._obstacle(some):
                    raise self._impossible(some, cause)
        for game in self._attempts(wanted, Random(seed)):
            if all(wish.holds(game) for wish in wanted):
                return game
        if proof := self._disproof(wanted):
            raise self._impossible(*proof)
        raise GaveUp(fact("wish-gave-up"))

    def _check(self, wishes: Wishes) -> None:
        if len(wishes) > MOST_WISHES:
            raise ValueError(f"at most {MOST_WISHES} wishes can be combined")
        asked = [(self, self.settings)] + [(w, self.choices(type(w))) for w in wishes]
        for owner, choices in asked:
            for name, choice in choices.items():
                if getattr(owner, name) not in choice.values:
                    raise ValueError(f"{owner}: {name} must be one of {list(choice.values)}")

    def _impossible(self, wishes: Wishes, cause: Fact) -> Impossible:
        named = (wish.sentence(self) for wish in wishes)
        return Impossible(fact("wish-impossible", wishes=len(wishes)), *named, cause)


def dealer_of(kind: type[Game]) -> type[Dealer]:
    """It lies in the game's `setups`."""
    package = kind.__module__.rpartition(".")[0]
    dealer: type[Dealer] = import_module(f"{package}.setups.deal_builder").DEALER
    return dealer
