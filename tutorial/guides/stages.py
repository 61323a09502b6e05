"""A stage of a guide, and the parts of its picture. A picture is 100 wide and 62 high."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import cos, radians, sin
from typing import NamedTuple

from engine.cards import Card
from engine.facts import Detail, Fact, fact
from engine.house_rules import HouseRules, spelled
from engine.notation import cards_in

_FAN_STEP = 13
_FAN_RADIUS = 27


class Part:
    """Of a picture."""


@dataclass(frozen=True)
class Placed(Part):
    """A card, by its centre."""

    card: str | None
    """None lies face down."""
    x: float
    y: float
    turn: float = 0
    width: float = 13
    pips: int | None = None
    """For a scoring six, how many are uncovered."""


@dataclass(frozen=True)
class Label(Part):
    text: Fact
    x: float
    y: float


@dataclass(frozen=True)
class Arrow(Part):
    x: float
    y: float
    turn: float = 0
    """Clockwise, from pointing right."""


class Stage(NamedTuple):
    words: Fact
    """Its plain form is the title, and `-text` says what to do."""
    picture: Sequence[Part]
    rules: tuple[str, ...] = ()


def settings(table: HouseRules) -> dict[str, Detail]:
    """For a message that differs from table to table."""
    return {name: spelled(getattr(table, name)) for name in table.choices()}


def row(cards: str, x: float, y: float, step: float = 7, width: float = 13) -> Iterator[Placed]:
    """Centred on the point. `?` is a card face down."""
    codes = cards.split()
    for place, code in enumerate(codes):
        across = x + step * (place - (len(codes) - 1) / 2)
        yield Placed(None if code == "?" else code, across, y, width=width)


def heap(x: float, y: float, cards: int = 5, turn: float = 0) -> Iterator[Placed]:
    return (Placed(None, x + 0.5 * n, y - 0.5 * n, turn) for n in range(cards))


def fan(cards: str) -> Iterator[Placed]:
    """As held in the hand, with every corner showing."""
    codes = cards.split()
    for place, code in enumerate(codes):
        turn = _FAN_STEP * (place - (len(codes) - 1) / 2)
        x, y = _FAN_RADIUS * sin(radians(turn)), _FAN_RADIUS * cos(radians(turn))
        yield Placed(code, 50 + x, 50 - y, turn, 20)


def valued(cards: str, worth: Callable[[Card], int]) -> list[Part]:
    """A row with what each card counts beneath it."""
    placed = list(row(cards, 50, 26, 18, 15))
    figures = (fact("guide-number", number=worth(card)) for card in cards_in(cards))
    return [*placed, *(Label(n, card.x, 46) for n, card in zip(figures, placed, strict=True))]


SHUFFLE = Stage(
    fact("guide-shuffle"),
    (
        *heap(24, 32, 7),
        *heap(50, 20, 3, 20),
        *heap(74, 32, 3),
        *(Arrow(37, 19, -30), Arrow(63, 18, 30)),
        *(Label(fact("guide-one-hand"), 25, 52), Label(fact("guide-other-hand"), 75, 52)),
    ),
)
CUT = Stage(
    fact("guide-cut"),
    (
        *heap(12, 28, 8),
        Arrow(28, 26),
        *(*heap(42, 28, 4), *heap(58, 28, 4)),
        Arrow(73, 26),
        *heap(86, 28, 8),
        *(Label(fact("guide-lift"), 50, 50), Label(fact("guide-swap"), 85, 50)),
    ),
)
