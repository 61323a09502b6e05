import tomllib
import unicodedata
from pathlib import Path

import pytest

from engine import BadFile
from engine.catalogue import GAMES
from engine.facts import cited
from engine.words import LANGUAGES
from lessons.demos import reading
from lessons.demos.catalogue import demo_files, demo_of
from lessons.demos.reading import demos_from
from tutorial.cli import main
from tutorial.learning.proofs.demos import demo_problems, rules_shown

SAMPLE = Path(__file__).parent.parent / "samples" / "demos" / "format-1.toml"
RULES = [str(rule) for kind in GAMES.values() for rule in kind.rule_ids]
NO_MOVE_CITES = {
    "c.pack": "The pack is made up before the first move.",
    "c.deal": "The whole deal is over before the first move.",
    "c.players": "Only a move from a seat that is not at the table is refused by it.",
    "t.teams": "Only a move from a seat that is not at the table is refused by it.",
    "t.no-peeking": "Only a seat that is kept from a secret is told this rule.",
}
TABLE = {"hands": ["9H 9D KD", "5S 5C", "8H 8S"], "discard": "8C", "stock": "QH 9S"}
each_rule = pytest.mark.parametrize("rule", RULES)


def read(*steps, **keys):
    demo = {"scenario": TABLE, "step": list(steps)} | keys
    return demos_from({"game": "continental", "demo": [demo]})[0]


def complaint(*steps, **keys):
    with pytest.raises(BadFile) as raised:
        read(*steps, **keys)
    return str(raised.value)


def test_every_rule_has_exactly_one_demonstration():
    files = [tomllib.loads(path.read_text("utf-8")) for path in demo_files()]
    assert sorted(demo["rule"] for data in files for demo in data["demo"]) == sorted(RULES)


@each_rule
def test_the_engine_cites_the_rule_that_is_demonstrated(rule):
    assert (rule in rules_shown(demo_of(rule))) is (rule not in NO_MOVE_CITES)


def test_no_peeking_is_shown_from_a_seat_that_is_kept_in_the_dark():
    demo = demo_of("t.no-peeking")
    told = [event for stop in demo.stops for event in stop.game.events(demo.seat)]
    assert "t.no-peeking" in cited(told)


@each_rule
def test_a_demonstration_is_short_and_opens_with_a_note(rule):
    opening, *presses = stops = demo_of(rule).stops
    assert opening.say
    assert 3 <= len(presses) <= 8
    for note in (stop.say(lang) for stop in stops for lang in LANGUAGES):
        assert len(note) <= 130


@pytest.mark.parametrize("path", [*demo_files(), SAMPLE], ids=lambda path: path.stem)
def test_the_files_pass_the_check(path):
    assert main(["check", str(path)]) == 0
    assert unicodedata.is_normalized("NFC", path.read_text("utf-8"))


def test_a_file_of_format_1_still_reads():
    (demo,) = demos_from(tomllib.loads(SAMPLE.read_text("utf-8")))
    assert (demo.rule, demo.title("en"), demo.seat) == ("c.claim", "Wait to be asked", 3)
    assert [(str(stop.tried or stop.game.last_move), stop.say("en")) for stop in demo.stops] == [
        ("2 discard 5C", "Does Player 3 want 5♣?"),
        ("3 draw", ""),
        ("2 claim", "Player 1 is asked first."),
        ("2 pass", ""),
        ("3 discard QH", "Nobody wanted it."),
    ]
    assert demo.stops[0].look == ("pile", "8H")


def test_a_call_can_be_tried_before_its_turn():
    _, drawn, tried = read({"moves": ["1 draw"], "try": "3 claim"}).stops
    assert tried.game is drawn.game
    assert "c.claim" in tried.game.check(tried.tried).rules


def test_any_other_move_is_tried_after_the_passes_left_out():
    tried = read({"moves": ["1 draw"], "try": "1 discard AS"}).stops[-1]
    assert str(tried.game.last_move) == "3 pass"


@pytest.mark.parametrize(
    ("step", "place"),
    [
        ({"moves": ["1 take", "2 take"]}, "moves, item 2"),
        ({"moves": ["1 dance"]}, "moves, item 1"),
        ({"try": "1 take"}, "try"),
        ({"try": "4 take"}, "try"),
        ({"moves": ["1 draw"], "try": "2 claim"}, "try"),
        ({"moves": ["1 draw"], "try": "1 discard KD"}, "try"),
        ({"try": ["1 take", "2 take"]}, "try"),
        ({"say": "Hello"}, "say"),
        ({"mvoes": ["1 take"]}, "mvoes"),
    ],
)
def test_a_faulty_step_is_refused_with_its_place(step, place):
    assert f"demo[1].step[1].{place}" in complaint(step)


def test_a_try_is_not_judged_where_the_moves_broke_off():
    assert ".try" not in complaint({"moves": ["2 take"], "try": "1 take"})


def test_every_defect_is_listed_at_once():
    text = complaint({"moves": ["1 dance"]}, rule="c.clam", seat=4, titel={"en": "x"})
    assert all(part in text for part in ("c.claim", "seat", "title", "step[1].moves"))


@pytest.mark.parametrize("scenario", [7, {"hands": ["9H"]}, TABLE | {"moves": ["2 take"]}])
def test_steps_are_not_played_on_an_unsound_scenario(scenario):
    text = complaint({"moves": ["3 take"]}, scenario=scenario)
    assert "scenario" in text
    assert "step" not in text


@pytest.mark.parametrize("demos", [[], 7, "text", [7], [{"step": 7}], [{"step": [7]}]])
def test_a_file_of_the_wrong_shape_is_refused(demos):
    with pytest.raises(BadFile, match="demo"):
        demos_from({"game": "twenty-nine", "demo": demos})


def test_too_many_moves_are_refused(monkeypatch):
    assert "201" in complaint({"moves": ["1 take"] * 201})
    monkeypatch.setattr(reading, "MOST_MOVES", 2)
    assert complaint({"moves": ["1 take"]}, {"moves": ["1 discard KD"]}, {"moves": ["2 take"]})


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"say": {"en": "Look."}}, "check-language-missing"),
        ({"say": {"en": "9♥", "bn": "9♦"}}, "check-languages-differ"),
        ({"look": "AS"}, "check-nothing-to-look-at"),
    ],
)
def test_the_check_finds_a_faulty_note(keys, problem):
    (found,) = demo_problems(read(**keys), "1")
    assert dict(found.details)["problem"].message == problem
