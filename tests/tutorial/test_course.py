import unicodedata

import pytest
from small_lessons import main_line

from engine.catalogue import GAMES
from engine.house_rules import option_fact
from engine.words import LANGUAGES
from lessons import course
from lessons.catalogue import course_files, lessons_of
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.runner import Phase
from tutorial.reference.lookup import lesson_on, other_ways
from tutorial.reference.search import search_rules

each_game = pytest.mark.parametrize("game", GAMES)


@each_game
def test_every_rule_is_exercised_by_a_task(game):
    exercised = {rule for name in lessons_of(game) for rule in course()[name].rules}
    assert exercised == set(GAMES[game].rule_ids)
    assert all(lesson_on(rule, GAMES[game].house_rules()).startswith(game) for rule in exercised)


@pytest.mark.parametrize("name", course())
def test_a_lesson_has_hints_and_every_screen_in_both_languages(name):
    lesson = course()[name]
    assert lesson.about and lesson.recap
    assert all(step.hint for step in lesson.steps if step.is_task and not step.unaided)
    assert unicodedata.is_normalized("NFC", course_files()[name].read_text("utf-8"))
    for run in main_line(lesson):
        hinted = run.hint().hint().hint() if run.phase is Phase.TASK else run
        assert all(LessonSitting(hinted).screen(lang)["notes"] for lang in LANGUAGES)


@pytest.mark.parametrize(
    ("game", "query", "first"),
    [
        ("twenty-nine", "Seventh  CARD", "t.seventh"),
        ("twenty-nine", "যুগল", "t.pair.own"),
        ("twenty-nine", "ম্যারেজ", "t.pair.own"),
        ("continental", "c.run.wrap", "c.run.wrap"),
    ],
)
def test_rules_are_found_in_either_language_and_by_other_names(game, query, first):
    assert search_rules(game, query)[0] == first


@each_game
def test_the_rules_page_has_every_rule_and_house_option(game):
    rules = search_rules(game, "")
    assert rules == list(GAMES[game].rule_ids)
    usual = GAMES[game].house_rules()
    told = {way for rule in rules for _, way in other_ways(rule, usual)}
    for name, values in usual.choices().items():
        is_a_rule_of_its_own = not usual.plays(usual.rule_of(name))
        assert is_a_rule_of_its_own or {option_fact(name, v) for v in values[1:]} <= told
    assert search_rules(game, "chess") == []
