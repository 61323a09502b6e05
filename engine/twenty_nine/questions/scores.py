"""Questions about a hand of Twenty-Nine that is given by its figures. Seat 1 is the bidder."""

from dataclasses import replace

from engine.cards import SUITS
from engine.facts import Facts, fact
from engine.fields import Fields
from engine.questions import Question, choice, flag, number
from engine.results import Score
from engine.twenty_nine import scoring
from engine.twenty_nine.auction import MIN_BID
from engine.twenty_nine.moves import Play
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import PACK
from engine.twenty_nine.pairs import all_points, target
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.scoring import SET, standing
from engine.twenty_nine.state import Result, Table, Trick
from engine.twenty_nine.teams import PLAYERS

_PAIR_SEATS = {"none": 0, "own": 1, "partner": 3, "against": 2}
_CHANGES = (4, 3, 2, 1, 0, -1, -2, -3, -4)


def _contract(fields: Fields, options: Options) -> tuple[Table, Facts]:
    bid = fields.number("bid", MIN_BID, MIN_BID, options.max_bid)
    pair = fields.choice("pair", "none", _PAIR_SEATS)
    table = Table(options, PLAYERS, (0, 0), 0, bids=((1, bid),), pair=_PAIR_SEATS[pair])
    held = (fact("q-t-pair-with", holder=pair),) if table.pair else ()
    return table, (fact("q-t-your-bid", bid=bid), *held)


def scored(fields: Fields) -> tuple[Result, Facts]:
    """The result of the hand that the keys describe, and the keys in words."""
    options = Options.read_nested(fields)
    before = fields.number("before", 0, 1 - SET, SET - 1)
    table, givens = _contract(fields, options)
    taken = fields.number("taken", 0, 0, all_points(table))
    double = fields.choice("double", "none", ("none", "double", "redouble"))
    shown, single = flag(fields, "shown", True), fields.choice("single", "", ("made", "failed"))
    if double == "redouble" and not options.redouble:
        fields.complain("double", fact("t-no-redouble-here", now=""))
    table = replace(table, sixes=(before, 0))
    if single:
        result = scoring.single(replace(table, single=1), single == "made")
        return result, (*options.described(), fact("q-t-your-single", outcome=single))
    table = replace(
        table,
        trump=SUITS[0] if shown else None,
        doubler=0 if double == "none" else 2,
        redoubler=1 if double == "redouble" else 0,
        tricks=tuple(
            Trick((), Play(seat, PACK[0]), points)
            for seat, points in ((1, taken), (2, all_points(table) - taken))
        ),
    )
    givens += (fact("q-t-doubled", call=double),) if table.doubler else ()
    givens += () if shown else (fact("q-t-never-shown"),)
    return scoring.played_out(table), (*options.described(), *givens, fact("q-t-taken", n=taken))


def _key(pips: int) -> str:
    return f"{abs(pips)}-{'red' if pips > 0 else 'black'}" if pips else "0"


def target_of(fields: Fields) -> Question:
    options = Options.read_nested(fields)
    table, givens = _contract(fields, options)
    score = Score(lines=tuple(scoring.target_lines(table)))
    givens = (*options.described(), *givens)
    return number(fact("q-t-target"), target(table), givens=givens, score=score)


def change_of(fields: Fields) -> Question:
    result, givens = scored(fields)
    options = {_key(pips): standing(pips) for pips in _CHANGES}
    return choice(fact("q-t-sixes"), options, _key(result.change[0]), givens=givens, score=result)


def _with_the_score_so_far(fields: Fields) -> tuple[Result, Facts, int]:
    result, givens = scored(fields)
    before = fields.number("before", 0, 1 - SET, SET - 1)
    return result, (fact("q-t-before", pips=standing(before)), *givens), before


def standing_after(fields: Fields) -> Question:
    result, givens, before = _with_the_score_so_far(fields)
    near = (before + change for change in _CHANGES if abs(before + change) <= SET)
    options = {_key(pips): standing(pips) for pips in near}
    return choice(fact("q-t-standing"), options, _key(result.sixes[0]), givens=givens, score=result)


def set_after(fields: Fields) -> Question:
    result, givens, _ = _with_the_score_so_far(fields)
    options = {"won": fact("q-t-set-won"), "lost": fact("q-t-set-lost"), "on": fact("q-t-set-on")}
    answer = {1: "won", 2: "lost", None: "on"}[result.set_winner]
    reasons = () if result.set_winner else (fact("q-t-set-not-yet", Rule.SET, pips=SET),)
    return choice(fact("q-t-set"), options, answer, givens=givens, score=result, reasons=reasons)
