"""Work that is set: doing it, looking again at a wrong try, the grid and the spreadsheet."""

import csv
import io
import json
from pathlib import Path

import pytest
from small_class import LESSON, ask, enrol, new_class, refusal, said, set_work, tap
from small_lessons import WIN_THE_CLUB, lesson_text

from engine.words import LANGUAGES
from lessons import course
from lessons.puzzles.catalogue import puzzles
from tutorial.classroom import work
from tutorial.classroom.database import records
from tutorial.classroom.results import Results
from tutorial.classroom.rows import Attempt, Kind, Task
from tutorial.classroom.work import Working, look_again, tasks_in, title_of, work_in
from tutorial.learning.runner import Hint, Phase
from tutorial.progress.keepers import Keeper
from tutorial.voices import voice

SAMPLES = Path(__file__).parents[1] / "samples"
PUZZLE = (SAMPLES / "puzzles/format-1.toml").read_text("utf-8")
POINTS = {"ask": {"question": "points", "cards": "JH 9H"}, "rules": ["t.points"]}
OWN = lesson_text(WIN_THE_CLUB | {"rules": ["t.trick"]}, {}, POINTS)
FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", '"=1', "＝1", "a;=1", "a,=1", 'a";"=1']


def sit_down(kind=Kind.FILE, body=OWN):
    teacher = new_class()
    rina, task = enrol(teacher), set_work(teacher, kind, body)
    return teacher, rina, Working(task, rina, Keeper(), ())


def tries(teacher):
    return [(attempt.step, attempt.is_right, attempt.rules) for attempt in teacher.attempts()]


def solve_the_step(phone):
    while phone.run.phase is Phase.TASK:
        if question := phone.run.question:
            tap(phone, "answer", question.right[0])
        else:
            tap(phone, "move", phone.run.script[0])


def slip(phone):
    """Go wrong if one move or answer can, and return it. Otherwise have the answer shown."""
    run = phone.run
    if question := run.question:
        action, answers = "answer", ["99", *dict(question.options), *map(str, question.cards)]
        wrong = (answer for answer in answers if run.answer(answer).phase is Phase.WRONG)
    else:
        action, moves = "move", run.game.legal_moves()[:6]
        wrong = (str(move) for move in moves if run.play(move).phase is Phase.WRONG)
    if given := next(wrong, None):
        tap(phone, action, given)
        tap(phone, "retry")
    while not given and Hint.MOVE not in phone.run.hints:
        tap(phone, "hint")
    return given


def test_only_the_first_try_at_each_task_is_recorded():
    teacher, rina, phone = sit_down()
    for do, value in [("move", "1 play KC"), ("retry", ""), ("move", "1 play 9C")]:
        tap(phone, do, value)
    for do, value in [("next", ""), ("next", ""), ("answer", "৫")]:
        tap(phone, do, value)
    first = [(0, False, "t.trick"), (2, True, "t.points")]
    assert tries(teacher) == first
    again = Working(phone.task, rina, Keeper(), ())
    assert again.run.index == 0
    solve_the_step(again)
    assert tries(teacher) == first


def test_work_goes_on_where_it_was_left_on_any_phone():
    teacher, rina, phone = sit_down()
    solve_the_step(phone)
    assert Working(phone.task, rina, Keeper(), ()).run.index == 1
    assert Working(phone.task, enrol(teacher, "Tuhin"), Keeper(), ()).run.index == 0


def some_of_each():
    first = {listed.theme: name for name, listed in reversed(puzzles().items())}
    yield from ((Kind.PUZZLE, name) for name in list(first.values())[::2])
    yield from ((Kind.LESSON, name) for name in (LESSON, "continental/first-hand"))
    yield from (pytest.param(Kind.FILE, text, id="own") for text in (OWN, PUZZLE))


@pytest.mark.parametrize(("kind", "body"), list(some_of_each()))
def test_each_wrong_try_can_be_opened_on_the_table(kind, body):
    teacher, _, phone = sit_down(kind, body)
    slips = []
    while phone.run.phase is not Phase.END:
        if phone.run.phase is Phase.TASK:
            slips.append(slip(phone))
            solve_the_step(phone)
        tap(phone, "next")
    assert len(slips) == tasks_in(phone.task) > 0
    for given, attempt in zip(slips, teacher.attempts(), strict=True):
        opened = look_again(phone.task, attempt, ())
        assert not attempt.is_right
        assert all(said(opened.screen(lang)) for lang in LANGUAGES)
        # A round of passes is shown as one.
        if given and not given.endswith("pass"):
            assert given == (str(opened.game.last_move) if attempt.scenario else opened.run.given)
    assert Results.of(teacher).by_work(voice("en"))[0].whole == (0, len(slips))


def test_a_lesson_goes_on_when_storage_fails_and_catches_up_afterwards():
    teacher, _, phone = sit_down()
    records().close()
    sound = records().path.read_bytes()
    records().path.write_bytes(b"damaged" * 999)
    solve_the_step(phone)
    tap(phone, "next"), tap(phone, "next"), tap(phone, "answer", 4)
    assert phone.run.phase is Phase.WRONG
    for lang in LANGUAGES:
        assert voice(lang).word("work-not-recorded") in said(phone.screen(lang))
    records().path.write_bytes(sound)
    tap(phone, "retry")
    assert tries(teacher) == [(0, True, "t.trick"), (2, False, "t.points")]
    assert voice("en").word("work-not-recorded") not in said(phone.screen("en"))


def test_work_that_is_taken_away_and_set_again_keeps_its_results():
    teacher, rina, phone = sit_down()
    solve_the_step(phone)
    teacher.withdraw(phone.task.id)
    assert rina.work() == []
    teacher.set_work([(Kind.FILE, OWN)] * 2)
    assert (rina.work(), len(teacher.attempts())) == ([phone.task], 1)


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        (OWN, 1),
        (PUZZLE, 1),
        (PUZZLE.replace("[[puzzle]]", "[[Puzzle]]"), 1),
        (PUZZLE + PUZZLE[PUZZLE.index("[[") :].replace("two-homes", "another"), 2),
    ],
    ids=["lesson", "puzzle", "capital", "puzzles"],
)
def test_a_file_gives_its_lesson_or_each_of_its_puzzles(text, pieces):
    tasks = {Task(0, kind, body, False) for kind, body in work_in(text)}
    assert len(tasks) == pieces
    assert all(tasks_in(task) and title_of(task, "bn") for task in tasks)


def test_a_file_with_nothing_to_do_or_too_much_is_refused(monkeypatch):
    only_reading = lesson_text({"scenario": WIN_THE_CLUB["scenario"]})
    others = [
        (SAMPLES / name).read_text("utf-8") for name in ("twenty-nine.toml", "demos/format-1.toml")
    ]
    for text in (only_reading, *others):
        assert refusal(list, work_in(text)) == "work-needs-tasks"
    assert refusal(list, work_in("not a file"))
    monkeypatch.setattr(work, "MOST_IN_A_FILE", 0)
    assert refusal(list, work_in(PUZZLE)) == "work-too-many"


@pytest.mark.parametrize("kind", [Kind.LESSON, Kind.PUZZLE, Kind.FILE])
def test_work_that_no_longer_exists_is_told_and_spoils_no_results(kind):
    teacher = new_class()
    rina, task = enrol(teacher), set_work(teacher, kind, "gone")
    assert refusal(Working, task, rina, Keeper(), ())
    assert voice("en").word("work-unreadable") in Results.of(teacher).as_csv(voice("en")).decode()


def sheet(teacher, lang, delimiter=","):
    text = Results.of(teacher).as_csv(voice(lang)).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def test_the_grid_puts_the_weakest_rule_first_and_the_spreadsheet_says_the_same():
    teacher = new_class()
    rina, tuhin, task = enrol(teacher, "রিনা"), enrol(teacher, "Tuhin"), set_work(teacher)
    rina.record(Attempt(0, task.id, 0, "", True, "t.points t.trick"))
    tuhin.record(Attempt(0, task.id, 0, "", True, "t.points"))
    tuhin.answer(ask(teacher).id, "9H")
    teacher.ask(None)
    results = Results.of(teacher)
    columns = [(column.key, column.whole) for column in results.by_rule(voice("en"))]
    assert columns == [("t.trick", (1, 2)), ("t.points", (2, 2))]
    assert results.as_csv(voice("bn")).startswith(b"\xef\xbb\xbf")
    heads, *rows = sheet(teacher, "bn")
    assert rows == [["Tuhin", *"01111101"], ["রিনা", *"11111100"]]
    assert len(heads) == 9
    assert course()[LESSON].title("bn") in heads[5]


@pytest.mark.parametrize("delimiter", ",;\t")
def test_no_name_or_title_becomes_a_formula(delimiter):
    teacher = new_class()
    for text in (*FORMULAS, "a\n=1", "a\r=1", "a\t=1"):
        enrol(teacher, text)
        set_work(teacher, Kind.FILE, OWN.replace('"Test"', json.dumps(text)))
    for lang in LANGUAGES:
        cells = [cell for row in sheet(teacher, lang, delimiter) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝"))]
    assert ",".join(map(",".join, sheet(teacher, "en"))).count("@SUM(A1)") == 3


def test_a_name_is_not_taken_for_a_number_or_a_date():
    teacher = new_class()
    for name in ("007", "1/2", "Rina-2"):
        enrol(teacher, name)
    assert sheet(teacher, "en")[1:] == [["'007"], ["'1/2"], ["Rina-2"]]


def test_a_weak_but_legal_card_in_a_teachers_task_counts_against_no_rule():
    task = WIN_THE_CLUB | {"rules": ["t.trick", "t.follow", "t.order"]}
    teacher, _, phone = sit_down(body=lesson_text(task))
    tap(phone, "move", "1 play KC")
    assert tries(teacher) == [(0, False, "")]
    assert Results.of(teacher).by_rule(voice("en")) == []


@pytest.mark.parametrize("name", ["Mar 5", "May-1", "TRUE", "১২"])
def test_a_nickname_is_no_date_or_number_in_a_spreadsheet(name):
    teacher = new_class()
    enrol(teacher, name)
    assert Results.of(teacher).as_csv(voice("en")).decode().split("\r\n")[1] == f"'{name}"


def test_only_a_file_with_tasks_is_offered_as_work():
    assert work.holds_work(OWN) and work.holds_work(PUZZLE)
    assert not work.holds_work((SAMPLES / "twenty-nine.toml").read_text("utf-8"))
