"""What the engine has to say, before it is put into any language."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias

from engine.cards import Card, Cards, Rank, Suit


@dataclass(frozen=True, slots=True)
class Who:
    """A player: "you", "your partner" or a number, depending on who is listening."""

    seat: int
    partner: int | None = None


@dataclass(frozen=True, slots=True)
class Team:
    seats: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Row:
    """Cards as they lie side by side, rather than listed with commas."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Sum:
    """Cards, each with what it counts."""

    terms: tuple[tuple[Card, int], ...]


Detail: TypeAlias = (
    "int | str | Card | Suit | Rank | Who | Team | Row | Sum | Fact | tuple[Detail, ...]"
)


@dataclass(frozen=True, slots=True)
class Fact:
    """An event, a reason or a defect: a message id, the rules it cites and its details."""

    message: str
    rules: tuple[str, ...] = ()
    details: tuple[tuple[str, Detail], ...] = ()
    owner: int | None = None
    cover: "Fact | None" = None

    def secret(self, owner: int, cover: "Fact | None" = None) -> "Fact":
        """Only `owner` learns this; the other seats get `cover`, or nothing."""
        return replace(self, owner=owner, cover=cover)


Facts = tuple[Fact, ...]


def fact(message: str, /, *rules: str, **details: Detail) -> Fact:
    return Fact(message, tuple(map(str, rules)), tuple(details.items()))


def seen_by(facts: Iterable[Fact], viewer: int | None) -> Facts:
    """What one seat learns. With no viewer, everything."""
    known = (
        Fact(item.message, item.rules, item.details)
        if viewer is None or item.owner in (None, viewer)
        else item.cover
        for item in facts
    )
    return tuple(item for item in known if item)


def cited(facts: Iterable[Fact]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(rule for item in facts for rule in item.rules))
