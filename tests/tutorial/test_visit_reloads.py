"""A reload or a restart leaves only the address and the record. Nothing that matters is lost."""

import json
from random import Random

import pytest
from small_lessons import CONTINENTAL, TWENTY_NINE, WIN_THE_CLUB, lesson_text, main_line
from tab import Tab, next_tap
from test_visit import failures  # noqa: F401

from lessons.puzzles.catalogue import puzzles
from tutorial.learning.final_test import TEST_LENGTH
from tutorial.teaching import links

HAND = b'game = "twenty-nine"\nseed = 7\nmoves = ["1 bid 17", "2 pass", "3 pass"]'


def as_seen(tab):
    return {part: tab.table.get(part) for part in ("phase", "scene", "step", "controls", "tools")}


def is_the_same_after_a_reload(tab):
    before = as_seen(tab)
    return as_seen(tab.reload().settle()) == before


@pytest.mark.parametrize("lesson", [TWENTY_NINE, CONTINENTAL], ids=lambda lesson: lesson.game.name)
def test_a_lesson_comes_back_at_the_same_move_and_counts_each_task_once(lesson):
    reloading, steady = (Tab(f"lesson={lesson.game.name}/first-hand") for _ in range(2))
    for run in list(main_line(lesson))[:-2]:
        steady.tap(*next_tap(run))
        assert is_the_same_after_a_reload(reloading.tap(*next_tap(run)))
    tries = [{r: len(s.tries) for r, s in tab.record.rules.items()} for tab in (reloading, steady)]
    assert tries[0] == tries[1] != {}


def test_a_lesson_from_a_link_keeps_its_step_its_slip_and_free_play():
    token = links.token(links.Carried(lesson_text(WIN_THE_CLUB, {}, WIN_THE_CLUB)))
    tab = Tab(f"open={token}")
    for tap in [("move", "1 play 9C"), ("next",), ("next",), ("move", "1 play KC"), ("explore",)]:
        assert is_the_same_after_a_reload(tab.tap(*tap))
    assert tab.table["phase"] == "free"


def test_a_puzzle_keeps_a_try_that_is_under_way_and_not_one_that_is_over():
    name = "continental/m1826"
    runs = list(main_line(puzzles()[name].read().lesson()))
    tab = Tab(f"puzzle={name}")
    fresh = as_seen(tab)["scene"]
    assert is_the_same_after_a_reload(tab.tap(*next_tap(runs[0])))
    assert as_seen(tab)["scene"] != fresh
    assert tab.tap("move", "1 discard 8C").table["phase"] == "wrong"
    assert as_seen(tab.reload())["scene"] == fresh


def test_the_referees_house_rules_and_cards_stay():
    tab = Tab("lang=en&referee=twenty-nine").press("preset", "bangladesh")
    for do, value in [("bidders", 0), ("outcome", "count"), ("pair", "own"), ("taken", 13)]:
        tab.press(do, value)
    assert "Us: 1 black" in tab.text and "Us: 1 black" in tab.reload().text
    assert "Us: 1 red" in tab.press("preset", "default").text
    tab.follow("Who is right?").follow("Who took").press("put", "JH").press("put", "7S")
    assert tab.reload().block("cards")["cards"] == ["JH", "7S"]


def test_the_new_game_form_and_the_game_stay():
    tab = Tab("lang=en&play=continental").press("level", "club").press("players", 3)
    assert tab.reload().control("level")["chosen"] == "club"
    assert tab.press("deal").settle().address == "lang=en&match=continental"
    assert is_the_same_after_a_reload(tab)
    assert tab.back().control("players")["chosen"] == "3"


def test_an_uploaded_hand_is_reviewed_from_the_same_move():
    tab = Tab("lang=en&play=twenty-nine").upload("open-hand", HAND).reload().follow("Player 2")
    tab.settle().tap("forward").tap("forward")
    assert tab.address == "lang=en&review=twenty-nine&seat=2&at=1"
    assert is_the_same_after_a_reload(tab)


def answer_anyhow(tab):
    question = tab.table["question"]
    hand = " ".join(tab.table["cards"])
    given = question["options"][0]["key"] if question["form"] == "choice" else hand
    return tab.tap("answer", "999" if question["form"] == "number" else given).tap("next")


def test_a_tests_result_stays_and_a_new_visit_to_the_test_begins_a_new_one():
    tab = Tab("lang=en&test=continental")
    for number in range(TEST_LENGTH):
        assert number > 1 or is_the_same_after_a_reload(tab)
        answer_anyhow(tab)
    result = tab.table["notes"]
    assert tab.table["phase"] == "end" and tab.reload().table["notes"] == result
    assert tab.tap("again").table["step"] == f"Step 1 of {TEST_LENGTH}"
    assert answer_anyhow(tab).back().table["notes"] == result


def test_a_half_done_test_can_be_given_up_at_its_table_or_on_the_course_page():
    tab = answer_anyhow(Tab("lang=en&test=continental"))
    assert tab.tap(tab.table["menu"][0]["do"]).reload().table["step"].startswith("Step 1 ")
    assert "1 of 16 questions" in answer_anyhow(tab).go("lang=en&course=continental").text
    assert tab.press("give-up").follow("Take the test").table["step"].startswith("Step 1 ")


@pytest.mark.parametrize("rule", ["t.follow", "t.trump", "c.claim", "c.add"])
def test_the_projector_keeps_its_step_its_branch_and_its_hidden_hands(rule):
    tab, dice = Tab(f"demo={rule}"), Random(rule)
    taps = [("forward",), ("back",), ("computer",), ("computer",), ("main",), ("switch", "guess")]
    taps += [("sight", seat) for seat in (-1, 0, 2)]
    for _ in range(30):
        assert is_the_same_after_a_reload(tab.tap(*dice.choice(taps)))
    assert len(tab.history) == 1 and "trump" not in tab.address.partition("&at=")[2]


def test_back_from_sharing_returns_to_the_projectors_step():
    tab = Tab("demo=t.follow").tap("forward").tap("sight", 2)
    before = as_seen(tab)
    assert tab.tap("share").page["isAForm"]
    assert as_seen(tab.back()) == before


def test_a_damaged_bookmark_opens_no_hand():
    hidden = as_seen(Tab("demo=t.follow").tap("forward").tap("sight", 0))
    assert as_seen(Tab("demo=t.follow&at=1.eNqrVirOTM")) == hidden


def test_a_file_too_long_for_a_link_stays_open():
    noise = "".join(f"# {Random(line).getrandbits(256):x}\n" for line in range(300))
    tab = Tab("teach=twenty-nine").upload("open-file", (noise + lesson_text({}, {})).encode())
    assert tab.address.endswith("open=upload") and is_the_same_after_a_reload(tab.tap("next"))


def test_a_branch_comes_back_at_a_stop_in_the_middle_of_a_round_of_offers():
    tab = Tab("demo=t.single.risk&at=0")
    for tap in [("computer",)] * 4 + [("back",)] * 4:
        assert is_the_same_after_a_reload(tab.tap(*tap))


@pytest.mark.parametrize("place", ["lesson=continental/first-hand", "puzzle=continental/m1826"])
def test_an_ending_stays_for_whoever_has_reached_it(place):
    tab, is_a_lesson = Tab(place), place.startswith("lesson")
    lesson = CONTINENTAL if is_a_lesson else puzzles()["continental/m1826"].read().lesson()
    for run in list(main_line(lesson))[: -1 if is_a_lesson else -2]:
        tab.tap(*next_tap(run))
    record = tab.record
    assert is_the_same_after_a_reload(tab) and tab.record == record
    assert Tab(tab.address).table["phase"] != tab.table["phase"]


def test_a_stale_tab_takes_up_the_test_that_another_has_gone_on_with():
    ahead = answer_anyhow(Tab("lang=en&test=continental"))
    stale = Tab("lang=en&test=continental", ahead.record)
    answer_anyhow(answer_anyhow(ahead))
    stale.send(kind="stored", slots={"1": json.dumps(ahead.stored)}, cannotSave=False)
    assert stale.tap("answer", "999").table["step"].startswith("Step 4 ")
