from html import unescape

import ipywidgets
import pytest

from engine.catalogue import GAMES
from lessons import course
from lessons.catalogue import OPENING
from lessons.chapters import chapters
from tutorial.notebook import demonstrate, explore, lesson, play, review
from tutorial.notebook.explorers import EXPLORERS


def test_the_language_switch_keeps_the_place():
    switch, table = lesson("twenty-nine/first-hand", "en").children
    table._receive(table, {"serial": table.screen["serial"], "do": "next"}, [])
    switch.value = "bn"
    assert table.screen["step"].startswith("ধাপ ২ ")


def test_a_lesson_goes_on_from_where_another_notebook_left_it():
    table = lesson("continental/sets", "en").children[1]
    table._receive(table, {"serial": table.screen["serial"], "do": "next"}, [])
    assert lesson("continental/sets", "en").children[1].screen["step"].startswith("Step 2 ")


def test_every_lesson_off_the_short_route_is_in_a_chapter_in_its_order():
    outline = [name for part in (OPENING, *GAMES) for c in chapters(part) for name in c.lessons]
    assert outline == [name for name, lesson in course().items() if not lesson.core]


def test_an_unknown_lesson_names_the_nearest():
    with pytest.raises(ValueError, match="continental/first-hand"):
        lesson("continental/frist-hand", "en")


def test_a_game_is_chosen_in_plain_words_and_goes_on_in_another_notebook():
    page = play("continental", "en")
    switch, setup, _table = page.children
    _level, players, preset, *rules, deal = setup.children[0].children
    players.label, preset.label = "2 opponents", "Spanish"
    switch.value = "bn"
    assert rules[1].value == 3 and "জোকার" in rules[1].label
    deal.click()
    table = page.children[-1]
    table._receive(table, {"serial": table.screen["serial"], "do": "move", "value": "1 take"}, ())
    assert len(table.screen["scene"]["felt"]["seats"]) == 3
    again = play("continental", "en", level="club").children[-1].screen
    assert again["scene"] == table.screen["scene"] and len(again["scene"]["hand"]["suit"]) == 8


def test_a_file_is_reviewed_in_a_notebook(request):
    table = review(request.config.rootpath / "tests/samples/twenty-nine.toml").children[-1]
    while table.screen.get("more"):
        table._receive(table, {"serial": table.screen["serial"], "do": "more"}, ())
    assert table.screen["phase"] == "findings"


def test_a_teacher_steps_opens_hands_and_branches_with_widgets():
    _languages, controls, table = demonstrate("t.follow", "en").children
    buttons = {part.description: part for part in controls.children}
    buttons["Next move"].click()
    assert table.screen["step"].startswith("Step 2 ") and buttons["Main line"].disabled
    buttons["None"].click()
    assert table.screen["scene"]["hand"]["suit"] == [] and buttons["None"].button_style
    for _ in range(9):
        buttons["Next move"].click()
    table.tap("computer")
    assert table.screen["step"] == "What if…"
    buttons["Main line"].click()
    assert table.screen["step"].startswith("Step ")


def explored(name, **values):
    """The refusal and the picture's alt text, once the controls with these labels are set."""
    *controls, refusal, picture = explore(name, "en").children
    by_label = {control.description.lower().replace(" ", "_"): control for control in controls}
    for label, value in values.items():
        by_label[label].value = value
    return unescape(refusal.value), unescape(picture.value.split('"')[1])


@pytest.mark.parametrize(
    ("name", "values", "told"),
    [
        ("twenty-nine/trick", {}, "9♥ is the strongest heart"),
        ("twenty-nine/trick", {"the_trump_is": False}, "7♠ is the strongest trump"),
        ("twenty-nine/score", {"points_taken": 16}, "gets 1 red"),
        ("twenty-nine/score", {"points_taken": 15, "double": "double"}, "gets 2 black"),
        ("twenty-nine/score", {"your_bid": 17, "points_taken": 14}, "gets 1 red"),
        (
            "twenty-nine/score",
            {"your_bid": 17, "points_taken": 14, "house_rules": "bangladesh"},
            "gets 1 black",
        ),
        ("continental/contracts", {}, "Round 2 (1 set and 1 run): 1 card short"),
        ("continental/contracts", {"one_card_more": "2S"}, "Round 2 (1 set and 1 run): all there"),
        ("continental/contracts", {"your_hand": "2C 2C 2S 2S"}, "Round 1 (2 sets): 2 cards short"),
        ("continental/claim", {"the_discard": "2C", "penalty_card": "2C"}, "57 before, 61 after"),
        ("continental/claim", {"penalty_card": "JK"}, "57 before, 117 after"),
    ],
)
def test_an_explorer_redraws_its_verdict(name, values, told):
    refusal, alt = explored(name, **values)
    assert not refusal and told in alt


@pytest.mark.parametrize(
    ("name", "values", "cause"),
    [
        ("twenty-nine/trick", {"card_2": "AH"}, "A♥"),
        ("twenty-nine/bid", {"card_2": "JH"}, "J♥"),
        ("twenty-nine/score", {"double": "redouble"}, "edouble"),
        ("continental/contracts", {"your_hand": "7H <B>"}, "<B>"),
        ("continental/contracts", {"your_hand": ""}, "from 1 to 24"),
        ("continental/claim", {"your_hand": "JC JC"}, "J♣"),
    ],
)
def test_an_explorer_says_what_it_cannot_draw_and_keeps_its_picture(name, values, cause):
    refusal, alt = explored(name, **values)
    assert cause in refusal and alt == explored(name)[1]


@pytest.mark.parametrize("name", EXPLORERS)
def test_every_end_of_every_control_draws_or_is_refused(name):
    *controls, refusal, picture = explore(name, "bn").children
    drawn = set()
    for control in (each for each in controls if not isinstance(each, ipywidgets.Text)):
        is_slider = isinstance(control, ipywidgets.IntSlider)
        ends = (
            (control.min, control.max)
            if is_slider
            else (control.options[0][1], control.options[-1][1])
        )
        for end in (*ends, control.value):
            control.value = end
            drawn.add(picture.value)
    assert len(drawn) >= len(controls) and not refusal.value
