"""The referee's forms for Twenty-Nine."""

import streamlit as st

from engine.card_questions import ask
from engine.cards import SUITS, written
from engine.facts import Fact, Team, Who, fact
from engine.fields import Fields
from engine.notation import cards_in
from engine.twenty_nine.auction import MIN_BID
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import PACK, strongest_first, total_points
from engine.twenty_nine.pairs import points_in_play
from engine.twenty_nine.questions.scores import scored
from engine.twenty_nine.scoring import standing
from engine.twenty_nine.teams import PLAYERS, team_of
from engine.words import Voice
from tutorial.score_sheets.twenty_nine import TEAMS, TwentyNineScore
from tutorial.web import choices
from tutorial.web.choices import numbered, one_of
from tutorial.web.markup import coloured_label, heading, paragraph, trouble
from tutorial.web.referee import controls
from tutorial.web.referee.controls import Matters
from tutorial.web.storage import keeper


def _teams(words: Voice) -> dict[int, str]:
    return dict(enumerate((words.word("side-ours"), words.word("side-theirs"))))


def _worded(messages: dict[str, str], words: Voice) -> dict[str, str]:
    return {key: words.word(message) for key, message in messages.items()}


def _score() -> TwentyNineScore:
    return TwentyNineScore(keeper())


class _RefereesVoice(Voice):
    """The engine scores a hand for seat 1, which here stands for whichever team bid."""

    def name_of(self, named: Who | Team) -> Fact:
        seat = named.seat if isinstance(named, Who) else named.seats[0]
        return fact("referee-bidding-team" if team_of(seat) == 1 else "referee-other-team")


def _score_a_hand(words: Voice) -> None:
    options = choices.house_rules(Options, words)
    team = one_of(words.word("referee-bidders"), "bidders", _teams(words))
    kinds = {
        "bid": "referee-a-bid",
        "made": "referee-single-made",
        "failed": "referee-single-failed",
    }
    kind = one_of(words.word("referee-kind"), "kind", _worded(kinds, words))
    keys = _bid_keys(team, options, words) if kind == "bid" else {"single": kind}
    if kind == "bid" and keys["taken"] is None:
        paragraph(words.word("referee-choose-points"), "soft")
        return
    before = _score().standing_before_a_hand(team)
    keys |= {"options": options.changed(), "before": before}
    result, _ = scored(Fields(keys))
    pips = standing(result.change[0])
    headline = words.word("referee-scores", team=_teams(words)[team], pips=pips)
    question = ask(TwentyNine, question="sixes", **keys)
    controls.ruling(headline, question, _RefereesVoice(words.lang, packages=words.packages))
    st.button(
        words.word("sheet-add"),
        "sheet-add",
        type="primary",
        on_click=_enter_hand,
        args=(team, result.change[0]),
        disabled=_score().set_is_over,
    )


def _bid_keys(team: int, options: Options, words: Voice) -> dict[str, object]:
    def asked(label: str, key: str, answers: dict[str, str]) -> str:
        return one_of(words.word(label), key, _worded(answers, words))

    pairs = {"none": "referee-nobody", "own": "referee-with-bidders", "against": "referee-against"}
    doubles = {"none": "q-no", "double": "button-double"}
    doubles |= {"redouble": "button-redouble"} if options.redouble else {}
    bids = numbered(range(MIN_BID, options.max_bid + 1), words)
    keys: dict[str, object] = {
        "bid": one_of(words.word("referee-bid"), "bid", bids),
        "pair": asked("referee-pair", "pair", pairs),
        "double": asked("referee-double", "double", doubles),
    }
    if options.unshown_trump == "void":
        keys["shown"] = asked("referee-shown", "shown", {"true": "q-yes", "false": "q-no"})
    return keys | {"taken": _points_taken(team, points_in_play(options), words)}


def _points_taken(team: int, most: int, words: Voice) -> int | None:
    """As chosen, or else as counted trick by trick."""
    if (total := _score().points_counted) > most:
        trouble(words.word("referee-too-many", points=total, most=most))
    counted = _score().tricks.total(team) if total == most else None
    figures = numbered(range(most + 1), words)
    return choices.maybe_one_of(words.word("referee-taken"), "taken", figures, counted)


def _enter_hand(team: int, change: int) -> None:
    _score().enter_hand(team, change)
    for key in ("kind", "bid", "pair", "double", "shown", "taken"):
        choices.choose(key, None)


def _judge_a_trick(words: Voice) -> None:
    suits = {"": words.word("referee-not-shown")}
    suits |= {suit.value: coloured_label(suit.symbol) for suit in SUITS}
    trump = one_of(words.word("referee-trump"), "trump", suits)
    label = words.word("referee-trick-cards")
    cards = controls.some_cards(label, "trick", strongest_first(PACK), PLAYERS, words)
    if len(cards) < PLAYERS:
        return
    question = ask(TwentyNine, question="trick", cards=written(cards), trump=trump or None)
    (best,) = cards_in(question.right[0])
    controls.ruling(words.word("referee-takes", card=best), question, words)
    with st.container(horizontal=True):
        for team, name in _teams(words).items():
            label, points = words.word("referee-count-for", team=name), total_points(cards)
            st.button(
                label, f"count-{team}", type="primary", on_click=_enter_trick, args=(team, points)
            )


def _enter_trick(team: int, points: int) -> None:
    _score().tricks.enter(team, points)
    choices.choose("trick", ())
    choices.choose("taken", None)


def score_sheet(words: Voice) -> None:
    heading(words.word("sheet"), 2)
    score = _score()
    if score.tricks.sheet.entries:
        ours, theirs = map(score.tricks.total, TEAMS)
        paragraph(words.word("sheet-this-hand", ours=ours, theirs=theirs), "announced")
    entries = score.sixes.sheet.entries
    columns = [
        [words.say(standing(change)) if column == team else "" for column, change in entries]
        for team in TEAMS
    ]
    totals = [words.say(standing(score.standing(team))) for team in TEAMS]
    controls.sheet_table(list(_teams(words).values()), columns, totals, words)
    for team in TEAMS:
        if (total := score.sixes.total(team)) != score.standing(team):
            paragraph(words.word("sheet-stops-at-six", total=standing(total)))
    if score.set_is_over:
        paragraph(words.word("sheet-set-over"), "announced")
    controls.sheet_buttons(score, words)


MATTERS: Matters = {
    "hand": (fact("referee-score-hand"), _score_a_hand),
    "trick": (fact("referee-who-took"), _judge_a_trick),
}
