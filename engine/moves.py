"""What the moves of every game share."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from engine.cards import Card, Cards
from engine.facts import fact
from engine.notation import quoted, read_number, words_of
from engine.verdicts import Unreadable


@dataclass(frozen=True, slots=True)
class Move:
    """`str(move)` is its notation."""

    seat: int
    verb: ClassVar[str]

    def __str__(self) -> str:
        return f"{self.seat} {self.verb}"

    @property
    def cards(self) -> Cards:
        """The cards that it takes from the mover's hand."""
        return ()

    def by(self, seat: int) -> Self:
        return replace(self, seat=seat)

    def begins_with(self, words: list[str]) -> bool:
        """Whether its notation does, after the seat."""
        return words_of(str(self))[1 : len(words) + 1] == words

    def is_like(self, other: "Move") -> bool:
        """Whether a player would call the two the same move."""
        return self == other


@dataclass(frozen=True, slots=True)
class Pass(Move):
    verb = "pass"


@dataclass(frozen=True, slots=True)
class CardMove(Move):
    card: Card

    def __str__(self) -> str:
        return f"{self.seat} {self.verb} {self.card}"

    @property
    def cards(self) -> Cards:
        return (self.card,)


def split_move(text: str, examples: Mapping[str, str]) -> tuple[int, list[str]]:
    """The seat and the words after it. `examples` has one move for each verb."""
    first, *words = words_of(text) or [""]
    seat = read_number(first.rstrip(".:"))
    if seat is None:
        raise Unreadable(fact("read-no-seat", text=quoted(text), example=examples["pass"]))
    if not words or words[0] not in examples:
        raise Unreadable(fact("read-no-verb", text=quoted(text), verbs=tuple(examples)))
    return seat, words


def misshapen(text: str, example: str) -> Unreadable:
    return Unreadable(fact("read-misshapen", text=quoted(text), example=example))
