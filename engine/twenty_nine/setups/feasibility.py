"""What wishes demand of the cards after each auction, and proofs that no deal can meet that."""

from contextlib import suppress
from random import Random

from engine.cards import SUITS
from engine.facts import Fact, fact
from engine.twenty_nine.pack import HAND_SIZE, PACK, total_points
from engine.twenty_nine.setups.constraints import Call, Count, Demand, OutOfStepsError, find_hands
from engine.twenty_nine.setups.wishes import (
    NOBODY,
    ROLES,
    Auction,
    Bidder,
    HandWish,
    RankCount,
    Seventh,
    SuitLength,
    TrumpSuit,
)
from engine.twenty_nine.teams import SEATS
from engine.wishes import Wishes


def auctions_for(wishes: Wishes, dice: Random) -> list[Auction]:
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


def demands_of(wishes: Wishes, auction: Auction) -> list[Demand]:
    return [d for wish in wishes if isinstance(wish, HandWish) for d in wish.demands(auction)]


def miscount(wishes: Wishes, auction: Auction) -> Fact | None:
    """What plain counting shows to be wrong."""
    demands = demands_of(wishes, auction)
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


def has_no_hands(wishes: Wishes, steps: int) -> bool:
    """Whether so many steps of the exact search prove it, for every auction."""
    dice = Random(0)
    with suppress(OutOfStepsError):
        auctions = (each for each in auctions_for(wishes, dice) if not miscount(wishes, each))
        return not any(find_hands(demands_of(wishes, each), dice, steps) for each in auctions)
    return False
