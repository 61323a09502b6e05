import json
from random import Random

import pytest

from engine.catalogue import GAMES, game_of_rule
from engine.questions import Form
from engine.words import LANGUAGES
from tutorial.learning import activities, final_test
from tutorial.learning.activities import REVIEW, Drilling, Studying, drill_titles
from tutorial.learning.final_test import TEST_LENGTH
from tutorial.learning.runner import Phase
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import now

RULES = [(game, str(rule)) for game, kind in GAMES.items() for rule in kind.rule_ids]
MINUTE = 60_000


def tap(sitting, action, value=None):
    sitting.act({"serial": sitting.serial, "do": action, "value": value})


def answer(sitting, rightly):
    question = sitting.run.question
    right = question.right[0]
    first, second, *rest = [*right.split(), ""]
    tries = {
        Form.NUMBER: ["999"],
        Form.CHOICE: list(dict(question.options)),
        Form.PICK: [*map(str, question.cards), " ".join(map(str, question.cards))],
        Form.ORDER: [" ".join([second, first, *rest])],
    }[question.form]
    tap(sitting, "answer", right if rightly else next(t for t in tries if not question.accepts(t)))


@pytest.mark.parametrize(("game", "rule"), RULES)
def test_every_rule_has_endless_questions(game, rule):
    drill = Drilling(game, rule, Keeper(), Random(rule))
    for asked in range(4):
        assert all(drill.screen(lang)["question"] for lang in LANGUAGES)
        answer(drill, rightly=True)
        assert all(drill.screen(lang)["phase"] == "right" for lang in LANGUAGES)
        tap(drill, "next")
        assert drill.keeper.record.rules[rule].level == min(asked + 1, 3)


@pytest.mark.parametrize("name", drill_titles())
def test_no_screen_of_a_drill_holds_its_reasons_before_the_answer(name):
    drill = Drilling(*name.split("/"), Keeper(), Random(name))
    for _ in range(5):
        before = drill.screen("en")
        answer(drill, rightly=True)
        reasons = drill.screen("en")["notes"][0]["text"]
        assert not (reasons and reasons in json.dumps(before, ensure_ascii=False))
        assert before["sheet"] == before["controls"] == before["look"] == []
        tap(drill, "next")


@pytest.mark.parametrize("rule", ["c.turn", "t.auction.duel"])
def test_what_is_given_does_not_depend_on_the_answer(rule):
    drills = [Drilling(game_of_rule(rule), rule, Keeper(), Random(seed)) for seed in range(60)]
    assert all(drill.screen("en") for drill in drills)
    assert len({drill.run.question.givens for drill in drills}) == 1
    assert {drill.run.question.right for drill in drills} == {("yes",), ("no",)}


def test_a_missed_rule_comes_back_on_new_cards(monkeypatch):
    clock = iter(range(MINUTE, 999 * MINUTE, MINUTE // 4))
    monkeypatch.setattr(activities, "now", lambda: next(clock))
    drill = Drilling("twenty-nine", "trick", Keeper(), Random(2))
    missed = drill.run
    answer(drill, rightly=False)
    later = []
    for _ in range(4):
        tap(drill, "next")
        later.append(drill.run)
        answer(drill, rightly=True)
    assert later[0].step.rules != missed.step.rules
    again = next(run for run in later if run.step.rules == missed.step.rules)
    assert again.question.cards != missed.question.cards


def test_review_asks_what_a_lesson_showed_to_be_weak():
    keeper = Keeper()
    keeper.keep(keeper.record.answered(["c.swap"], False, 1).answered(["c.set"], False, 2))
    assert Drilling("continental", REVIEW, keeper).run.step.rules == ("c.swap",)


@pytest.mark.parametrize("game", GAMES)
def test_the_final_test_has_no_hints_and_names_the_rules_to_revisit(game):
    test, missed = final_test.Testing(game, Keeper(), dice=Random(5)), []
    for number in range(TEST_LENGTH):
        question = test.run
        for action in ("hint", "back", "retry", "next", "explore"):
            tap(test, action)
        assert test.run is question
        answer(test, rightly=number >= 4)
        missed += question.step.rules if number < 4 else ()
        tap(test, "retry")
        tap(test, "next")
    shown = test.screen("en")
    assert "12 of 16" in shown["scene"]["felt"]["prompt"]
    assert [note["rules"][0] for note in shown["notes"][2:]] == missed
    assert shown["stars"]["won"] == 1
    assert set(missed) <= set(shown["rules"])
    assert test.keeper.record.tests == {game: 75}


def test_only_the_first_try_at_a_task_counts_and_being_shown_is_a_miss():
    keeper = Keeper()
    keeper.keep(keeper.record.at_step("twenty-nine/first-hand", 9))
    lesson = Studying("twenty-nine/first-hand", keeper)
    for action, value in [("move", "1 play KC"), ("retry", None), ("move", "1 play 9C")]:
        tap(lesson, action, value)
    for action, value in [("next", None), *[("hint", None)] * 3, ("move", "1 play KC")]:
        tap(lesson, action, value)
    assert lesson.run.phase is Phase.RIGHT
    assert [right for _, right in keeper.record.rules["t.trick"].tries] == [False]
    assert "t.follow" not in keeper.record.rules, "the weak club did follow suit"


def test_a_lesson_reopens_with_the_learners_own_bid():
    keeper = Keeper()
    lesson = Studying("twenty-nine/first-hand", keeper)
    for _ in range(9):
        if lesson.run.phase is Phase.TASK:
            tap(lesson, "move", str(lesson.run.script[0]).replace("bid 18", "bid 20"))
        tap(lesson, "next")
    assert lesson.run.index == 9
    assert Studying(lesson.name, keeper).game.state.table.bid == 20


def test_the_review_asks_only_the_rules_that_wait():
    keeper = Keeper()
    keeper.keep(keeper.record.answered(["t.lead", "t.bid"], True, now()))
    keeper.keep(keeper.record.answered(["t.points"], False, now()))
    drills = [Drilling("twenty-nine", REVIEW, keeper, Random(seed)) for seed in range(12)]
    assert {drill.run.step.rules[0] for drill in drills} == {"t.points"}
