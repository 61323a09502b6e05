import json
from pathlib import Path

import pytest
from small_lessons import CLUB_TRICK, WIN_THE_CLUB, both, lesson_text

from lessons import course
from lessons.puzzles.catalogue import puzzle_files, puzzles
from tutorial.cli import main

SAMPLES = Path(__file__).parent.parent / "samples" / "lessons"


@pytest.fixture
def check(tmp_path, capsys):
    def checked(text, *flags):
        (tmp_path / "lesson.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        status = main(["check", "--json", *flags, str(tmp_path / "lesson.toml")])
        return status, json.loads(capsys.readouterr().out)

    return checked


def test_the_built_in_lessons_and_puzzles_are_sound(capsys):
    status = main(["check", "--json"])
    reports = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [report["problems"] for report in reports] == [[]] * len(reports)
    proved = sum(report["tasks"] for report in reports if report["kind"] == "puzzles")
    assert (len(reports), proved) == (len(course()) + len(puzzle_files()), len(puzzles()))
    assert status == 0


def test_a_lesson_of_every_format_still_opens(capsys):
    assert main(["check", str(SAMPLES)]) == 0
    assert capsys.readouterr().out.count("is sound") == len(list(SAMPLES.iterdir())) > 0


def test_the_report(check):
    status, report = check(lesson_text(WIN_THE_CLUB | {"rules": ["t.order"]}, {}))
    del report["file"]
    assert status == 0
    assert report == {
        "error": None,
        "kind": "lesson",
        "game": "twenty-nine",
        "tasks": 1,
        "rules": ["t.order"],
        "problems": [],
        "minutes": 1,
        "core": False,
    }


UNSOUND = {
    "does not reach the goal": {"script": ["2 play QC", "3 play 8C", "4 play AC", "1 play KC"]},
    "not reach the goal": {"script": ["2 play QC"]},
    "“1 play 7H” is refused": {"script": ["2 play QC", "3 play 8C", "4 play AC", "1 play 7H"]},
    "say.bn is missing": {"say": {"en": "Look."}},
    "only one language names 9♣": {"say": {"en": "Play 9♣.", "bn": "দিন।"}},
    "names J♠, which the learner has not seen": {"say": both("Mind J♠.")},
    "hint.cards names J♠": {"hint": both("Think.") | {"cards": "JS"}},
    "look names “stock”": {"look": "stock"},
    "“play JC” can never be shown": {"wrong": [{"when": "play JC", "say": both("No.")}]},
    "lists t.redouble": {"rules": ["t.redouble"]},
}


@pytest.mark.parametrize("problem", UNSOUND)
def test_an_unsound_lesson_fails(check, problem):
    text = lesson_text(WIN_THE_CLUB | UNSOUND[problem])
    status, report = check(text)
    assert status == 1
    assert [told for told in report["problems"] if problem in told and "Step 1" in told]
    assert "১ নম্বর ধাপ" in check(text, "--lang", "bn")[1]["problems"][0]


POINTS = {"ask": {"question": "point-cards", "cards": "JH KH 10S"}}
UNSOUND_QUESTIONS = {
    "given as “JH”, and the engine's is “10S JH”": POINTS | {"answer": "JH"},
    "points at K♥, and the answer uses none": POINTS | {"hint": both("Think.") | {"cards": "KH"}},
    "hint.bn is missing": POINTS | {"hint": {"en": "Think."}},
    "“JH” can never be shown": POINTS | {"wrong": [{"when": "JH", "say": both("No.")}]},
    "lists t.order": POINTS | {"rules": ["t.order"]},
    "does not reach the goal": {"ask": {"question": "point-cards", "cards": "KH"}},
    "in the right order already": {"ask": {"question": "strength", "cards": "JH 9H"}},
}


@pytest.mark.parametrize("problem", UNSOUND_QUESTIONS)
def test_an_unsound_question_fails(check, problem):
    status, report = check(lesson_text(UNSOUND_QUESTIONS[problem]))
    assert status == 1
    assert problem in " ".join(report["problems"])


def test_a_hint_that_points_away_from_the_move_fails(check):
    _, report = check(lesson_text(WIN_THE_CLUB | {"hint": both("Think.") | {"cards": "KC"}}))
    assert "the answer uses none" in report["problems"][0]


def test_an_impossible_path_does_not_stop_the_rest(capsys):
    assert main(["check", "x" * 300, "", str(SAMPLES)]) == 2
    assert "is sound" in capsys.readouterr().out


UNREADABLE = {
    "step[1].goal: “move plya 9c” is not a goal": {"goal": "move plya 9c"},
    "step[1].say: Write it as": {"say": {"en": "", "bn": ""}},
    "step[1].wrong[1].when": {"wrong": [{"say": both("No.")}]},
    "has “goal” or “ask”, not both": POINTS,
    "step[1].answer: This belongs to a task": {"answer": 3},
    "step[1].goal: “win-trik” is not a goal": {"goal": "win-trik"},
    "step[1].scrip: This name is unknown. The nearest known one is “script”": {"scrip": []},
    "step[1].say: Write it as two lines": {"say": "Look."},
    "step[1].say.en: This must be text": {"say": {"en": 5, "bn": "দেখুন"}},
    "nearest known one is “t.follow”": {"rules": ["t.folow"]},
    "step[1].script, item 1:": {"script": ["1 fly"]},
    "step[1].scenario.moves, item 1:": {"scenario": CLUB_TRICK | {"moves": ["1 bid 16"]}},
    "the limit is 200": {"script": ["1 pass"] * 201},
    "step[1].seat": {"seat": 5},
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_lesson_names_the_place_and_the_cause(check, cause):
    status, report = check(lesson_text(WIN_THE_CLUB | UNREADABLE[cause]))
    assert status == 2
    assert cause in report["error"]


def test_a_goal_and_a_lesson_are_read_as_people_type_them(check):
    text = lesson_text(WIN_THE_CLUB | {"goal": "Move play J♣ OR move play ♣9"})
    assert check(f"```toml\n{text}```".replace("format = ", "format\u00a0= "))[0] == 0


def test_a_scenario_is_not_taken_for_a_lesson(check):
    assert "pathshala explain" in check('game = "29"')[1]["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_lesson_saved_on_windows_reads_the_same(check, encoding):
    text = lesson_text(WIN_THE_CLUB | {"say": both("“Quoted”, ১৬.")})
    assert check(text.replace("\n", "\r\n").encode(encoding)) == check(text)
