"""The referee's forms for Twenty-Nine."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from engine.card_questions import ask
from engine.cards import SUITS, written
from engine.facts import Fact, Team, Who, fact
from engine.fields import Fields
from engine.notation import cards_in
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import PACK, strongest_first, total_points
from engine.twenty_nine.pairs import points_in_play
from engine.twenty_nine.questions.scores import scored
from engine.twenty_nine.scoring import standing
from engine.twenty_nine.teams import PLAYERS, team_of
from engine.words import Voice
from tutorial.pages.forms import Asking, Form, numbered
from tutorial.pages.referee import controls
from tutorial.pages.referee.controls import Matters
from tutorial.progress.my_table import my_table
from tutorial.score_sheets.twenty_nine import TEAMS, TwentyNineScore
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, button

_KINDS = {"bid": "referee-a-bid", "made": "referee-single-made", "failed": "referee-single-failed"}
_PAIRS = {"none": "referee-nobody", "own": "referee-with-bidders", "against": "referee-against"}


def _teams(words: Voice) -> dict[int, str]:
    return dict(enumerate((words.word("side-ours"), words.word("side-theirs"))))


def _asked(form: Form, label: str, key: str, answers: dict[str, str]) -> Asking[str]:
    worded = {answer: form.words.word(message) for answer, message in answers.items()}
    return form.one_of(form.words.word(label), key, worded)


class _RefereesVoice(Voice):
    """The engine scores a hand for seat 1, which here stands for whichever team bid."""

    def name_of(self, named: Who | Team) -> Fact:
        seat = named.seat if isinstance(named, Who) else named.seats[0]
        return fact("referee-bidding-team" if team_of(seat) == 1 else "referee-other-team")


def _score_a_hand(form: Form) -> Iterator[Block]:
    words, score = form.words, TwentyNineScore(form.visit.keeper)
    options = yield from form.house_rules(
        cast(Options, my_table(form.visit.keeper.record, "twenty-nine"))
    )
    team = yield from form.one_of(words.word("referee-bidders"), "bidders", _teams(words))
    kind = yield from _asked(form, "referee-kind", "kind", _KINDS)
    keys: dict[str, object] = {"single": kind}
    if kind == "bid" and (keys := (yield from _bid_keys(form, team, options)))["taken"] is None:
        yield blocks.text(words.word("referee-choose-points"), "soft")
        return
    keys |= {"options": options.changed(), "before": score.standing_before_a_hand(team)}
    change = scored(Fields(keys), options)[0].change[0]
    headline = words.word("referee-scores", team=_teams(words)[team], pips=standing(change))
    question, referee = ask(TwentyNine, question="sixes", **keys), _RefereesVoice
    yield from controls.ruling(headline, question, referee(words.lang, packages=words.packages))

    def enter() -> None:
        score.enter_hand(team, change)
        form.forget("kind", "bid", "pair", "double", "shown", "taken")

    if not score.set_is_over:
        form.visit.offer("sheet-add", enter)
    yield button(words.word("sheet-add"), "sheet-add", "main", not score.set_is_over)


def _bid_keys(form: Form, team: int, options: Options) -> Asking[dict[str, object]]:
    doubles = {"none": "q-no", "double": "button-double"}
    doubles |= {"redouble": "button-redouble"} if options.redouble else {}
    bids = numbered(range(options.min_bid, options.max_bid + 1), form.words)
    keys: dict[str, object] = {}
    keys["bid"] = yield from form.one_of(form.words.word("referee-bid"), "bid", bids)
    keys["pair"] = yield from _asked(form, "referee-pair", "pair", _PAIRS)
    keys["double"] = yield from _asked(form, "referee-double", "double", doubles)
    if options.unshown_trump == "void":
        answers = {"true": "q-yes", "false": "q-no"}
        keys["shown"] = yield from _asked(form, "referee-shown", "shown", answers)
    keys["taken"] = yield from _points_taken(form, team, points_in_play(options))
    return keys


def _points_taken(form: Form, team: int, most: int) -> Asking[int | None]:
    """As chosen, or else as counted trick by trick."""
    words, score = form.words, TwentyNineScore(form.visit.keeper)
    if (total := score.points_counted) > most:
        yield blocks.trouble(words.word("referee-too-many", points=total, most=most))
    counted = score.tricks.total(team) if total == most else None
    figures: dict[int | None, str] = {points: words.number(points) for points in range(most + 1)}
    block, taken = form.choice(words.word("referee-taken"), "taken", figures, counted)
    yield block
    return taken if taken in figures else None


def _judge_a_trick(form: Form) -> Iterator[Block]:
    visit, words = form.visit, form.words
    suits = {"": words.word("referee-not-shown")} | {suit.value: suit.symbol for suit in SUITS}
    block, trump = form.choice(words.word("referee-trump"), "trump", suits, "", "pills suits")
    yield block
    label = words.word("referee-trick-cards")
    cards = yield from controls.some_cards(form, label, "trick", strongest_first(PACK), PLAYERS)
    if len(cards) < PLAYERS:
        return
    question = ask(TwentyNine, question="trick", cards=written(cards), trump=trump or None)
    (best,) = cards_in(question.right[0])
    yield from controls.ruling(words.word("referee-takes", card=best), question, words)

    def count(team: int) -> None:
        TwentyNineScore(visit.keeper).tricks.enter(team, total_points(cards))
        form.forget("trick", "taken")

    counting = (
        button(
            words.word("referee-count-for", team=name),
            visit.offer(f"count-{team + 1}", partial(count, team)),
            "main",
        )
        for team, name in _teams(words).items()
    )
    yield blocks.group("across", counting)


def score_sheet(form: Form) -> Iterator[Block]:
    words, score = form.words, TwentyNineScore(form.visit.keeper)
    if not score.tricks.is_blank:
        ours, theirs = map(score.tricks.total, TEAMS)
        yield blocks.text(words.word("sheet-this-hand", ours=ours, theirs=theirs), "announced")
    rows = [
        [words.say(standing(change)) if column == team else "" for team in TEAMS]
        for column, change in score.sixes.sheet.entries
    ]
    totals = [words.say(standing(score.standing(team))) for team in TEAMS]
    yield controls.sheet(list(_teams(words).values()), rows, totals, words)
    for team in TEAMS:
        if (total := score.sixes.total(team)) != score.standing(team):
            yield blocks.text(words.word("sheet-stops-at-six", total=standing(total)))
    if score.set_is_over:
        yield blocks.text(words.word("sheet-set-over"), "announced")
    yield controls.sheet_buttons(form, score)


MATTERS: Matters = {
    "hand": (fact("referee-score-hand"), _score_a_hand),
    "trick": (fact("referee-who-took"), _judge_a_trick),
}
