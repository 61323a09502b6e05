"""Who speaks next, and what they may bid."""

from engine.facts import Fact, fact
from engine.seats import seats_from
from engine.twenty_nine.moves import Bid
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.state import Table
from engine.twenty_nine.teams import PLAYERS, who


def is_duel(table: Table) -> bool:
    return table.options.auction == "duel"


def auction_rules(table: Table) -> tuple[Rule, ...]:
    if is_left_to_the_dealer(table):
        return Rule.DEALER_BIDS, Rule.AUCTION
    return (Rule.DUEL, Rule.AUCTION) if is_duel(table) else (Rule.AUCTION,)


def _still_in(table: Table) -> list[int]:
    return [seat for seat in table.speaking_order if seat not in table.passed]


def next_speaker(table: Table) -> int | None:
    """Who speaks once `table.to_move` has; None when the auction is over."""
    left, duel = _still_in(table), is_duel(table)
    if len(left) <= 1:
        is_heard = not table.bids and (not duel or table.options.plays(Rule.DEALER_BIDS))
        return left[0] if left and is_heard else None
    if duel:
        earlier, later = left[:2]
        return later if table.bidder == earlier else earlier
    return next(seat for seat in seats_from(table.to_move, PLAYERS)[1:] if seat in left)


def lowest_bid(table: Table) -> int:
    if not table.bids:
        return table.options.min_bid
    may_match = is_duel(table) and table.to_move == _still_in(table)[0]
    return table.bid if may_match else table.bid + 1


def is_left_to_the_dealer(table: Table) -> bool:
    """Whether the first three have passed with no bid, at a table that has a rule for it."""
    nobody_bid = not table.bids and len(table.passed) == PLAYERS - 1
    return nobody_bid and table.options.plays(Rule.DEALER_BIDS)


def must_bid(table: Table) -> bool:
    return table.options.all_pass == "dealer-must" and is_left_to_the_dealer(table)


def dealers_choice(table: Table, *rules: Rule) -> Fact:
    """What is open to the dealer, once the bid is left to them."""
    message = "t-dealer-must" if must_bid(table) else "t-dealer-may"
    return fact(message, Rule.DEALER_BIDS, *rules, seat=who(table.dealer))


def bid_refusal(table: Table, move: Bid) -> Fact | None:
    least, highest = table.options.min_bid, table.options.max_bid
    if not least <= move.points <= highest:
        return fact("t-no-bid-range", Rule.BID, bid=move.points, low=least, high=highest)
    lowest = lowest_bid(table)
    if move.points >= lowest:
        return None
    rules, bidder = auction_rules(table), who(table.bidder)
    if lowest > highest:
        return fact("t-no-bid-left", *rules, bidder=bidder, last=table.bid)
    return fact("t-no-bid-low", *rules, bid=move.points, bidder=bidder, last=table.bid, low=lowest)
