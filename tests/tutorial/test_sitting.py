import json
import re
from random import Random

import pytest
from small_lessons import CONTINENTAL, TWENTY_NINE, WIN_THE_CLUB, at_step, lesson_of

from engine.words import LANGUAGES
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.runner import Run
from tutorial.table.bundle import bundle


def sit(lesson):
    return LessonSitting(Run.begin(lesson))


def tap(sitting, action, value=None):
    sitting.act({"serial": sitting.serial, "do": action, "value": value})
    return sitting.screen("en")


def test_a_repeated_tap_does_nothing():
    sitting = sit(TWENTY_NINE)
    for repeated in [{"serial": sitting.serial, "do": "next"}] * 2:
        sitting.act(repeated)
    assert sitting.run.index == 1


@pytest.mark.parametrize(
    "junk",
    [
        None,
        "next",
        {"serial": 0},
        {"serial": 0, "do": ["move"]},
        {"serial": 0, "do": "move", "value": "1 fly"},
        {"serial": 0, "do": "lay", "value": ""},
        {"serial": 0, "do": "group", "value": "JK JK"},
    ],
)
def test_a_tap_that_makes_no_sense_changes_nothing(junk):
    sitting = sit(CONTINENTAL)
    sitting.run = before = at_step(CONTINENTAL, 9)
    sitting.serial = 0
    sitting.act(junk)
    assert sitting.run is before


def test_each_card_says_why_it_may_or_may_not_be_played():
    cards = sit(lesson_of(WIN_THE_CLUB)).screen("en")["cards"]
    assert "you still hold J♣, 9♣ and K♣" in cards["7H"]["note"]["text"]
    assert "It beats A♣" in cards["9C"]["note"]["text"]
    assert [card for card in cards if cards[card]["tries"][0]["legal"]] == ["JC", "9C", "KC"]


def test_the_moves_since_the_last_screen_are_played_out():
    sitting = sit(TWENTY_NINE)
    sitting.run = at_step(TWENTY_NINE, 8)
    shown = tap(sitting, "move", "1 play JS")
    assert [frame["flights"][0]["card"] for frame in shown["frames"]] == ["JS", "7S", "10S", "8S"]
    assert tap(sitting, "back")["frames"] == []


def test_the_penalty_card_arrives_marked():
    sitting = sit(CONTINENTAL)
    sitting.run = at_step(CONTINENTAL, 6)
    shown = tap(sitting, "move", "1 claim")
    assert shown["scene"]["marks"] == {"9H": "Penalty"}
    assert [tuple(flight.values()) for flight in shown["frames"][0]["flights"]] == [
        ("pile", "hand", "QH"),
        ("stock", "hand", "9H"),
        ("stock", "seat-3", None),
    ]


def test_a_group_is_judged_and_put_in_order():
    scenario = {"round": 3, "hands": ["2S KS AS QS 5S", "3D"], "discard": "9D"}
    sitting = sit(lesson_of({"scenario": scenario}, game="continental"))
    assert tap(sitting, "group", "2S KS QS AS")["arranged"] == ["QS", "KS", "AS", "2S"]
    assert "lacks 3♠ and 4♠" in tap(sitting, "group", "KS AS 2S 5S")["notes"][-1]["text"]


def test_a_contract_that_can_be_read_in_one_way_needs_no_grouping():
    sitting = sit(CONTINENTAL)
    sitting.run = at_step(CONTINENTAL, 9)
    assert tap(sitting, "lay", "7H QS 7C QD 7S QH")["phase"] == "right"


# Each pair differs only in cards that seat 1 never sees.
TWINS = {
    "twenty-nine": [
        {
            "dealer": 1,
            "hands": ["JC 9C KC 7H 8H 7S 8S 7D", f"QC {mine}", "8C", f"AC {theirs}"],
            "moves": ["2 bid 16", "3 pass", "4 pass", "1 pass", f"2 trump {trump}"],
        }
        for mine, theirs, trump in [("KD QD", "JS 9S", "D"), ("JS 9S", "KD QD", "H")]
    ],
    "continental": [
        {"hands": ["7H 7C 4D", hand], "discard": "9S", "stock": stock, "dealer": 1}
        for hand, stock in [("2C JK AS", "3H 5S 4H"), ("2C KD 8D", "JK QS 4H")]
    ],
}
STEPS = {
    "twenty-nine": WIN_THE_CLUB,
    "continental": {"goal": "move draw", "script": ["2 draw", "2 discard 2C", "1 draw", "2 claim"]},
}


@pytest.mark.parametrize("game", TWINS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_screen_is_the_same_whatever_is_hidden(game, lang):
    def screens(scenario):
        sitting = sit(lesson_of(STEPS[game] | {"scenario": scenario}, game=game))
        yield sitting.screen(lang) | {"serial": 0, "deal": ""}
        tap(sitting, "move", str(sitting.run.script[0]))
        yield sitting.screen(lang) | {"serial": 0, "deal": ""}

    one, other = TWINS[game]
    assert list(screens(one)) == list(screens(other))


@pytest.mark.parametrize("lesson", [TWENTY_NINE, CONTINENTAL], ids=["29", "continental"])
def test_free_play_offers_every_legal_move_on_a_screen_in_each_language(lesson):
    dice, sitting = Random(1), sit(lesson)
    for turn in range(120):
        if not sitting.run.may_move:
            tap(sitting, "explore")
            continue
        shown = json.loads(json.dumps(sitting.screen(LANGUAGES[turn % 2])))
        tries = [tried for card in shown["cards"].values() for tried in card["tries"]]
        offered = {b["move"] for b in shown["buttons"]} | {t["move"] for t in tries if t["legal"]}
        legal = sitting.run.game.legal_moves()
        assert offered == {str(move) for move in legal if move.verb != "lay"}
        sitting.act({"serial": sitting.serial, "do": "move", "value": str(dice.choice(legal))})


def test_the_joined_modules_declare_no_name_twice():
    names = re.findall(r"^(?:async )?(?:const|function|class) (\w+)", bundle(), re.MULTILINE)
    assert len(names) == len(set(names)) > 0
    assert not re.search(r"^import ", bundle(), re.MULTILINE)
