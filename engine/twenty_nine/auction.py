"""Who speaks next, and what they may bid."""

from engine.facts import Fact, fact
from engine.seats import seats_from
from engine.twenty_nine.moves import Bid
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.state import Table
from engine.twenty_nine.teams import PLAYERS, who

MIN_BID = 16


def is_duel(table: Table) -> bool:
    return table.options.auction == "duel"


def auction_rules(table: Table) -> tuple[Rule, ...]:
    return (Rule.DUEL, Rule.AUCTION) if is_duel(table) else (Rule.AUCTION,)


def _still_in(table: Table) -> list[int]:
    return [seat for seat in table.speaking_order if seat not in table.passed]


def next_speaker(table: Table) -> int | None:
    """Who speaks once `table.to_move` has; None when the auction is over."""
    left, duel = _still_in(table), is_duel(table)
    if len(left) <= 1 and (table.bids or duel):
        return None
    if duel:
        earlier, later = left[:2]
        return later if table.bidder == earlier else earlier
    return next((seat for seat in seats_from(table.to_move, PLAYERS)[1:] if seat in left), None)


def lowest_bid(table: Table) -> int:
    if not table.bids:
        return MIN_BID
    may_match = is_duel(table) and table.to_move == _still_in(table)[0]
    return table.bid if may_match else table.bid + 1


def bid_refusal(table: Table, move: Bid) -> Fact | None:
    highest = table.options.max_bid
    if not MIN_BID <= move.points <= highest:
        return fact("t-no-bid-range", Rule.BID, bid=move.points, low=MIN_BID, high=highest)
    lowest = lowest_bid(table)
    if move.points >= lowest:
        return None
    rules, bidder = auction_rules(table), who(table.bidder)
    if lowest > highest:
        return fact("t-no-bid-left", *rules, bidder=bidder, last=table.bid)
    return fact("t-no-bid-low", *rules, bid=move.points, bidder=bidder, last=table.bid, low=lowest)
