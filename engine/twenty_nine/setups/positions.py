"""An ending that is set directly: its defects, or else a game that has come to it."""

from collections.abc import Iterator
from dataclasses import replace

from engine.cards import Cards, Rank, of_suit, written
from engine.facts import Fact, Row, fact
from engine.fields import Fields
from engine.game import Game
from engine.surplus import surplus
from engine.twenty_nine import dealing
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import HAND_SIZE, PACK, points, strongest_first
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.setups.histories import Ending, made_up
from engine.twenty_nine.state import State
from engine.twenty_nine.teams import PLAYERS, SEATS, side, team_of, who
from engine.twenty_nine.trumps import trump_refusal
from engine.verdicts import BadFile

_STEPS = 150_000
_STEPS_FOR_A_CAUSE = 20_000


def reach(ending: Ending) -> TwentyNine:
    """The same ending always gets the same history. Raises `BadFile` with every defect."""
    if ending.options.open_trump:
        ending = replace(ending, shown=False, just_asked=False)  # Nobody has had to ask.
    if defects := [*_card_defects(ending), *_trick_defects(ending), *_call_defects(ending)]:
        raise BadFile(defects)
    if game := made_up(ending, _STEPS):
        return game
    raise BadFile([_cause(ending)])


def fresh_deal(
    hands: tuple[Cards, ...], dealer: int, sixes: tuple[int, ...], options: Options, seed: int
) -> Game:
    """Before the auction, with short hands filled. Raises `BadFile` with every defect."""
    placed = Ending(hands=hands, size=HAND_SIZE)
    if defects := list(_card_defects(placed)):
        raise BadFile(defects)
    fields = Fields({"hands": [written(hand) for hand in hands], "dealer": dealer, "sixes": sixes})
    state = dealing.set_up(fields, options, seed)
    if fields.defects:
        raise BadFile(fields.defects)
    return TwentyNine(state)


def ending_of(state: State) -> Ending:
    """Of a bid hand during its card play. A seventh card becomes an ordinary one."""
    table = state.table
    return Ending(
        hands=state.hands,
        size=HAND_SIZE - len(table.tricks),
        leader=table.trick[0].seat if table.trick else table.to_move,
        trick=tuple(play.card for play in table.trick),
        bidder=table.bidder,
        bid=table.bid,
        doubled=bool(table.doubler),
        trump=state.seventh.suit if state.trump is None else state.trump,
        reverse=state.reverse,
        shown=table.trump_is_shown,
        just_asked=table.just_asked,
        points=table.points[team_of(table.bidder) - 1],
        sixes=table.sixes,
        options=table.options,
    )


def _card_defects(ending: Ending) -> Iterator[Fact]:
    yield from surplus(PACK, (card for cards in (*ending.hands, ending.trick) for card in cards))
    for seat, hand in enumerate(ending.hands, 1):
        held = ending.held(seat)
        if len(held) > ending.size:
            most = ending.size - (len(held) - len(hand))
            yield fact("ending-hand-long", seat=who(seat), found=len(hand), most=most)
        if ending.options.redeal and len({c for c in held if c.rank is Rank.JACK}) == 4:
            yield fact("t-void-jacks", Rule.REDEAL, seat=who(seat))


def _trick_defects(ending: Ending) -> Iterator[Fact]:
    if len(ending.trick) >= PLAYERS:
        yield fact("ending-trick-full", most=PLAYERS - 1)
    nobody_threw = not any(map(ending.lacks, SEATS))
    if ending.size == HAND_SIZE and ending.shown and nobody_threw and not ending.just_asked:
        yield fact("ending-no-asker", Rule.ASK)
    if ending.just_asked and not ending.trick:
        yield fact("t-no-ask-leader", Rule.ASK, seat=who(ending.mover))
    for seat, hand in enumerate(ending.hands, 1):
        if (led := ending.lacks(seat)) and (held := of_suit(hand, led)):
            asks = ending.just_asked and seat == ending.mover
            message = "t-no-ask-can-follow" if asks else "ending-did-not-follow"
            yield fact(message, Rule.FOLLOW, seat=who(seat), led=led, held=held)


def _call_defects(ending: Ending) -> Iterator[Fact]:
    low, high = ending.options.min_bid, ending.options.max_bid
    if not low <= ending.bid <= high:
        yield fact("t-no-bid-range", Rule.BID, bid=ending.bid, low=low, high=high)
    yield from filter(None, [trump_refusal(ending.options, ending.choice)])
    # The leader's team took the last trick.
    tricks = HAND_SIZE - ending.size - (team_of(ending.leader) != team_of(ending.bidder))
    most = sum(sorted(map(points, ending.gone), reverse=True)[: PLAYERS * max(0, tricks)])
    if ending.points is not None and ending.points > most:
        yield fact("ending-points-over", Rule.POINTS, points=ending.points, most=most)


def _cause(ending: Ending) -> Fact:
    """The first wish without which there is a history, or else the cards themselves."""
    taken, bidder = ending.points or 0, ending.bidder
    free = replace(ending, points=None)
    hidden = replace(free, shown=False, just_asked=False)
    no_redeal = replace(hidden, options=replace(hidden.options, redeal=False))
    no_duel = replace(no_redeal, options=replace(no_redeal.options, auction="round"))
    eased = [
        (free, fact("ending-no-points", Rule.POINTS, team=side(bidder), points=taken)),
        (hidden, fact("ending-no-asker", Rule.ASK)),
        (no_redeal, fact("ending-redealt", Rule.REDEAL)),
        (no_duel, fact("ending-duel", Rule.DUEL, seat=who(bidder), bid=ending.bid)),
    ]
    if not ending.trick:
        not_won = fact("ending-no-lead", Rule.LEAD, seat=who(ending.leader))
        eased += [(replace(no_duel, leader=seat), not_won) for seat in SEATS]
    tried = {ending}
    for easier, cause in eased:
        if easier not in tried and made_up(easier, _STEPS_FOR_A_CAUSE):
            return cause
        tried.add(easier)
    if any(len(ending.held(seat)) < ending.size for seat in SEATS):
        return fact("ending-no-fill", Rule.FOLLOW)
    return fact("ending-no-tricks", Rule.FOLLOW, cards=Row(strongest_first(ending.gone)))
