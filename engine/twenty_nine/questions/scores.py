"""Questions about a hand of Twenty-Nine that is given by its figures. Seat 1 is the bidder."""

from dataclasses import replace

from engine.cards import SUITS
from engine.facts import Facts, fact
from engine.fields import Fields
from engine.questions import Question, choice, flag, number
from engine.results import Score
from engine.twenty_nine import scoring
from engine.twenty_nine.moves import Play
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import PACK
from engine.twenty_nine.pairs import all_points, target
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.scoring import SET, standing
from engine.twenty_nine.state import Result, Table, Trick
from engine.twenty_nine.teams import PLAYERS

_PAIR_SEATS = {"none": 0, "own": 1, "partner": 3, "against": 2}
_CALLS = ("none", "double", "redouble", "set")


def _contract(fields: Fields, options: Options) -> tuple[Table, Facts]:
    bid = fields.number("bid", options.min_bid, options.min_bid, options.max_bid)
    pair = fields.choice("pair", "none", _PAIR_SEATS)
    table = Table(options, PLAYERS, (0, 0), 0, bids=((1, bid),), pair=_PAIR_SEATS[pair])
    if not table.pair:
        return table, (fact("q-t-your-bid", bid=bid),)
    held = fact("q-t-your-bid", bid=bid), fact("q-t-pair-with", holder=pair)
    counts = (fact("q-t-pair-counts"),) if options.pair == "shown" else ()
    limits = options.described("pair_limits", "min_bid") if options.pair_limits else ()
    return table, (*limits, *held, *counts)


def scored(fields: Fields, options: Options) -> tuple[Result, Facts]:
    """The result of the hand that the keys describe, and the keys in words."""
    before = fields.number("before", 0, 1 - SET, SET - 1)
    table, givens = _contract(fields, options)
    taken = fields.number("taken", 0, 0, all_points(table))
    double = fields.choice("double", "none", _CALLS)
    shown, single = flag(fields, "shown", True), fields.choice("single", "", ("made", "failed"))
    if double == "redouble" and not options.redouble:
        fields.complain("double", fact("t-no-redouble-here", now=""))
    if double == "set" and not options.plays(Rule.SET_CALL):
        fields.complain("double", fact("t-no-set-call-here", now=""))
    table = replace(table, sixes=(before, 0))
    if single:
        result = scoring.single(replace(table, single=1), single == "made")
        return result, (fact("q-t-your-single", outcome=single),)
    table = replace(
        table,
        trump=SUITS[0] if shown else None,
        doubler=0 if double == "none" else 2,
        redoubler=1 if double in _CALLS[2:] else 0,
        set_caller=2 if double == "set" else 0,
        tricks=tuple(
            Trick((), Play(seat, PACK[0]), points)
            for seat, points in ((1, taken), (2, all_points(table) - taken))
        ),
    )
    givens += (fact("q-t-doubled", call=double),) if table.doubler else ()
    givens += () if shown else (*options.described("unshown_trump"), fact("q-t-never-shown"))
    if shown and options.unshown_trump == "void" and not (table.pair or options.open_trump):
        givens += (fact("q-t-was-shown"),)
    givens += options.described("last_trick_point")
    return scoring.played_out(table), (*givens, fact("q-t-taken", n=taken))


def _key(pips: int) -> str:
    return f"{abs(pips)}-{'red' if pips > 0 else 'black'}" if pips else "0"


def _changes(options: Options) -> list[int]:
    most = [scoring.SET_CALLED] if options.plays(Rule.SET_CALL) else []
    gains = [*most, *range(scoring.REDOUBLED, 0, -1)]
    return [*gains, 0, *(-pips for pips in reversed(gains))]


def target_of(fields: Fields, options: Options) -> Question:
    table, givens = _contract(fields, options)
    score = Score(lines=tuple(scoring.target_lines(table)))
    return number(fact("q-t-target"), target(table), givens=givens, score=score)


def change_of(fields: Fields, options: Options) -> Question:
    result, givens = scored(fields, options)
    answers = {_key(pips): standing(pips) for pips in _changes(options)}
    return choice(fact("q-t-sixes"), answers, _key(result.change[0]), givens=givens, score=result)


def _with_the_score_so_far(fields: Fields, options: Options) -> tuple[Result, Facts, int]:
    result, givens = scored(fields, options)
    before = fields.number("before", 0, 1 - SET, SET - 1)
    return result, (fact("q-t-before", pips=standing(before)), *givens), before


def standing_after(fields: Fields, options: Options) -> Question:
    result, givens, before = _with_the_score_so_far(fields, options)
    near = (before + change for change in _changes(options) if abs(before + change) <= SET)
    answers = {_key(pips): standing(pips) for pips in near}
    return choice(fact("q-t-standing"), answers, _key(result.sixes[0]), givens=givens, score=result)


def set_after(fields: Fields, options: Options) -> Question:
    result, givens, _ = _with_the_score_so_far(fields, options)
    answers = {"won": fact("q-t-set-won"), "lost": fact("q-t-set-lost"), "on": fact("q-t-set-on")}
    answer = {1: "won", 2: "lost", None: "on"}[result.set_winner]
    reasons = () if result.set_winner else (fact("q-t-set-not-yet", Rule.SET, pips=SET),)
    return choice(fact("q-t-set"), answers, answer, givens=givens, score=result, reasons=reasons)
