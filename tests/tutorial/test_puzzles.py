import json
import re
import tomllib
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

import pytest
import tomli_w

from engine.catalogue import GAMES
from engine.odds import is_about_odds
from engine.words import LANGUAGES
from lessons.puzzles.catalogue import FOLDER, puzzles, puzzles_of
from lessons.puzzles.mining.__main__ import SEAMS, mined
from lessons.puzzles.model import LEVELS, THEMES
from lessons.puzzles.reading import puzzles_from
from tutorial.cli import main
from tutorial.learning import puzzling
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.puzzling import Puzzling, next_puzzle
from tutorial.learning.runner import Phase, Run
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import Record
from tutorial.voices import voice

each_game = pytest.mark.parametrize("game", GAMES)
SCRIPTED = [name for name, listed in puzzles().items() if listed.title]
UNSEEN = [
    name
    for name, listed in puzzles_of("twenty-nine").items()
    if "open" not in listed.keys and not is_about_odds(listed.keys["goal"])
]
SAMPLES = Path(__file__).parent.parent / "samples" / "puzzles"
MINUTE = 60_000


@pytest.fixture
def check(tmp_path, capsys):
    def checked(game, keys):
        keys = {k: v for k, v in keys.items() if k != "level" and v is not None}
        (tmp_path / "p.toml").write_text(tomli_w.dumps({"game": game, "puzzle": [keys]}), "utf-8")
        status = main(["check", "--json", str(tmp_path / "p.toml")])
        return status, json.loads(capsys.readouterr().out)

    return checked


@each_game
def test_the_collection(game):
    listed = puzzles_of(game).values()
    themes = Counter(each.theme for each in listed)
    assert len(listed) >= 300
    assert set(themes) == set(THEMES[game]) and min(themes.values()) >= 15
    assert all({"hint", "idea", "tempting"} <= set(each.keys) for each in listed if each.title)
    assert {each.level for each in listed} == set(LEVELS)


def test_mined_puzzles_of_twenty_nine_decide_the_hand_at_many_bids():
    mined = [each.read() for each in puzzles_of("twenty-nine").values() if not each.title]
    played = [puzzle for puzzle in mined if not is_about_odds(puzzle.goal_text)]
    assert {puzzle.goal_text for puzzle in played} == {"win-hand"}
    bids = Counter(min(puzzle.start.state.table.bid, 20) for puzzle in played)
    assert min(bids[bid] for bid in range(16, 21)) >= len(played) / 10
    assert sum(len(puzzle.start.state.table.tricks) < 3 for puzzle in mined) >= 100
    assert sum(not puzzle.open_hands for puzzle in played) >= 40


def test_continental_has_a_hundred_decisions_from_real_rounds():
    odds = [each for each in puzzles_of("continental").values() if is_about_odds(each.keys["goal"])]
    assert len(odds) >= 100
    assert not any("hands" in each.keys["scenario"] for each in odds)


@pytest.mark.parametrize("file", SEAMS)
def test_the_miner_finds_the_same_puzzle_again(file):
    stored = tomllib.loads((FOLDER / f"{file}.toml").read_text("utf-8"))["puzzle"]
    assert next(mined(SEAMS[file])) == stored[0]


def test_every_released_id_opens_the_position_that_it_did():
    released = json.loads((SAMPLES.parent / "puzzle-ids" / "version-1.json").read_text("utf-8"))
    found = (puzzles()[name].keys for name in released["ids"])
    kept = [[keys["goal"], keys.get("open", False), keys["scenario"]] for keys in found]
    assert sha256(json.dumps(kept, sort_keys=True).encode()).hexdigest() == released["sha256"]


def test_a_retired_puzzle_is_played_and_counted_but_never_offered():
    name, keeper = "twenty-nine/m2", Keeper()
    sitting = Puzzling(name, keeper)
    while sitting.run.phase is Phase.TASK:
        sitting.act({"serial": sitting.serial, "do": "move", "value": str(sitting.run.script[0])})
    assert puzzling.is_solved(keeper.record, name) and name not in puzzles_of("twenty-nine")
    assert not puzzling.missed(Record().puzzled(name, False, 1), "twenty-nine", 10**12)


def test_a_file_of_every_format_still_opens(capsys):
    assert main(["check", "--json", str(SAMPLES)]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["kind"], report["tasks"], "c.add" in report["rules"]) == ("puzzles", 1, True)


TURN = {"round": 2, "discard": "10C", "moves": ["1 take"], "table": ["1 run 4C 5C 6C 7C"]}
CLOSING = {"id": "a", "theme": "close", "goal": "close"}


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"scenario": TURN | {"hands": ["8C KD KH", "3D"]}}, "cannot be forced"),
        ({"scenario": TURN | {"hands": ["KD", "3D"]}, "goal": "keep-at-most 10"}, "Every move"),
        ({"scenario": TURN | {"hands": ["8C", "3D"], "moves": []}}, "an unseen one"),
        ({"scenario": TURN | {"hands": ["8C", "3D"]}, "tempting": "1 add 8C to 1"}, "must fail"),
        ({"scenario": TURN | {"hands": ["8C", "3D"]}, "title": {"en": "A"}}, "title.bn"),
        ({"scenario": TURN | {"hands": ["8C", "3D"]}, "goal": "close or lay-down"}, "single goal"),
    ],
)
def test_an_unfair_puzzle_is_rejected(check, keys, problem):
    status, report = check("continental", CLOSING | keys)
    assert status == 1 and problem in report["problems"][0]


def test_a_puzzle_that_needs_a_guess_is_rejected(check):
    opened = (listed for listed in puzzles_of("twenty-nine").values() if "open" in listed.keys)
    short = (listed for listed in opened if len(listed.read().start.hands[0]) <= 3)
    told = (check("twenty-nine", listed.keys | {"open": False})[1]["problems"] for listed in short)
    assert any("needs a guess" in " ".join(problems) for problems in told)


def test_a_puzzle_that_lacks_a_key_cannot_be_read(check):
    status, report = check("continental", CLOSING | {"theme": "clse", "hint": [{"en": "A"}]})
    assert status == 2
    assert all(key in report["error"] for key in ("[1].scenario", "[1].theme", "[1].hint"))


@pytest.mark.parametrize("name", [*SCRIPTED, *UNSEEN[-20:]])
def test_right_moves_are_accepted_and_wrong_ones_are_punished(name):
    puzzle = puzzles()[name].read()
    start, wrong = Run.begin(puzzle.lesson()), list(puzzle.prover.wrong_moves(puzzle.start))
    for move in puzzle.prover.choices(puzzle.start):
        run = start.play(move)
        while run.phase is Phase.TASK:
            run = run.play(puzzle.prover.right_moves(run.game)[0])
        assert run.phase is (Phase.WRONG if move in wrong else Phase.RIGHT), str(move)
    failed = start.play(wrong[0])
    assert failed.slip[1] == wrong[0]
    assert failed.retry().game is puzzle.start
    for run in (start.hint(), start.hint().hint().hint(), failed, start.solved()[-1]):
        assert all(
            note["text"] for lang in LANGUAGES for note in LessonSitting(run).screen(lang)["notes"]
        )


@pytest.mark.parametrize("name", [*UNSEEN[:6], SCRIPTED[0], SCRIPTED[-1]])
def test_the_first_screen_does_not_depend_on_the_answer(name):
    lesson = puzzles()[name].read().lesson()
    (step,) = lesson.steps
    wrong = next(step.prover.wrong_moves(step.scenario))
    # The other placing is one in which the wrong move has just been punished.
    other = Run.begin(lesson).play(wrong).game.history()[len(step.scenario.moves)]
    blind = replace(step, scenario=other, script=(wrong,), later_hints=(), replies=())
    screens = [
        LessonSitting(Run.begin(replace(lesson, steps=(shown,)))).screen("en")
        | {"serial": 0, "deal": ""}
        for shown in (step, blind)
    ]
    assert screens[0] == screens[1]
    assert step.then("en") not in json.dumps(screens[0], ensure_ascii=False)


def test_a_seventh_card_that_the_proof_relies_on_is_told():
    told = 0
    by_seventh = (
        each for each in puzzles().values() if "trump seventh" in str(each.keys["scenario"])
    )
    for puzzle in (each.read() for each in by_seventh if "open" not in each.keys):
        seventh, start = puzzle.start.state.table.seventh, puzzle.start
        if any(seventh in hand for hand in start.hands[1:]):
            assert f"{seventh.symbol} is known" in puzzle.lesson().steps[0].say("en")
            told += 1
    assert told


def test_an_open_puzzle_shows_every_hand():
    name = next(name for name, listed in puzzles().items() if "open" in listed.keys)
    sitting = Puzzling(name, Keeper())
    seats = sitting.screen("en")["scene"]["felt"]["seats"]
    assert [set(seat["open"]) for seat in seats[1:]] == [
        set(map(str, hand)) for hand in sitting.run.game.hands[1:]
    ]


def test_the_level_rises_with_a_streak_and_a_missed_puzzle_comes_back():
    record, game, played = Record(), "continental", [""]
    for at, right in enumerate([True] * 4, 1):
        played.append(next_puzzle(record, game, after=played[-1], at=at))
        record = record.puzzled(played[-1], right, at)
    assert [puzzles()[name].level for name in played[1:]] == [1, 1, 1, 2]
    assert len(set(played)) == 5 and puzzling.streak(record, game) == 4
    failed = next_puzzle(record, game, at=5)
    record = record.puzzled(failed, False, 5)
    assert (puzzling.streak(record, game), puzzling.suited_level(record, game)) == (0, 1)
    assert next_puzzle(record, game, at=6) != failed == next_puzzle(record, game, at=5 * MINUTE)


def test_a_choice_of_theme_or_level_is_kept_to():
    listed = puzzles()[next_puzzle(Record(), "twenty-nine", theme="void")]
    assert listed.theme == "void"
    assert puzzles()[next_puzzle(Record(), "twenty-nine", level=4)].level == 4
    assert next_puzzle(Record(), "twenty-nine", theme="nothing") is None


@each_game
def test_no_puzzle_of_the_day_comes_twice_in_six_months(game):
    days = (date(2027, 1, 1) + timedelta(n) for n in range(180))
    assert max(Counter(puzzling.puzzle_of_the_day(game, day) for day in days).values()) == 1


def test_the_example_in_the_docs_is_the_sample():
    page = (SAMPLES.parents[2] / "docs" / "puzzles.md").read_text("utf-8")
    example = re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]
    assert example == (SAMPLES / "format-1.toml").read_text("utf-8")


def told_after(name, *moves):
    sitting = Puzzling(name, Keeper())
    for move in moves:
        sitting.act({"serial": sitting.serial, "do": "move", "value": move})
    assert sitting.run.phase is Phase.WRONG
    return " ".join(note["text"] for note in sitting.screen("en")["notes"])


def test_a_failed_puzzle_says_how_the_goal_was_missed():
    said = told_after("twenty-nine/two-ways-to-win", "1 play JH")
    assert "Your team ended with 19, and this puzzle asked for 22." in said


def test_a_failed_puzzle_claims_to_have_played_on_only_if_it_did():
    assert "what it led to" not in told_after("continental/m1826", "1 discard 8C")
    assert "what it led to" in told_after("continental/m1826", "1 add 9D to 2")


def clues_of(bid):
    """Seat 2 is dealt the king and the queen of hearts."""
    calls = [f"1 bid {bid}", "2 pass", "3 pass", "4 pass", "1 trump H", "2 pass", "4 pass"]
    scenario = {"seed": 6, "moves": [*calls, *(f"{seat} pass" for seat in "1234")]}
    puzzle = {"id": "a", "goal": "win-hand", "open": True, "scenario": scenario}
    (read,) = puzzles_from({"game": "twenty-nine", "puzzle": [puzzle]})
    return voice("en", 1).tell(read.prover.clues())


def test_a_target_that_the_table_does_not_show_yet_is_explained():
    assert clues_of(16).endswith(
        "The other team was dealt the pair, so the bid of 16 needs 20 points. "
        "Your team needs 20 more."
    )


def test_a_pair_that_the_table_already_shows_is_not_explained_again():
    shown = (listed.read() for listed in puzzles_of("twenty-nine", "pair").values())
    known = [puzzle for puzzle in shown if puzzle.start.state.table.pair]
    assert known
    for puzzle in known:
        assert "dealt the pair" not in voice("en", 1).tell(puzzle.prover.clues())
