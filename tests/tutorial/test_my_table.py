"""A learner's own table: saying it, sharing it, and all that follows it."""

import re
from dataclasses import replace
from random import Random

import pytest
from tab import Tab

import engine
from engine import BadFile
from engine.catalogue import GAMES
from engine.house_rules import spelled
from engine.words import LANGUAGES
from lessons import course
from lessons.catalogue import lesson_at, lessons_of, route
from lessons.drills import task_on
from lessons.reading import BadLesson, from_data, loads
from tutorial.classroom.work import lesson_of, lesson_work
from tutorial.guides import GUIDES
from tutorial.learning import final_test
from tutorial.learning.proofs import lessons as proofs
from tutorial.learning.runner import Run
from tutorial.paper import sheets
from tutorial.paper.built_in import drills
from tutorial.play.saving import SavedMatch
from tutorial.progress.my_table import my_table, option_question
from tutorial.progress.record import Record
from tutorial.table.layouts import LAYOUTS
from tutorial.voices import voice

each_game = pytest.mark.parametrize("game", GAMES)
DHAKA = "table=twenty-nine&preset=bangladesh&reverse=true"


def tables(game, mixes):
    """The default, the preset, each option alone, and some mixes of them all."""
    kind, dice = GAMES[game].house_rules, Random(game)
    alone = [{name: value} for name, values in kind.choices().items() for value in values[1:]]
    mixed = [{n: dice.choice(v) for n, v in kind.choices().items()} for _ in range(mixes)]
    return [kind(**options) for options in ({}, *kind.presets.values(), *alone, *mixed)]


def of_kind(tab, kind):
    return [block for block in tab.blocks if block["kind"] == kind]


def actions(tab):
    return {block.get("do") for block in tab.blocks}


def at(address):
    return Tab(f"lang=en&{address}").press("adopt")


@each_game
def test_every_value_of_every_option_has_an_answer(game):
    for name, values in GAMES[game].house_rules.choices().items():
        for lang in LANGUAGES:
            answers = voice(lang).forms(option_question(name)).keys() - {""}
            assert answers == {f"-is-{spelled(value)}" for value in values}


def test_an_answer_is_kept_and_i_do_not_know_restores_the_default():
    tab = Tab("table=twenty-nine").press("ask-min_bid", "15").press("ask-reverse", "true").reload()
    assert my_table(tab.record, "twenty-nine").changed() == {"min_bid": 15, "reverse": True}
    tab.press("ask-min_bid", "unknown")
    assert my_table(tab.record, "twenty-nine").changed() == {"reverse": True}


def test_the_set_call_is_asked_about_only_where_there_is_a_redouble():
    tab = Tab("table=twenty-nine")
    assert "ask-set_call" not in actions(tab)
    assert "ask-set_call" in actions(tab.press("ask-redouble", "true"))


def test_a_shared_link_sets_the_same_table_once_it_is_accepted():
    first = Tab("table=continental").press("preset-spanish").press("ask-joker_limit", "one")
    (share,) = of_kind(first, "share")
    assert share["to"] == "table=continental&preset=spanish&joker_limit=one"
    second = Tab(f"{share['to']}&fbclid=x")
    assert not my_table(second.record, "continental").changed()
    second.press("adopt")
    assert my_table(second.record, "continental") == my_table(first.record, "continental")


def test_a_damaged_link_names_its_fault_and_changes_nothing():
    tab = at(DHAKA).go("table=twenty-nine&max_bid=99")
    assert "“99”" in tab.text and "adopt" not in actions(tab)
    assert my_table(tab.record, "twenty-nine").reverse


def test_play_follows_the_table_even_after_other_rules_were_picked():
    tab = Tab("play=twenty-nine").press("preset", "bangladesh").go("table=twenty-nine")
    tab.press("ask-no_trump", "true").go("play=twenty-nine").press("deal")
    game = SavedMatch("twenty-nine").of(tab.record).game
    assert game.view(1).house_rules.changed() == {"no_trump": True}


def test_eight_players_get_a_third_deck():
    tab = at("table=continental&max_players=8").go("play=continental").press("players", "8")
    game = SavedMatch("continental").of(tab.press("deal").record).game
    assert (game.players, game.view(1).house_rules.decks) == (8, 3)


def test_the_rules_page_words_each_rule_as_the_table_plays_it_and_says_whose_it_is():
    def rule(tab, name):
        (group,) = (block for block in of_kind(tab, "group") if block["rule"] == name)
        return " ".join(block.get("text", "") for block in group["blocks"])

    usual, own = Tab("lang=en&rules=twenty-nine"), at(DHAKA).go("lang=en&rules=twenty-nine")
    assert "Standard rule A bid is a number from 16 to 32" in rule(usual, "t.bid")
    assert "not the standard rule A bid is a number from 16 to 28" in rule(own, "t.bid")
    assert "Our own reading" in rule(usual, "t.hidden")
    assert "Another table's way" in rule(usual, "t.reverse")
    assert "does not play" in rule(own, "t.no-trump")
    more_decks = at("table=continental&decks=3").go("lang=en&rules=continental")
    assert "Standard rule 3 full decks" in rule(more_decks, "c.pack")


def test_the_rule_card_from_the_guide_is_the_tables_own():
    card = at(DHAKA).go("lang=en&guide=twenty-nine").press("rule-card").saved_file.decode()
    assert "from 16 to 28" in card and "to 32" not in card
    assert "in reverse" in card and "hide a joker" not in card


@each_game
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_guide_leads_through_every_stage_to_the_score_sheet(game, lang):
    kind = GAMES[game].house_rules
    for table in tables(game, 6):
        assert all(voice(lang).forms(stage.words)["-text"] for stage in GUIDES[game](table))
    tab, seen = Tab(f"lang={lang}&guide={game}&step=1"), 0
    while of_kind(tab, "picture"):
        seen += 1
        tab.go(f"lang={lang}&" + of_kind(tab, "link")[-1]["to"])
    assert (seen, tab.address) == (len(GUIDES[game](kind())), f"lang={lang}&referee={game}")


@each_game
def test_every_table_has_a_course_that_is_sound_and_exercises_all_its_rules(game, monkeypatch):
    monkeypatch.setattr(proofs, "judgement_problems", lambda run: ())
    every = tables(game, 4)
    for table in every:
        lessons = [lesson_at(name, table) for name in route(game, table)]
        exercised = {rule for lesson in lessons for rule in lesson.rules}
        assert set(filter(table.plays, GAMES[game].rule_ids)) <= exercised, table
        assert [proofs.unplayable(lesson) for lesson in lessons if proofs.unplayable(lesson)] == []
    for table in (every[1], *every[-4:]):
        for name in lessons_of(game):
            assert list(proofs.problems(lesson_at(name, table))) == [], (name, table)


@each_game
def test_each_difference_adds_a_lesson_to_the_course(game):
    kind = GAMES[game].house_rules
    for name, values in kind.choices().items():
        base = kind(redouble=True) if name == "set_call" else kind()
        for value in values[1:]:
            assert set(route(game, base.meeting({name: (value,)}))) - set(route(game, base)), name


@each_game
def test_a_question_on_any_rule_can_be_made_at_any_table_that_plays_it(game):
    dice = Random(0)
    for table in tables(game, 8)[-8:]:
        for rule in filter(table.plays, GAMES[game].rule_ids):
            assert task_on(game, rule, dice, table).scenario.view(1).house_rules == table


def test_the_final_test_asks_about_the_differences_and_nothing_that_the_table_forbids():
    record = at(f"{DHAKA}&open_trump=true").record
    asked = {
        r for n in range(30) for r in final_test._rules_to_test(record, "twenty-nine", Random(n))
    }
    assert {"t.reverse", "t.auction.duel", "t.open-trump"} <= asked
    assert not asked & {"t.ask", "t.must-trump", "t.hidden", "t.no-trump", "t.set-call"}


def _lesson(**keys):
    say = {"en": "Look."}
    steps = [
        {"say": say, "instead": [{"only_if": {"min_bid": 15}, "say": {"en": "Fifteen."}}]},
        {"say": say, "only_if": [{"reverse": True}, {"max_bid": [28, 29]}]},
    ]
    return {"game": "29", "title": say, "step": steps} | keys


def test_a_lesson_has_an_edition_for_each_table():
    kind = GAMES["twenty-nine"].house_rules
    told = [
        [step.say("en") for step in from_data(_lesson(), kind(**options)).steps]
        for options in ({}, {"min_bid": 15}, {"max_bid": 29})
    ]
    assert told == [["Look."], ["Fifteen."], ["Look.", "Look."]]
    visited = from_data(_lesson(only_if={"reverse": True}), kind(min_bid=15))
    assert visited.steps[0].scenario.view(1).house_rules == kind(min_bid=15, reverse=True)


@pytest.mark.parametrize(
    ("condition", "cause"),
    [({"revers": True}, "reverse"), ({"max_bid": 30}, "30"), ("x", "only_if")],
)
def test_a_condition_that_cannot_be_read_is_named(condition, cause):
    with pytest.raises(BadLesson, match=cause):
        from_data(_lesson(only_if=condition))


def test_a_half_done_lesson_starts_afresh_only_if_its_steps_change():
    begun = Record().at_step("twenty-nine/seventh-card", 8, True).at_step("twenty-nine/points", 2)
    record = Tab("table=twenty-nine&open_trump=true", begun).press("adopt").record
    seventh, points = map(record.place, ("twenty-nine/seventh-card", "twenty-nine/points"))
    assert (seventh.step, seventh.done, points.step) == (0, True, 2)


def test_a_lesson_set_for_a_class_is_that_of_the_teachers_table():
    table, name = my_table(at(DHAKA).record, "twenty-nine"), "twenty-nine/single"
    assert lesson_of(*lesson_work(name, table)) is lesson_at(name, table)
    assert lesson_work(name, type(table)()) == ("lesson", name)


def test_paper_follows_the_table():
    flat = GAMES["continental"].house_rules(card_values="flat", max_players=8)
    usual, own = (sheets.score_sheet("continental", h, voice("en")) for h in (type(flat)(), flat))
    assert own.count("<th") == usual.count("<th") + 8 and ">5<" in own.split("glance")[1]
    assert ">5<" not in usual.split("glance")[1]
    table = my_table(at(DHAKA).record, "twenty-nine")
    assert drills("twenty-nine", "", 12, 0, "en", table) != drills("twenty-nine", "", 12, 0, "en")


@pytest.mark.parametrize(
    ("last", "place"), [("bogus = 1", "step[3].bogus"), ("only_if.x = 1", "step[3].only_if.x")]
)
def test_a_defect_is_numbered_as_in_the_file_whichever_steps_are_left_out(last, place):
    steps = ('say.en = "A"', 'say.en = "B"\nonly_if.reverse = true', f'say.en = "C"\n{last}')
    with pytest.raises(BadFile, match=re.escape(place)):
        loads("\n[[step]]\n".join(['game = "29"\ntitle.en = "T"', *steps]))


def test_a_reversed_trump_is_sorted_strongest_first_once_it_is_shown():
    keys = {"hands": ["JH 10H 8H", "", "", ""], "options": {"reverse": True, "open_trump": True}}
    calls = ["1 bid 16", "2 pass", "3 pass", "4 pass", "1 trump H reverse"]
    game = engine.new_game("twenty-nine", 1, moves=calls, **keys)
    while game.on_offer:
        game = game.play(f"{game.to_move} pass")
    shown = LAYOUTS["twenty-nine"].hand(game.view(1))["suit"]
    assert [card for card in shown if card in ("JH", "10H", "8H")] == ["8H", "10H", "JH"]


def test_the_guide_and_the_questions_keep_to_what_can_happen_at_the_table():
    last_but_one = "lang=en&guide=twenty-nine&step=14"
    assert "never shown" in at(DHAKA).go(last_but_one).text
    assert "never shown" not in Tab(last_but_one).text
    table = my_table(at(DHAKA).record, "twenty-nine")
    for seed in range(6):
        question = Run.begin(_of_one(task_on("twenty-nine", "t.all-pass", Random(seed), table)))
        assert "3 players have passed" in voice("en").tell(question.question.givens)


def _of_one(step):
    return replace(course()["twenty-nine/points"], steps=(step,))
