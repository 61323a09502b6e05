"""The class records' file: when it is made, what it survives, and how it grows."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from small_class import (
    ask,
    contents,
    enrol,
    enter,
    id_of,
    new_class,
    on_disk,
    refusal,
    said,
    set_work,
    tap,
)

from engine.verdicts import UserError
from engine.words import LANGUAGES
from tutorial.classroom import schema
from tutorial.classroom.answering import Answering
from tutorial.classroom.database import FILE, records
from tutorial.classroom.polls import poll_of
from tutorial.classroom.pupils import Pupil
from tutorial.classroom.results import Results
from tutorial.classroom.rows import Attempt, Kind
from tutorial.classroom.teachers import Teacher
from tutorial.classroom.work import Working, look_again, tasks_in
from tutorial.progress.keepers import Keeper
from tutorial.together import in_class, store
from tutorial.together.places import Place
from tutorial.voices import voice

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests/samples/classes/version-1.sql"
SAMPLE_KEY, SAMPLE_TOKEN = "pathshala-key-" + "0" * 64, "pathshala-key-" + "1" * 64
ANSWER_AND_WAIT = """
import sys
from tutorial.classroom.database import records
from tutorial.classroom.pupils import Pupil
Pupil(records(), input()).answer(1, "JH")
print("accepted", flush=True)
sys.stdin.read()
"""


def behind_its_back(script):
    records().close()
    records().path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(records().path)) as db:
        db.executescript(script)


def pragma(setting):
    with records().transaction() as db:
        return db.execute(f"PRAGMA {setting}").fetchone()


def test_there_is_no_file_until_a_class_is_made(tmp_path):
    assert refusal(enter, "123456", "Rina") == "class-no-such-code"
    assert refusal(Teacher(records(), "key").details) == "class-no-such-key"
    assert refusal(Pupil(records(), "token").question) == "class-not-enrolled"
    assert refusal(new_class, "") == "class-needs-name"
    assert not (tmp_path / "data").exists()
    new_class()
    assert (tmp_path / "data" / FILE).exists()


def test_an_accepted_answer_survives_the_process_being_killed():
    teacher = new_class()
    token = enrol(teacher).token
    ask(teacher)
    records().close()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", ANSWER_AND_WAIT], cwd=ROOT, **pipes) as server:
        print(token, file=server.stdin, flush=True)
        assert server.stdout.readline() == "accepted\n"
        server.kill()
        server.wait()
    assert [attempt.given for attempt in teacher.attempts()] == ["JH"]
    assert pragma("synchronous") >= (2,)


def test_pupils_who_answer_at_once_are_all_stored():
    teacher = new_class()
    question = ask(teacher)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: enrol(teacher).answer(question.id, "JH"), range(24)))
    assert teacher.counts() == (24, 24)
    assert {pupil.namesake for pupil in teacher.pupils()} == set(range(1, 25))


def test_a_full_disk_is_told_and_loses_nothing():
    teacher = new_class()
    rina, before = enrol(teacher), contents()
    pragma("max_page_count = 1")
    work = [(Kind.LESSON, "short"), (Kind.FILE, "long" * 9000)]
    assert refusal(teacher.set_work, work) == "records-full"
    assert contents() == before
    teacher.set_work(work)
    assert len(rina.work()) == 2


def test_an_answer_that_was_not_stored_is_not_shown_as_taken():
    teacher = new_class()
    phone = Answering(ask(teacher), enrol(teacher))
    pragma("query_only = 1")
    tap(phone, "answer", "JH")
    assert FILE in said(phone.screen("en"))
    assert (phone.screen("en")["given"], teacher.attempts()) == ("", [])
    tap(phone, "answer", "JH")
    assert (phone.screen("en")["given"], teacher.counts()) == ("JH", (1, 1))


def test_a_read_only_folder_is_told_and_can_still_be_read(monkeypatch):
    """Permissions do not bind an administrator, so SQLite is made to open it as it would there."""
    teacher, connect = new_class(), sqlite3.connect
    records().close()

    def read_only(path, **keys):
        return connect(f"{path.as_uri()}?mode=ro", uri=True, **keys)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert refusal(enrol, teacher) == refusal(new_class) == "records-unwritable"
    assert teacher.details().name == "Class Five"


def test_a_folder_that_cannot_be_made_is_told():
    records().path.parent.write_text("a file is in the way")
    assert refusal(new_class) == "records-unwritable"


def _rewritten(change):
    return lambda: records().path.write_bytes(change(records().path.read_bytes()))


def _foreign():
    records().path.unlink()
    behind_its_back("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (_rewritten(lambda data: b"not a database" * 99), "records-damaged"),
        (_rewritten(lambda data: data[:5000]), "records-damaged"),
        (_rewritten(lambda data: data[:4096].ljust(len(data), b"\xff")), "records-damaged"),
        (_foreign, "records-damaged"),
        (lambda: behind_its_back("PRAGMA user_version = 99"), "records-newer"),
    ],
    ids=["overwritten", "cut short", "bad pages", "foreign", "newer"],
)
def test_a_file_that_cannot_be_used_is_named_and_left_untouched(spoil, message):
    teacher = new_class()
    rina = enrol(teacher)
    records().close()
    spoil()
    before = on_disk()
    assert {refusal(deed) for deed in (teacher.details, rina.question, new_class)} == {message}
    with pytest.raises(UserError) as caught:
        enter("123456", "Tuhin")
    assert all(FILE in caught.value.text(lang) for lang in LANGUAGES)
    assert on_disk() == before
    records().path.unlink()
    assert enrol(new_class())


def test_what_is_deleted_is_gone_from_every_byte_on_disk():
    kept, teacher = new_class("Kept"), new_class("পঞ্চম শ্রেণি")
    question = ask(teacher)
    for number in range(12):
        enrol(kept, f"Stays {number}")
        pupil = enrol(teacher, f"মৌসুমী {number}")
        pupil.answer(question.id, "JH")
        pupil.keep_progress("her progress " * 60 * number)
    set_work(teacher, Kind.FILE, "own lesson " * 999)
    removed = enrol(kept, "Removed")
    traces = ["Removed", "পঞ্চম", "মৌসুমী", "her progress", "own lesson"]

    def left():
        return [trace for trace in traces if trace.encode() in on_disk()]

    assert left() == traces
    kept.remove(id_of(removed))
    assert left() == traces[1:]
    teacher.delete_class()
    assert left() == []
    assert kept.counts() == (12, 0)


def test_new_migration_steps_are_applied_whole_or_not_at_all(monkeypatch):
    behind_its_back(SAMPLE.read_text("utf-8"))
    teacher, released = Teacher(records(), SAMPLE_KEY), schema.MIGRATIONS
    pupils = teacher.pupils()
    records().close()
    before = on_disk()
    step = ("ALTER TABLE pupils ADD COLUMN desk", "UPDATE pupils SET desk = id + 10")
    broken = ("DELETE FROM attempts", "DROP TABLE nowhere")
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, step, broken])
    assert refusal(teacher.pupils) == "records-damaged"
    assert on_disk() == before
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, step])
    for _ in range(2):
        assert teacher.pupils() == pupils
        assert pragma("user_version") == (len(released) + 1,)
        records().close()
    with records().transaction() as db:
        assert db.execute("SELECT min(desk) FROM pupils").fetchone() == (11,)


def test_a_released_file_ends_with_the_same_tables_as_a_new_one():
    def tables():
        return sorted(" ".join(line.split()) for line in contents() if line.startswith("CREATE"))

    new = tables()
    behind_its_back(SAMPLE.read_text("utf-8"))
    assert tables() == new


def test_a_class_of_version_1_keeps_all_that_it_had_and_can_be_seated_at_tables():
    behind_its_back(SAMPLE.read_text("utf-8"))
    with closing(sqlite3.connect(records().path)) as db:
        before = {line for line in db.iterdump() if line.startswith("INSERT")}
    teacher = Teacher(records(), SAMPLE_KEY)
    assert before <= set(contents()) and pragma("user_version") == (2,)
    in_class.seat_class(
        teacher, in_class.Terms("twenty-nine", "club", {}, True), 1, set(), voice("en")
    )
    place, _ = in_class.place_of(Pupil(records(), SAMPLE_TOKEN))
    table, seat = place.look()
    assert len(table.match.people) == 3 and table.match.names[seat - 1] == "রিনা"


def test_the_tables_of_version_2_open_whole(monkeypatch):
    behind_its_back(SAMPLE.with_name("version-2.sql").read_text("utf-8"))
    monkeypatch.setattr(store, "time", lambda: 0)
    teacher = Teacher(records(), SAMPLE_KEY)
    ((table, first),) = in_class.hands_of(teacher, 1)
    assert first.game.result and (table.hand, len(table.match.entries)) == (2, 1)
    results = Results.of(teacher)
    (refused,) = [attempt for attempt in results.attempts if not attempt.is_right]
    assert said(look_again(results.tasks[refused.task], refused, ()).screen("bn"))
    table, seat = Place(store.store_in(records()), 2, SAMPLE_TOKEN).look()
    assert (seat, table.match.names) == (1, ("Rina", "Karim", "মিতা", "Joy"))
    assert (table.undoing, table.match.away, list(table.match.awaited)) == ((2,), {3}, [1])
    assert list(map(str, table.match.said)) == ["4 claim"]


def test_a_released_file_opens_whole():
    behind_its_back(SAMPLE.read_text("utf-8"))
    teacher, rina = Teacher(records(), SAMPLE_KEY), Pupil(records(), SAMPLE_TOKEN)
    results = Results.of(teacher)
    assert teacher.details() == ("পঞ্চম শ্রেণি", "292929", True)
    assert [pupil.called(voice("en")) for pupil in results.pupils] == ["Tuhin", "রিনা", "রিনা (2)"]
    assert {task.kind for task in results.tasks.values()} == set(Kind) - {Kind.TABLES}
    assert {attempt.task for attempt in results.attempts} == set(results.tasks)
    for attempt in results.attempts:
        task = results.tasks[attempt.task]
        if task.kind == Kind.QUESTION:
            assert poll_of(task.body).judged(attempt.given).is_right == attempt.is_right
        if not attempt.is_right:
            assert all(said(look_again(task, attempt, ()).screen(lang)) for lang in LANGUAGES)
    assert len(rina.work()) == 4
    for task in rina.work():
        assert tasks_in(task) and Working(task, rina, Keeper(), ()).screen("bn")
        rina.record(Attempt(0, task.id, 99, "", True))
    assert len(teacher.attempts()) == len(results.attempts) + 4
