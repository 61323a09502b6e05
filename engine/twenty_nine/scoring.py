"""How a hand ends, and how the sixes move."""

from functools import lru_cache

from engine.cards import Rank, of_suit
from engine.facts import Fact, fact
from engine.twenty_nine.pack import HAND_SIZE, total_points
from engine.twenty_nine.pairs import PAIR_SHIFT, all_points, pair_rule, target
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.singles import catch
from engine.twenty_nine.state import Outcome, Result, State, Table
from engine.twenty_nine.teams import opponents_of, side, team_of, who

SET = 6
DOUBLED = 2
REDOUBLED = 4
SET_CALLED = 6
ALL_OR_NOTHING = 2
SINGLE = 3


@lru_cache(typed=True)
def standing(count: int) -> Fact:
    """One team's score, in pips."""
    if count > 0:
        return fact("t-red", pips=count)
    return fact("t-black", pips=-count) if count else fact("t-level")


def shown_on_sixes(count: int) -> int:
    return max(-SET, min(SET, count))


def ends_the_set(count: int) -> bool:
    return abs(count) >= SET


def stake(table: Table) -> int:
    """The pips that the calls so far have put on the bid."""
    if table.redoubler:
        return SET_CALLED if table.set_caller else REDOUBLED
    return DOUBLED if table.doubler else 1


def all_passed(table: Table) -> Result:
    if table.dealer not in table.passed:
        return void(table, fact("t-void-duel", Rule.DUEL, Rule.ALL_PASS))
    return void(table, fact("t-void-all-pass", Rule.ALL_PASS))


def redeal_reason(state: State) -> Fact | None:
    table = state.table
    if not table.options.redeal:
        return None
    for seat, hand in enumerate(state.dealt, 1):
        if sum(card.rank is Rank.JACK for card in hand) == 4:
            return fact("t-void-jacks", Rule.REDEAL, seat=who(seat))
    if not total_points(state.dealt[table.first_player - 1]):
        return fact("t-void-no-points", Rule.REDEAL, seat=who(table.first_player))
    opponents = opponents_of(table.bidder)
    if state.trump and not any(of_suit(state.dealt[seat - 1], state.trump) for seat in opponents):
        return fact("t-void-no-trump", Rule.REDEAL, team=side(opponents[0]))
    return None


def void(table: Table, reason: Fact) -> Result:
    return _result(table, 0, [reason, fact("t-score-void", Rule.SIXES)])


def held_single(table: Table) -> Result:
    if caught := catch(table.opened, table.single):
        card, seat, higher = caught
        reason = fact("t-score-caught", Rule.SINGLE_CAUGHT, card=card, seat=who(seat), by=higher)
    else:
        reason = fact("t-score-uncaught", Rule.SINGLE_CAUGHT, seat=who(table.single))
    return single(table, not caught, reason)


def played_single(table: Table) -> Result:
    best, number = table.tricks[-1].best, len(table.tricks)
    if best.seat == table.single:
        reason = fact("t-score-every-trick", Rule.SINGLE_CAUGHT, tricks=HAND_SIZE)
        return single(table, True, reason)
    reason = fact(
        "t-score-trick-lost", Rule.SINGLE_CAUGHT, seat=who(best.seat), card=best.card, trick=number
    )
    return single(table, False, reason)


def single(table: Table, made: bool, *reasons: Fact) -> Result:
    pips = SINGLE if made else -SINGLE
    if made:
        verdict = fact("t-score-single-made", Rule.SCORE_SINGLE, pips=standing(pips))
    else:
        verdict = fact("t-score-single-failed", Rule.SCORE_SINGLE, pips=standing(pips))
    called = fact("t-score-single", Rule.SINGLE, seat=who(table.single))
    return _result(table, pips, [called, *reasons, verdict])


def played_out(table: Table) -> Result:
    if not table.trump_is_shown and table.options.unshown_trump == "void":
        return void(table, fact("t-void-unshown", Rule.HIDDEN))
    taken = table.points[team_of(table.bidder) - 1]
    took_all = taken == all_points(table)
    sign = 1 if took_all or taken >= target(table) else -1
    lines = [*target_lines(table)]
    lines.append(fact("t-score-taken", Rule.POINTS, team=side(table.bidder), points=taken))
    if sign < 0:
        short = target(table) - taken
        lines.append(fact("t-score-failed", Rule.SCORE, short=short, pips=standing(-1)))
    elif taken >= target(table):
        lines.append(fact("t-score-made", Rule.SCORE, pips=standing(1)))
    raised = _raised_stakes(table, sign, took_all, took_none=taken == 0)
    lines += [line for _, line in raised]
    pips = sign * max((worth for worth, _ in raised), default=1)
    if raised:
        lines.append(fact("t-score-largest", Rule.SCORE_LARGEST, pips=standing(pips)))
    return _result(table, pips, lines)


def target_lines(table: Table) -> list[Fact]:
    lines = [fact("t-score-bid", Rule.BID, seat=who(table.bidder), bid=table.bid)]
    if table.pair:
        rule, seat, shift = pair_rule(table), who(table.pair), target(table) - table.bid
        if abs(shift) == PAIR_SHIFT:
            lines.append(fact("t-score-pair", rule, seat=seat, shift=shift))
        else:
            lines.append(fact("t-score-pair-limited", rule, seat=seat, shift=shift))
    return [*lines, fact("t-score-target", Rule.SCORE, target=target(table))]


def _raised_stakes(
    table: Table, sign: int, took_all: bool, took_none: bool
) -> list[tuple[int, Fact]]:
    raised = []
    if table.set_caller:
        pips = standing(sign * SET_CALLED)
        raised.append((SET_CALLED, fact("t-score-set-called", Rule.SET_CALL, pips=pips)))
    elif table.redoubler:
        pips = standing(sign * REDOUBLED)
        raised.append((REDOUBLED, fact("t-score-redoubled", Rule.REDOUBLE, pips=pips)))
    elif table.doubler:
        pips = standing(sign * DOUBLED)
        raised.append((DOUBLED, fact("t-score-doubled", Rule.SCORE_DOUBLE, pips=pips)))
    pips = standing(sign * ALL_OR_NOTHING)
    if took_all:
        raised.append((ALL_OR_NOTHING, fact("t-score-all", Rule.SCORE_ALL, pips=pips)))
    if took_none:
        raised.append((ALL_OR_NOTHING, fact("t-score-none", Rule.SCORE_NONE, pips=pips)))
    return raised


def _sixes_lines(team: int, before: int, pips: int, now: int) -> list[Fact]:
    was, is_now, total = standing(before), standing(now), before + pips
    if total == now:
        return [fact("t-score-sixes", Rule.SIXES, team=side(team), was=was, now=is_now)]
    return [
        fact("t-score-past-six", Rule.SIXES, was=was, pips=standing(pips), total=standing(total)),
        fact("t-score-stops-at-six", Rule.SIXES, team=side(team), was=was, now=is_now),
    ]


def _result(table: Table, pips: int, lines: list[Fact]) -> Result:
    declarer = table.single or table.bidder
    team = team_of(declarer)
    change = tuple(pips if other == team else 0 for other in (1, 2))
    sixes = tuple(shown_on_sixes(a + b) for a, b in zip(table.sixes, change, strict=True))
    before, now = table.sixes[team - 1], sixes[team - 1]
    if pips:
        lines += _sixes_lines(team, before, pips, now)
    set_winner = (team if now > 0 else 3 - team) if ends_the_set(now) else None
    if set_winner:
        lines.append(fact("t-score-set", Rule.SET, team=side(set_winner), pips=standing(now)))
    return Result(
        outcome=Outcome.MADE if pips > 0 else Outcome.FAILED if pips else Outcome.VOID,
        declarer=declarer or None,
        target=target(table) if table.bids and not table.single else None,
        points=table.points,
        change=change,
        sixes=sixes,
        set_winner=set_winner,
        lines=tuple(lines),
    )
