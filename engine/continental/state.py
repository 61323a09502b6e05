"""A position of Continental: the table that everyone sees, and the cards that they do not."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.continental.contracts import CONTRACTS, Contract
from engine.continental.melds import Meld
from engine.continental.options import Options
from engine.continental.pack import total_value, value
from engine.results import Score

MOST_RESHUFFLES = 2
REMEMBERED = 32
"""Players can take discards for ever, so a position keeps only so many of each of its `Habits`."""


class Stage(StrEnum):
    GET = "get"
    OFFER = "offer"
    PLAY = "play"
    OVER = "over"


@dataclass(frozen=True, slots=True, kw_only=True)
class Result(Score):
    closer: int | None
    scores: tuple[int, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...] | None


class Habits(NamedTuple):
    """What everyone has seen one seat do this round, each oldest first."""

    holds: Cards = ()
    """Taken, claimed or won from a meld, and not seen to leave the hand since."""
    picked: Cards = ()
    """The latest discards that it took or claimed."""
    left: Cards = ()
    """The latest discards that it could have had and did not."""
    threw: Cards = ()


@dataclass(frozen=True)
class Table:
    """Public knowledge. A seat number of 0 means nobody."""

    options: Options
    round: int
    dealer: int
    totals: tuple[int, ...]
    turn: int
    to_move: int
    """The turn's player, or the seat that is being offered the discard."""
    pile: Cards
    """Bottom to top."""
    melds: tuple[Meld, ...] = ()
    owners: tuple[int, ...] = ()
    stage: Stage = Stage.GET
    turn_number: int = 1
    thrower: int = 0
    penalised: tuple[int, ...] = ()
    """Seats that have taken a penalty card since the end of their last turn."""
    laid_this_turn: bool = False
    reshuffles: int = 0
    opened: tuple[Cards, ...] = ()
    result: Result | None = None
    # A view's repr seeds the computer's dice, and the stored puzzles rest on those dice.
    habits: tuple[Habits, ...] = field(default=(), repr=False)
    recycled: Cards = field(default=(), repr=False)
    """The discards that the last reshuffle made into the stock, sorted."""
    takes_running: int = field(default=0, repr=False)
    """How many turns in a row have left the stock alone."""

    @property
    def players(self) -> int:
        return len(self.totals)

    @property
    def contract(self) -> Contract:
        return CONTRACTS[self.round]

    def value(self, card: Card) -> int:
        return value(card, self.options)

    def total_value(self, cards: Iterable[Card]) -> int:
        return total_value(cards, self.options)

    def may_claim(self, seat: int) -> bool:
        return self.options.claim_after_laying or not self.has_laid(seat)

    def has_laid(self, seat: int) -> bool:
        return seat in self.owners

    def is_held_back(self, seat: int) -> bool:
        return seat in self.penalised and self.options.penalty_turn == "no-close"

    def must_keep(self, seat: int) -> int:
        """How many cards must stay in the hand until the discard."""
        return 2 if self.is_held_back(seat) else 1


@dataclass(frozen=True)
class State:
    table: Table
    seed: int
    hands: tuple[Cards, ...]
    """A card that a seat gets goes at the end of its hand."""
    stock: Cards
    """Top first."""
    closing_card: Card | None = None
