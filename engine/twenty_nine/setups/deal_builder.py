"""Builds a deal of Twenty-Nine to a teacher's wishes, or proves that there is none."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import combinations
from random import Random

from engine.cards import SUITS, Cards, of_suit, written
from engine.facts import Fact, Facts, Row, Who, fact
from engine.fields import Fields
from engine.moves import Pass
from engine.twenty_nine import dealing
from engine.twenty_nine.auction import lowest_bid
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.moves import Bid, Trump
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import HAND_SIZE, ORDER, PACK, outranks, points
from engine.twenty_nine.scoring import redeal_reason
from engine.twenty_nine.setups.constraints import (
    Call,
    Count,
    Demand,
    Fate,
    Hands,
    OutOfStepsError,
    find_hands,
    weight,
)
from engine.twenty_nine.setups.feasibility import auctions_for, demands_of, has_no_hands, miscount
from engine.twenty_nine.setups.wishes import (
    NOBODY,
    ROLES,
    TRUMPS,
    Auction,
    Bidder,
    Pair,
    Player,
    Points,
    RankCount,
    Seventh,
    SingleHand,
    SuitLength,
    TrumpSuit,
    named,
)
from engine.twenty_nine.singles import catch, catchable
from engine.twenty_nine.state import Stage
from engine.twenty_nine.teams import SEATS, opponents_of
from engine.wishes import Choice, Dealer, Wish, Wishes, numbers

_MOST_POINTS = sum(sorted(map(points, PACK))[-HAND_SIZE:])
_GOOD_TRUMPS = 4
_BID_WITH_A_PAIR = 20
"""High enough for a pair to move the target by all four points under any house rule."""
_SWAPS = 250
_ATTEMPTS = 24
_STEPS_TO_BUILD = 100
_STEPS_TO_DISPROVE = 6000
_FATES = {
    Fate.MADE: fact("wish-t-made"),
    Fate.CAUGHT: fact("wish-t-caught"),
    Fate.BARRED: fact("wish-t-barred"),
}


@dataclass(frozen=True)
class TwentyNineDealer(Dealer):
    options: Options = field(default_factory=Options)

    kinds = (Pair, SuitLength, RankCount, Points, SingleHand, Seventh, Bidder, TrumpSuit)

    def choice(self, kind: type[Wish], parameter: str) -> Choice:
        suits = {suit: suit for suit in SUITS}
        nobody = {NOBODY: fact("wish-t-nobody")} if kind is Pair else {}
        everyone: list[Player] = [*SEATS, *ROLES]
        players = {who: named(who) for who in everyone}
        return {
            "who": Choice(fact("wish-ask-who"), {**players, **nobody}),
            "seat": Choice(fact("wish-ask-who"), {seat: named(seat) for seat in SEATS}),
            "suit": Choice(fact("wish-ask-suit"), {**suits, TRUMPS: fact("wish-t-trumps")}),
            "trump": Choice(fact("wish-ask-suit"), suits),
            "rank": Choice(fact("wish-ask-rank"), {rank: rank for rank in ORDER}),
            "count": numbers(fact("wish-ask-count"), 0, 4 if kind is RankCount else HAND_SIZE),
            "points": numbers(fact("wish-t-ask-points"), 0, _MOST_POINTS),
            "fate": Choice(fact("wish-t-ask-fate"), _FATES),
        }[parameter]

    def on_the_table(self, game: TwentyNine) -> Facts:
        state, table = game.state, game.state.table
        trump = Auction.of(game).trump
        told = [fact("wish-t-auction", seat=Who(table.bidder), bid=table.bid, suit=trump)]
        if state.face_down:
            told.append(fact("wish-t-face-down", cards=Row((state.face_down,))))
        if reason := redeal_reason(state):
            told.append(fact("wish-t-thrown-in", reason=reason))
        return tuple(told)

    def _obstacle(self, wishes: Wishes) -> Fact | None:
        if not (auctions := auctions_for(wishes, Random(0))):
            return fact("wish-contradiction")
        causes = [miscount(wishes, auction) for auction in auctions]
        return causes[0] if all(causes) else None

    def _attempts(self, wishes: Wishes, dice: Random) -> Iterator[TwentyNine]:
        auctions = [each for each in auctions_for(wishes, dice) if not miscount(wishes, each)]
        for _ in range(_ATTEMPTS):
            if not auctions:
                return
            auction = auctions.pop(0)
            demands = demands_of(wishes, auction)
            with suppress(OutOfStepsError):
                if (hands := find_hands(demands, dice, _STEPS_TO_BUILD)) is None:
                    continue
                hands = _mixed(hands, demands, auction, dice)
                yield self._played(hands, wishes, auction, dice)
            auctions.append(auction)

    def _disproof(self, wishes: Wishes) -> tuple[Wishes, Fact] | None:
        for size in range(1, len(wishes) + 1):
            # The larger combinations are many, so they share their steps.
            steps = _STEPS_TO_DISPROVE // (1 if size < 3 else len(wishes) ** 2 // 3)
            for some in combinations(wishes, size):
                if has_no_hands(some, steps):
                    return some, fact("wish-t-no-way")
        return None

    def _played(self, hands: Hands, wishes: Wishes, auction: Auction, dice: Random) -> TwentyNine:
        by_seventh = Seventh() in wishes
        dealt = [written(dice.sample(hand, HAND_SIZE)) for hand in hands]
        own = _as_dealt(hands[auction.bidder - 1], auction, by_seventh, dice)
        dealt[auction.bidder - 1] = written(own)
        game = TwentyNine(dealing.set_up(Fields({"hands": dealt}), self.options, 0))
        least = _BID_WITH_A_PAIR if any(isinstance(wish, Pair) for wish in wishes) else 0
        while (table := game.state.table).stage is Stage.AUCTION:
            seat = table.to_move
            if seat == auction.bidder:
                game = game.play(Bid(seat, max(least, lowest_bid(table))))
            else:
                # Somebody opens before the bidder, since three passes make a duel void.
                opens = seat == auction.bidder - 1 and not table.bids
                game = game.play(Bid(seat, lowest_bid(table)) if opens else Pass(seat))
        game = game.play(Trump(auction.bidder, None if by_seventh else auction.trump))
        callers = {auction.seat(wish.who) for wish in wishes if isinstance(wish, SingleHand)}
        while game.on_offer and (asked := game.to_move):
            later = game.play(Pass(asked))
            # A hand that will be thrown in stops one pass before that.
            if later.result or (game.state.table.stage is Stage.SINGLE and asked in callers):
                break
            game = later
        return game


def _meets(hands: Hands, demand: Demand) -> bool:
    hand = hands[demand.seat - 1]
    if isinstance(demand, Count):
        return demand.low <= weight(demand, hand) <= demand.high
    if catch(hands, demand.seat):
        return demand.fate == Fate.CAUGHT
    return demand.fate == (Fate.MADE if catchable(hand) else Fate.BARRED)


def _oddness(hands: Hands, demands: list[Demand], auction: Auction) -> int:
    """How far the deal is from one in which players would really bid and call like this."""
    odd = max(0, _GOOD_TRUMPS - len(of_suit(hands[auction.bidder - 1], auction.trump)))
    theirs = (card for seat in opponents_of(auction.bidder) for card in hands[seat - 1])
    odd += not of_suit(theirs, auction.trump)
    for call in demands:
        if isinstance(call, Call) and call.fate == Fate.CAUGHT:
            rivals = [card for seat in opponents_of(call.seat) for card in hands[seat - 1]]
            beaten = sum(any(outranks(r, card) for r in rivals) for card in hands[call.seat - 1])
            odd += 2 * beaten
    return odd


def _mixed(hands: Hands, demands: list[Demand], auction: Auction, dice: Random) -> Hands:
    """The search leaves a pattern in the cards, which swaps that keep the demands wear off."""
    odd = _oddness(hands, demands, auction)
    for _ in range(_SWAPS):
        rows = [list(hand) for hand in hands]
        one, other = dice.sample(rows, 2)
        here, there = dice.randrange(HAND_SIZE), dice.randrange(HAND_SIZE)
        one[here], other[there] = other[there], one[here]
        swapped = tuple(map(tuple, rows))
        now = _oddness(swapped, demands, auction)
        if now <= odd and all(_meets(swapped, demand) for demand in demands):
            hands, odd = swapped, now
    return hands


def _as_dealt(hand: Cards, auction: Auction, by_seventh: bool, dice: Random) -> Cards:
    """The bidder's cards, with a reason in the first four to bid and to choose that trump."""
    cards = dice.sample(hand, HAND_SIZE)
    trumps = sorted(of_suit(cards, auction.trump), key=points, reverse=True)
    shown = trumps[-1:] if by_seventh else trumps[:3]
    rest = sorted((card for card in cards if card not in shown), key=points, reverse=True)
    place = HAND_SIZE - 2 if by_seventh else 0
    return (*rest[:place], *shown, *rest[place:])


DEALER = TwentyNineDealer
