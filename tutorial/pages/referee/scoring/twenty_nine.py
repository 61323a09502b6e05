"""Scoring a hand of Twenty-Nine: whose bid, how it went, and onto the sheet."""

from collections.abc import Iterator
from dataclasses import replace

from engine.facts import Fact, Team, Who, fact
from engine.twenty_nine.options import Options
from engine.twenty_nine.pairs import points_in_play
from engine.twenty_nine.questions import disputes
from engine.twenty_nine.questions.disputes import Hand
from engine.twenty_nine.scoring import standing
from engine.twenty_nine.teams import team_of
from engine.words import Voice
from tutorial.pages.forms import Asking, Form, numbered
from tutorial.pages.referee.picking import answer
from tutorial.pages.referee.rulings import brief_ruling, rule_links
from tutorial.pages.referee.scoring.sheet import sheet_buttons
from tutorial.score_sheets.twenty_nine import TEAMS, TwentyNineScore
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, button

GAME = "twenty-nine"
_OF_ONE_HAND = ("bidders", "outcome", "rare", "double", "ending", "bid", "taken", "pair")
_OUTCOMES = {
    "made": "referee-made",
    "failed": "referee-failed",
    "count": "referee-count",
    "rare": "referee-rare",
}
_RARE = {
    "all": "referee-took-all",
    "none": "referee-took-none",
    "single-made": "referee-single-made",
    "single-failed": "referee-single-failed",
}
_CALLS = {
    "none": "q-no",
    "double": "button-double",
    "redouble": "button-redouble",
    "set": "referee-set-call",
}
_ENDINGS = {"shown": "referee-was-shown", "hidden": "referee-never-shown", "none": "referee-none"}
_PAIRS = {"none": "referee-nobody", "own": "referee-with-bidders", "against": "referee-against"}


class _RefereesVoice(Voice):
    """The engine scores a hand for seat 1, which here stands for whichever team bid."""

    def name_of(self, named: Who | Team) -> Fact:
        seat = named.seat if isinstance(named, Who) else named.seats[0]
        return fact("referee-bidding-team" if team_of(seat) == 1 else "referee-other-team")


def team_names(words: Voice) -> dict[int, str]:
    return dict(enumerate((words.word("side-ours"), words.word("side-theirs"))))


def pips_for(team: int, pips: int, words: Voice) -> str:
    return words.word("referee-scores", team=team_names(words)[team], pips=standing(pips))


def end_the_hand(form: Form, team: int, change: int) -> None:
    TwentyNineScore(form.visit.keeper).enter_hand(team, change)
    form.forget(*_OF_ONE_HAND)


def keep_score(form: Form, options: Options) -> Iterator[Block]:
    words, score = form.words, TwentyNineScore(form.visit.keeper)
    now = " · ".join(pips_for(team, score.standing(team), words) for team in TEAMS)
    yield blocks.text(now, "standing announced")
    if score.set_is_over:
        yield blocks.good_news(words.word("sheet-set-over"))
    else:
        yield blocks.group("panel matter", _a_hand(form, options, score))
    yield from _sheet(form, options, score)


def _a_hand(form: Form, options: Options, score: TwentyNineScore) -> Iterator[Block]:
    """No team is chosen beforehand, since a score in the wrong column is easily missed."""
    words = form.words
    block, team = form.choice(words.word("referee-bidders"), "bidders", team_names(words), -1)
    yield block
    outcomes = {name: words.word(message) for name, message in _OUTCOMES.items()}
    usual = "count" if score.points_counted == points_in_play(options) else ""
    block, outcome = form.choice(words.word("referee-outcome"), "outcome", outcomes, usual)
    yield block
    if not outcome or not (hand := (yield from _how_it_went(form, options, outcome, team))):
        return
    if team not in TEAMS:
        yield blocks.text(words.word("referee-choose-team"), "soft announced")
        return
    result = disputes.score_of(options, hand, score.standing(team))
    change = result.change[0]
    enter = form.visit.offer("sheet-add", lambda: end_the_hand(form, team, change))
    headline = pips_for(team, change, words) if change else words.word("referee-void")
    yield from brief_ruling(headline, (), words, [button(words.word("sheet-add"), enter, "main")])
    yield blocks.figures(result.rows(_RefereesVoice(words.lang, packages=words.packages)))
    yield from rule_links(result.rules, words)


def _how_it_went(form: Form, options: Options, outcome: str, team: int) -> Asking[Hand | None]:
    if outcome == "rare":
        outcome = yield from answer(form, "referee-which-rare", "rare", _RARE)
        if outcome.startswith("single-"):
            return Hand(outcome)
    by_figures = outcome == "count"
    calls = {call: _CALLS[call] for call in disputes.calls(options)}
    double = yield from answer(form, "referee-double", "double", calls)
    endings = {name: _ENDINGS[name] for name in disputes.trump_endings(options, by_figures)}
    endings |= {"shown": "referee-a-suit"} if options.open_trump else {}
    trump, pair = (yield from answer(form, "referee-trump", "ending", endings)), "none"
    if by_figures and disputes.pair_can_count(options, trump):
        label = "referee-pair-shown" if options.pair == "shown" else "referee-pair"
        pair = yield from answer(form, label, "pair", _PAIRS)
    hand = Hand(outcome, double, trump, pair=pair)
    # The points come last, so that the ruling never hides a question that is still to answer.
    return (yield from _with_figures(form, options, hand, team)) if by_figures else hand


def _with_figures(form: Form, options: Options, hand: Hand, team: int) -> Asking[Hand | None]:
    """The points are as chosen, or else as counted trick by trick."""
    words, score, most = form.words, TwentyNineScore(form.visit.keeper), points_in_play(options)
    bids = numbered(range(options.min_bid, options.max_bid + 1), words)
    bid = yield from form.one_of(words.word("referee-bid"), "bid", bids)
    counted = score.tricks.total(team) if score.points_counted == most and team in TEAMS else -1
    points = numbered(range(most + 1), words)
    block, taken = form.choice(words.word("referee-taken"), "taken", points, counted)
    yield block
    return replace(hand, bid=bid, taken=taken) if taken in points else None


def tricks_so_far(form: Form, options: Options) -> Iterator[Block]:
    words, score, most = form.words, TwentyNineScore(form.visit.keeper), points_in_play(options)
    if not score.tricks.is_blank:
        ours, theirs = map(score.tricks.total, TEAMS)
        yield blocks.text(words.word("sheet-this-hand", ours=ours, theirs=theirs), "announced")
    if score.points_counted > most:
        yield blocks.trouble(words.word("referee-too-many", points=score.points_counted, most=most))


def _sheet(form: Form, options: Options, score: TwentyNineScore) -> Iterator[Block]:
    words = form.words
    yield from tricks_so_far(form, options)
    rows = [
        [words.number(number), *(words.say(standing(change)) * (column == t) for t in TEAMS)]
        for number, (column, change) in enumerate(score.sixes.sheet.entries, 1)
    ]
    totals = [words.say(standing(score.standing(team))) for team in TEAMS]
    heads = ["", *team_names(words).values()]
    yield blocks.sheet([heads, *rows, [words.word("sheet-total"), *totals]])
    for team in TEAMS:
        if (total := score.sixes.total(team)) != score.standing(team):
            yield blocks.text(words.word("sheet-stops-at-six", total=standing(total)))
    label = words.word("sheet-undo" if score.tricks.is_blank else "sheet-undo-trick")
    yield sheet_buttons(form, score, label, score.undo, _OF_ONE_HAND)
