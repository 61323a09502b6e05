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
from engine.twenty_nine.demands import (
    SEATS,
    Call,
    Count,
    Demand,
    Fate,
    Hands,
    OutOfStepsError,
    find_hands,
    weight,
)
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.moves import Bid, Trump
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import HAND_SIZE, ORDER, PACK, outranks, points, total_points
from engine.twenty_nine.scoring import redeal_reason
from engine.twenty_nine.singles import catch, catchable
from engine.twenty_nine.state import Stage
from engine.twenty_nine.teams import opponents_of
from engine.twenty_nine.wishes import (
    NOBODY,
    ROLES,
    TRUMPS,
    Auction,
    Bidder,
    HandWish,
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
        if not (auctions := _auctions(wishes, Random(0))):
            return fact("wish-contradiction")
        causes = [_miscount(wishes, auction) for auction in auctions]
        return causes[0] if all(causes) else None

    def _attempts(self, wishes: Wishes, dice: Random) -> Iterator[TwentyNine]:
        auctions = [each for each in _auctions(wishes, dice) if not _miscount(wishes, each)]
        for _ in range(_ATTEMPTS):
            if not auctions:
                return
            auction = auctions.pop(0)
            demands = _demands(wishes, auction)
            with suppress(OutOfStepsError):
                if (hands := find_hands(demands, dice, _STEPS_TO_BUILD)) is None:
                    continue
                hands = _mixed(hands, demands, auction, dice)
                yield self._played(hands, wishes, auction, dice)
            auctions.append(auction)

    def _disproof(self, wishes: Wishes) -> tuple[Wishes, Fact] | None:
        for size in range(1, len(wishes) + 1):
            for some in combinations(wishes, size):
                if _no_hands(
                    some, _STEPS_TO_DISPROVE // (1 if size < 3 else len(wishes) ** 2 // 3)
                ):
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


def _auctions(wishes: Wishes, dice: Random) -> list[Auction]:
    """One of each kind that the wishes can tell apart."""
    bidders = {wish.seat for wish in wishes if isinstance(wish, Bidder)}
    trumps = {wish.trump for wish in wishes if isinstance(wish, TrumpSuit)}
    if len(bidders) > 1 or len(trumps) > 1:
        return []
    players = [getattr(wish, "who", "bidder" if wish == Seventh() else NOBODY) for wish in wishes]
    mixed = any(who in ROLES for who in players) and any(who in SEATS for who in players)
    spoken_of = {wish.suit for wish in wishes if isinstance(wish, SuitLength)}
    suits = dice.sample(SUITS, len(SUITS))
    distinct = [s for s in suits if s not in spoken_of][:1] + [s for s in suits if s in spoken_of]
    seats = bidders or dice.sample(SEATS, len(SEATS) if mixed else 1)
    return [Auction(seat, trump) for trump in trumps or distinct for seat in seats]


def _demands(wishes: Wishes, auction: Auction) -> list[Demand]:
    return [d for wish in wishes if isinstance(wish, HandWish) for d in wish.demands(auction)]


def _miscount(wishes: Wishes, auction: Auction) -> Fact | None:
    """What plain counting shows to be wrong."""
    demands = _demands(wishes, auction)
    calls = {demand for demand in demands if isinstance(demand, Call)}
    if len(calls) > len({call.seat for call in calls}):
        return fact("wish-contradiction")
    ranges: dict[tuple[int, ...], dict[int, tuple[int, int]]] = {}
    for seat, weights, low, high in (d for d in demands if isinstance(d, Count)):
        least, most = ranges.setdefault(weights, {}).get(seat, (low, high))
        ranges[weights][seat] = least, most = max(low, least), min(high, most)
        if least > most:
            return fact("wish-contradiction")
    for weights, seats in ranges.items():
        asked, supply = sum(low for low, _ in seats.values()), sum(weights)
        room = sum(seats[n][1] if n in seats else sum(sorted(weights)[-HAND_SIZE:]) for n in SEATS)
        if asked > supply or room < supply:
            found = asked if asked > supply else room
            if supply == total_points(PACK):
                return fact("wish-t-points-in-pack", asked=found, supply=supply)
            return fact("wish-supply", asked=found, supply=supply)
    for kind in (SuitLength, RankCount):
        counts = {d for w in wishes if isinstance(w, kind) for d in w.demands(auction)}
        for seat in SEATS:
            lengths = [c.low for c in counts if isinstance(c, Count) and c.seat == seat]
            every_suit = kind is SuitLength and len(lengths) == len(SUITS)
            if sum(lengths) > HAND_SIZE or (every_suit and sum(lengths) < HAND_SIZE):
                return fact("wish-hand-size", asked=sum(lengths), size=HAND_SIZE)
    return None


def _no_hands(wishes: Wishes, steps: int) -> bool:
    dice = Random(0)
    with suppress(OutOfStepsError):
        auctions = (each for each in _auctions(wishes, dice) if not _miscount(wishes, each))
        return not any(find_hands(_demands(wishes, each), dice, steps) for each in auctions)
    return False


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
