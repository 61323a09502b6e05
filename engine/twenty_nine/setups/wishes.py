"""What a teacher may wish of a deal of Twenty-Nine. A hand means all eight cards as dealt."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from engine.cards import Card, Rank, Suit, of_suit
from engine.facts import Fact, Who, fact
from engine.seats import seats_from
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.moves import Play, Single
from engine.twenty_nine.pack import outranks, points, strength, total_points
from engine.twenty_nine.pairs import pair_cards, pair_holder
from engine.twenty_nine.setups.constraints import CARDS, Call, Count, Demand, Fate
from engine.twenty_nine.state import Outcome, Stage
from engine.twenty_nine.teams import PLAYERS, SEATS
from engine.wishes import Wish

ROLES = {
    "bidder": fact("wish-t-bidder"),
    "next": fact("wish-t-next"),
    "partner": fact("wish-t-partner"),
    "previous": fact("wish-t-previous"),
}
"""In playing order from the bidder."""
NOBODY = "nobody"
TRUMPS = "trumps"
Player = int | str
"""A seat, or one of `ROLES`."""


class Auction(NamedTuple):
    bidder: int
    trump: Suit

    @classmethod
    def of(cls, game: TwentyNine) -> "Auction":
        return cls(game.state.table.bidder, game.state.trump or Suit.NONE)

    def seat(self, who: Player) -> int:
        if isinstance(who, int):
            return who
        return seats_from(self.bidder, PLAYERS)[list(ROLES).index(who)]

    def suit(self, suit: str) -> Suit:
        return self.trump if suit == TRUMPS else Suit(suit)


def named(who: Player) -> Who | Fact:
    return Who(who) if isinstance(who, int) else ROLES[who]


def _weights(weigh: Callable[[Card], int]) -> tuple[int, ...]:
    return tuple(map(weigh, CARDS))


def _dealt(game: TwentyNine, who: Player) -> tuple[Card, ...]:
    return game.state.dealt[Auction.of(game).seat(who) - 1]


class HandWish(Wish):
    def demands(self, auction: Auction) -> list[Demand]:
        """What it asks of the cards, after such an auction."""
        del auction
        return []


@dataclass(frozen=True)
class Pair(HandWish):
    who: Player = "partner"
    title = fact("wish-t-pair-title")

    def sentence(self, _dealer: object) -> Fact:
        if self.who == NOBODY:
            return fact("wish-t-no-pair")
        return fact("wish-t-pair", seat=named(self.who))

    def demands(self, auction: Auction) -> list[Demand]:
        weights = _weights(pair_cards(auction.trump).count)
        if self.who == NOBODY:
            return [Count(seat, weights, 0, 1) for seat in SEATS]
        return [Count(auction.seat(self.who), weights, 2, 2)]

    def holds(self, game: TwentyNine) -> bool:
        seat = 0 if self.who == NOBODY else Auction.of(game).seat(self.who)
        return pair_holder(game.state.dealt, game.state.trump) == seat


@dataclass(frozen=True)
class SuitLength(HandWish):
    who: Player = 2
    suit: str = Suit.HEARTS
    count: int = 0
    title = fact("wish-suit-title")

    def sentence(self, _dealer: object) -> Fact:
        suit = fact("wish-t-trumps") if self.suit == TRUMPS else Suit(self.suit)
        return fact("wish-suit", seat=named(self.who), suit=suit, cards=self.count)

    def demands(self, auction: Auction) -> list[Demand]:
        suit = auction.suit(self.suit)
        weights = _weights(lambda card: card.suit is suit)
        return [Count(auction.seat(self.who), weights, self.count, self.count)]

    def holds(self, game: TwentyNine) -> bool:
        return len(of_suit(_dealt(game, self.who), Auction.of(game).suit(self.suit))) == self.count


@dataclass(frozen=True)
class RankCount(HandWish):
    who: Player = 1
    rank: Rank = Rank.JACK
    count: int = 4
    title = fact("wish-rank-title")

    def sentence(self, _dealer: object) -> Fact:
        return fact("wish-rank", seat=named(self.who), rank=self.rank, cards=self.count)

    def demands(self, auction: Auction) -> list[Demand]:
        weights = _weights(lambda card: card.rank == self.rank)
        return [Count(auction.seat(self.who), weights, self.count, self.count)]

    def holds(self, game: TwentyNine) -> bool:
        return sum(card.rank == self.rank for card in _dealt(game, self.who)) == self.count


@dataclass(frozen=True)
class Points(HandWish):
    who: Player = "bidder"
    points: int = 12
    title = fact("wish-t-points-title")

    def sentence(self, _dealer: object) -> Fact:
        return fact("wish-t-points", seat=named(self.who), points=self.points)

    def demands(self, auction: Auction) -> list[Demand]:
        return [Count(auction.seat(self.who), _weights(points), self.points, self.points)]

    def holds(self, game: TwentyNine) -> bool:
        return total_points(_dealt(game, self.who)) == self.points


@dataclass(frozen=True)
class SingleHand(HandWish):
    who: Player = 1
    fate: Fate = Fate.MADE
    title = fact("wish-t-single-title")

    def sentence(self, _dealer: object) -> Fact:
        return fact("wish-t-single", seat=named(self.who), fate=str(self.fate))

    def demands(self, auction: Auction) -> list[Demand]:
        return [Call(auction.seat(self.who), self.fate)]

    def holds(self, game: TwentyNine) -> bool:
        call = Single(Auction.of(game).seat(self.who))
        game = game.passed_up_to(call)
        if game.state.table.stage is not Stage.SINGLE or game.to_move != call.seat:
            return False
        if not game.check(call).legal:
            return self.fate == Fate.BARRED
        game = game.play(call)
        while not game.result:
            game = game.play(_plain_card(game))
        return self.fate == (Fate.MADE if game.result.outcome is Outcome.MADE else Fate.CAUGHT)


def _plain_card(game: TwentyNine) -> Play:
    """The caller leads from the top, which is best; an opponent wins or plays low."""
    plays = [move for move in game.legal_moves() if isinstance(move, Play)]
    if not (trick := game.state.table.trick):
        return max(plays, key=lambda play: strength(play.card))
    return min(plays, key=lambda p: (not outranks(p.card, trick[0].card), strength(p.card)))


@dataclass(frozen=True)
class Seventh(HandWish):
    title = fact("wish-t-seventh-title")

    def sentence(self, _dealer: object) -> Fact:
        return fact("wish-t-seventh")

    def demands(self, auction: Auction) -> list[Demand]:
        weights = _weights(lambda card: card.suit is auction.trump)
        return [Count(auction.bidder, weights, 1, sum(weights))]

    def holds(self, game: TwentyNine) -> bool:
        return game.state.table.by_seventh


@dataclass(frozen=True)
class Bidder(HandWish):
    seat: int = 1
    title = fact("wish-t-wins-title")

    def sentence(self, _dealer: object) -> Fact:
        return fact("wish-t-wins", seat=Who(self.seat))

    def holds(self, game: TwentyNine) -> bool:
        return game.state.table.bidder == self.seat


@dataclass(frozen=True)
class TrumpSuit(HandWish):
    trump: Suit = Suit.HEARTS
    title = fact("wish-t-trump-title")

    def sentence(self, _dealer: object) -> Fact:
        return fact("wish-t-trump", suit=self.trump)

    def holds(self, game: TwentyNine) -> bool:
        return game.state.trump == self.trump
