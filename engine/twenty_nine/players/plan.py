"""How a hand stands for one seat: what each team needs, where that can come from, and what the
bidding and the play suggest."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from engine.cards import Cards, Suit, of_suit, without
from engine.comparing import per_cent
from engine.facts import Detail, Fact, Facts, fact
from engine.moves import Move
from engine.twenty_nine.goals import declares, points_to_make
from engine.twenty_nine.kernels import tracing
from engine.twenty_nine.kernels.bitboard import NO_TRUMP
from engine.twenty_nine.kernels.encoding import cards_in, mask
from engine.twenty_nine.kernels.masks import worth
from engine.twenty_nine.pairs import all_points, pair_cards
from engine.twenty_nine.players.causes import card_of
from engine.twenty_nine.players.memory import may_hold, still_out
from engine.twenty_nine.players.trial import HandTrial
from engine.twenty_nine.proving.hidden_cards import plays_so_far
from engine.twenty_nine.teams import SEATS, side, team_of, who
from engine.twenty_nine.view import View

_LIKELY = 0.6
_LIKELIEST_SUIT = 0.4


def plan(trial: HandTrial, move: Move) -> Facts:
    """With this move, in the play of a bid."""
    ours, theirs = _needs(trial.view)
    standing = _standing(trial.view, ours, theirs)
    if ours <= 0 or theirs <= 0:
        return standing, *_if_a_pair(trial.view)
    return (standing, *_sources(trial, move), *_suggested(trial))


def _pair(view: View) -> int:
    """The seat whose pair is known to count."""
    holds_it = (
        view.trump and pair_cards(view.trump) and not without(pair_cards(view.trump), _dealt(view))
    )
    return view.table.pair or (view.seat if holds_it and view.table.options.pair == "dealt" else 0)


def _if_a_pair(view: View) -> Facts:
    """A pair that is not known of may yet move the target."""
    table = view.table
    is_settled = (
        _pair(view) or view.trump is Suit.NONE or (table.trump and table.options.pair == "dealt")
    )
    return () if is_settled else (fact("plan-t-unless-a-pair"),)


def _dealt(view: View) -> Cards:
    return (
        *view.all_cards,
        *(play.card for play in plays_so_far(view.table) if play.seat == view.seat),
    )


def _needs(view: View) -> tuple[int, int]:
    table, team = view.table, team_of(view.table.bidder) - 1
    target = points_to_make(table, _pair(view))
    to_make = target - table.points[team]
    to_beat = all_points(table) + 1 - target - table.points[1 - team]
    return (to_make, to_beat) if declares(table, view.seat) else (to_beat, to_make)


def _standing(view: View, ours: int, theirs: int) -> Fact:
    table = view.table
    target = points_to_make(table, _pair(view))
    is_moved = target != points_to_make(table, 0)
    aim = fact("plan-t-target-with-pair" if is_moved else "plan-t-target", target=target)
    if ours <= 0 or theirs <= 0:
        is_made = (ours <= 0) == declares(table, view.seat)
        return fact(
            "plan-t-reached" if is_made else "plan-t-out-of-reach", aim=aim, team=side(table.bidder)
        )
    message = "plan-t-to-make" if declares(table, view.seat) else "plan-t-to-beat"
    return fact(message, aim=aim, ours=ours, theirs=theirs)


def _sources(trial: HandTrial, move: Move) -> Iterator[Fact]:
    lines, me = trial.lines(move), trial.view.seat - 1
    takers: Counter[int] = Counter()
    ruffs: Counter[int] = Counter()
    points: Counter[int] = Counter()
    for line in lines:
        own = [trick for trick in line.tricks if trick[tracing.TAKER] == me]
        takers.update(trick[me] for trick in own if trick[me] & trick[tracing.LED])
        ruffs.update({trick[tracing.LED] for trick in own if not trick[me] & trick[tracing.LED]})
        for trick in line.tricks:
            points[trick[tracing.TAKER]] += worth(sum(trick[: tracing.LED]))
    cards = cards_in(sum(card for card, times in takers.items() if times >= _LIKELY * len(lines)))
    suits = [
        card_of(suit).suit for suit, times in ruffs.most_common(1) if times >= _LIKELY * len(lines)
    ]
    mine, partners = (round(points[seat] / len(lines)) for seat in (me, me ^ 2))
    means: tuple[Detail, ...] = (*cards, *(fact("plan-t-by-trumping", suit=suit) for suit in suits))
    if means:
        yield fact("plan-t-sources", means=means, mine=mine, partners=partners)
    else:
        yield fact("plan-t-sources-unsure", mine=mine, partners=partners)


def _suggested(trial: HandTrial) -> Iterator[Fact]:
    view, deals = trial.view, trial.deals
    if view.trump is None:
        ((trump, times),) = Counter(deal.trump for deal in deals).most_common(1)
        if trump != NO_TRUMP and times >= _LIKELIEST_SUIT * len(deals):
            yield fact(
                "plan-t-likely-trump", suit=card_of(trump).suit, chance=per_cent(times / len(deals))
            )
    elif out := of_suit(still_out(view), view.trump):
        top = out[-1 if view.reverse else 0]
        if top == view.table.seventh:
            return
        chances = {
            seat: fmean(deal.hands[seat - 1] & mask([top]) != 0 for deal in deals) for seat in SEATS
        }
        if chances[seat := max(SEATS, key=chances.__getitem__)] >= _LIKELY:
            is_sure = [other for other, cards in may_hold(view).items() if top in cards] == [seat]
            message = "plan-t-sure-holder" if is_sure else "plan-t-likely-holder"
            yield fact(message, card=top, seat=who(seat), chance=per_cent(chances[seat]))
