"""The king and queen of trumps, and what they do to the target."""

from engine.cards import Card, Cards, Rank, Suit
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import PACK, total_points
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.state import State, Table
from engine.twenty_nine.teams import team_of

PAIR_SHIFT = 4
_CARD_POINTS = total_points(PACK)


def pair_cards(trump: Suit) -> Cards:
    return Card(Rank.KING, trump), Card(Rank.QUEEN, trump)


def pair_holder(hands: tuple[Cards, ...], trump: Suit | None) -> int:
    both = set(pair_cards(trump)) if trump else None
    return next((seat for seat, hand in enumerate(hands, 1) if both and both <= set(hand)), 0)


def dealt_pair(state: State) -> int:
    """The seat whose pair counts for having been dealt, or 0."""
    return pair_holder(state.dealt, state.trump) if state.table.options.pair == "dealt" else 0


def shown_pair(state: State, winner: int) -> int:
    """The seat whose pair starts to count now that `winner` has taken a trick, or 0."""
    if state.table.options.pair != "shown":
        return 0
    holder = pair_holder(state.hands, state.table.trump)
    return holder if holder and team_of(holder) == team_of(winner) else 0


def pair_rule(table: Table) -> Rule:
    return Rule.PAIR_OWN if team_of(table.pair) == team_of(table.bidder) else Rule.PAIR_AGAINST


def points_in_play(options: Options) -> int:
    return _CARD_POINTS + options.last_trick_point


def all_points(table: Table) -> int:
    return points_in_play(table.options)


def target(table: Table) -> int:
    """What the bidding team needs, as far as the table knows of a pair."""
    if not table.pair:
        return table.bid
    limited = table.options.pair_limits
    if pair_rule(table) is Rule.PAIR_OWN:
        lowered = table.bid - PAIR_SHIFT
        return max(lowered, table.options.min_bid) if limited else lowered
    raised = table.bid + PAIR_SHIFT
    return max(table.bid, min(raised, all_points(table))) if limited else raised
