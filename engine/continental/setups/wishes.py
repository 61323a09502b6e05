"""What a teacher may wish of a deal of Continental."""

from abc import abstractmethod
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

from engine.cards import JOKER, SUITS, Card, Cards, Rank, Suit, of_suit
from engine.continental.contracts import CONTRACTS
from engine.continental.game import Continental
from engine.continental.melds import Kind
from engine.continental.moves import Swap
from engine.continental.pack import shifted
from engine.continental.proving.useful_cards import brings_nearer, shortfall
from engine.continental.solver import best_turn, can_lay
from engine.continental.state import Stage
from engine.facts import Fact, Who, fact
from engine.seats import seats_from
from engine.solving import TooLarge
from engine.wishes import Wish

ACE_RUNS = tuple(
    tuple(shifted(Card(first, suit), step) for step in range(Kind.RUN.shortest))
    for suit in SUITS
    for first in (Rank.QUEEN, Rank.KING)
)
_LAYS_TRIED = 200


class _DealsARound(Protocol):
    @property
    def round(self) -> int: ...


@dataclass(frozen=True)
class SeatWish(Wish):
    seat: int = 1

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.seat,)


class TurnWish(SeatWish):
    """It is about the seat's own turn, once it has its card."""

    def in_turn(self, game: Continental) -> bool:
        return game.state.table.stage is Stage.PLAY and game.to_move == self.seat


@dataclass(frozen=True)
class CountWish(SeatWish):
    """The hand has exactly `count` cards of some kind."""

    count: int = 0

    @abstractmethod
    def counted(self, cards: Cards) -> int: ...

    def holds(self, game: Continental) -> bool:
        return self.counted(game.hands[self.seat - 1]) == self.count


@dataclass(frozen=True)
class Short(SeatWish):
    missing: int = 1
    title = fact("wish-c-short-title")

    def sentence(self, dealer: _DealsARound) -> Fact:
        needs = CONTRACTS[dealer.round].parts
        return fact("wish-c-short", seat=Who(self.seat), missing=self.missing, needs=needs)

    def holds(self, game: Continental) -> bool:
        view = game.view(self.seat)
        short = shortfall(view)
        return short == self.missing and not view.table.has_laid(self.seat)


@dataclass(frozen=True)
class SameDiscard(SeatWish):
    other: int = 2
    title = fact("wish-c-same-title")

    @property
    def seats(self) -> tuple[int, ...]:
        return self.seat, self.other

    def sentence(self, _dealer: object) -> Fact:
        return fact("wish-c-same", seat=Who(self.seat), other=Who(self.other))

    def holds(self, game: Continental) -> bool:
        table = game.state.table
        if self.seat == self.other or table.stage not in (Stage.GET, Stage.OFFER):
            return False
        order = seats_from(table.turn, table.players)
        waiting = order[order.index(table.to_move) :]
        return all(n in waiting and brings_nearer(game.view(n), table.pile[-1]) for n in self.seats)


@dataclass(frozen=True)
class CanLay(TurnWish):
    title = fact("wish-c-lay-title")

    def sentence(self, _dealer: object) -> Fact:
        return fact("wish-c-lay", seat=Who(self.seat))

    def holds(self, game: Continental) -> bool:
        view = game.view(self.seat)
        return self.in_turn(game) and not view.table.has_laid(self.seat) and can_lay(view)


@dataclass(frozen=True)
class CanClose(TurnWish):
    title = fact("wish-c-close-title")

    def sentence(self, _dealer: object) -> Fact:
        return fact("wish-c-close", seat=Who(self.seat))

    def holds(self, game: Continental) -> bool:
        try:
            return self.in_turn(game) and best_turn(game.view(self.seat)).least == 0
        except TooLarge:
            return False


@dataclass(frozen=True)
class WinsJoker(TurnWish):
    title = fact("wish-c-swap-title")

    def sentence(self, _dealer: object) -> Fact:
        return fact("wish-c-swap", seat=Who(self.seat))

    def holds(self, game: Continental) -> bool:
        return self.in_turn(game) and any(
            down.check(Swap(self.seat, card, number)).legal
            for down in map(game.play, islice(game.lays(), _LAYS_TRIED))
            for card in down.hands[self.seat - 1]
            for number in range(1, len(game.state.table.melds) + 1)
        )


@dataclass(frozen=True)
class AceRun(SeatWish):
    title = fact("wish-c-ace-title")

    def sentence(self, _dealer: object) -> Fact:
        return fact("wish-c-ace", seat=Who(self.seat))

    def holds(self, game: Continental) -> bool:
        return any(set(run) <= set(game.hands[self.seat - 1]) for run in ACE_RUNS)


@dataclass(frozen=True)
class Jokers(CountWish):
    count: int = 2
    title = fact("wish-c-jokers-title")

    def sentence(self, _dealer: object) -> Fact:
        return fact("wish-c-jokers", seat=Who(self.seat), cards=self.count)

    def counted(self, cards: Cards) -> int:
        return cards.count(JOKER)


@dataclass(frozen=True)
class SuitLength(CountWish):
    seat: int = 2
    suit: Suit = Suit.HEARTS
    title = fact("wish-suit-title")

    def sentence(self, _dealer: object) -> Fact:
        return fact("wish-suit", seat=Who(self.seat), suit=self.suit, cards=self.count)

    def counted(self, cards: Cards) -> int:
        return len(of_suit(cards, self.suit))


@dataclass(frozen=True)
class RankCount(CountWish):
    count: int = 3
    rank: Rank = Rank.ACE
    title = fact("wish-rank-title")

    def sentence(self, _dealer: object) -> Fact:
        return fact("wish-rank", seat=Who(self.seat), rank=self.rank, cards=self.count)

    def counted(self, cards: Cards) -> int:
        return sum(card.rank is self.rank for card in cards)
