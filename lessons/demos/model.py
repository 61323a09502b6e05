"""A demonstration, as the stops that a teacher steps through."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine import Game, Move
from engine.history import since
from engine.moves import Pass
from lessons.model import NO_TEXT, Text


@dataclass(frozen=True)
class Stop:
    game: Game
    say: Text = NO_TEXT
    tried: Move | None = None
    """An illegal move, which leaves the position as it is."""
    look: tuple[str, ...] = ()


@dataclass(frozen=True)
class Demo:
    rule: str
    """Empty if it is about no one rule."""
    title: Text
    stops: tuple[Stop, ...]
    seat: int = 0
    """The only hand that is open at first. With 0, all are."""

    @classmethod
    def of(cls, game: Game) -> "Demo":
        """A scenario's moves, with no notes."""
        start = game.history()[0]
        return cls("", NO_TEXT, (Stop(start), *stops_between(start, game)))


def stops_between(earlier: Game, game: Game) -> Iterator[Stop]:
    """One for each move, but none in the middle of a round of passes on an offer."""
    for later in since(earlier, game):
        offer = later.previous.on_offer if later.previous else None
        goes_round = isinstance(later.last_move, Pass) and offer and later.on_offer == offer
        if later is game or not goes_round:
            yield Stop(later)
