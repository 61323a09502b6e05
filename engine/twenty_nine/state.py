"""A position of Twenty-Nine: the table that everyone sees, and the cards that they do not."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.cards import Card, Cards, Suit, without
from engine.results import Score
from engine.seats import seat_after, seats_from
from engine.twenty_nine.moves import Play
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import FIRST_DEAL, SEVENTH
from engine.twenty_nine.teams import PLAYERS, partner_of, team_of


class Stage(StrEnum):
    AUCTION = "auction"
    TRUMP = "trump"
    DOUBLE = "double"
    REDOUBLE = "redouble"
    SET_CALL = "set"
    SINGLE = "single"
    PLAY = "play"
    OVER = "over"


class Outcome(StrEnum):
    MADE = "made"
    FAILED = "failed"
    VOID = "void"


@dataclass(frozen=True, slots=True, kw_only=True)
class Result(Score):
    outcome: Outcome
    declarer: int | None
    target: int | None
    points: tuple[int, ...]
    change: tuple[int, ...]
    sixes: tuple[int, ...]
    set_winner: int | None


@dataclass(frozen=True, slots=True)
class Trick:
    plays: tuple[Play, ...]
    best: Play
    points: int

    @property
    def led(self) -> Suit:
        return self.plays[0].card.suit

    @property
    def is_ruffed(self) -> bool:
        return self.best.card.suit is not self.led


@dataclass(frozen=True)
class Table:
    """Public knowledge. A seat number of 0 means nobody."""

    options: Options
    dealer: int
    sixes: tuple[int, ...]
    to_move: int
    stage: Stage = Stage.AUCTION
    bids: tuple[tuple[int, int], ...] = ()
    """Each bid made, as seat and points."""
    passed: tuple[int, ...] = ()
    by_seventh: bool = False
    doubler: int = 0
    redoubler: int = 0
    all_dealt: bool = False
    single: int = 0
    trump: Suit | None = None
    """Set once the trump is shown: to `Suit.NONE` if there is no trump."""
    seventh: Card | None = None
    """Set once the seventh card is shown."""
    just_asked: bool = False
    asked_after: int | None = field(default=None, repr=False)
    """How many cards had been played when the trump was asked for."""
    pair: int = 0
    """Set once the table has learnt who holds it."""
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    opened: tuple[Cards, ...] = ()
    result: Result | None = None
    # A view's repr seeds the computer's dice, and the stored puzzles rest on those dice.
    set_caller: int = field(default=0, repr=False)
    reverse: bool = field(default=False, repr=False)
    """Set once a trump in reverse is shown."""

    @property
    def first_player(self) -> int:
        return seat_after(self.dealer, PLAYERS)

    @property
    def speaking_order(self) -> tuple[int, ...]:
        return seats_from(self.first_player, PLAYERS)

    @property
    def bidder(self) -> int:
        return self.bids[-1][0] if self.bids else 0

    @property
    def bid(self) -> int:
        return self.bids[-1][1] if self.bids else 0

    @property
    def led(self) -> Suit | None:
        return self.trick[0].card.suit if self.trick else None

    @property
    def last_plays(self) -> tuple[Play, ...]:
        """The trick in progress, or else the one just taken."""
        return self.trick or (self.tricks[-1].plays if self.tricks else ())

    @property
    def sitting_out(self) -> int:
        return partner_of(self.single) if self.single else 0

    @property
    def trump_is_shown(self) -> bool:
        return self.trump is not None

    @property
    def reversed_suit(self) -> Suit | None:
        return self.trump if self.reverse else None

    @property
    def trump_is_hidden(self) -> bool:
        chosen = self.bids and self.stage not in (Stage.AUCTION, Stage.TRUMP)
        return bool(chosen and not self.trump_is_shown and not self.single)

    @property
    def points(self) -> tuple[int, ...]:
        taken = [0, 0]
        for trick in self.tricks:
            taken[team_of(trick.best.seat) - 1] += trick.points
        return tuple(taken)


@dataclass(frozen=True)
class State:
    table: Table
    seed: int
    dealt: tuple[Cards, ...]
    hands: tuple[Cards, ...]
    """What is left of `dealt`, with cards still to come and a face-down seventh card."""
    trump: Suit | None = None
    reverse: bool = False

    @property
    def seventh(self) -> Card:
        return self.dealt[self.table.bidder - 1][SEVENTH]

    @property
    def face_down(self) -> Card | None:
        table = self.table
        lies_there = table.by_seventh and table.all_dealt and table.trump_is_hidden
        return self.seventh if lies_there else None

    def in_hand(self, seat: int) -> Cards:
        hand = self.hands[seat - 1]
        if not self.table.all_dealt:
            return hand[:FIRST_DEAL]
        return without(hand, [card]) if (card := self.face_down) else hand
