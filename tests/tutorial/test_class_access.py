"""Every rule of who may do what in a class, tried from the wrong side."""

import json
from time import time

import pytest
from small_class import (
    LESSON,
    TRICK,
    ask,
    contents,
    enrol,
    enter,
    id_of,
    new_class,
    on_disk,
    refusal,
    set_work,
    tap,
)

from engine.words import LANGUAGES
from lessons.demos.catalogue import demo_of
from tutorial.classroom import access, membership, pupils
from tutorial.classroom.asking import ClassAtHand
from tutorial.classroom.database import records
from tutorial.classroom.pupils import GUESSES, Pupil, join
from tutorial.classroom.rows import Attempt, Kind
from tutorial.classroom.teachers import Teacher, make_class
from tutorial.progress import files
from tutorial.progress.keepers import Keeper
from tutorial.teaching.projector import Projector
from tutorial.voices import voice

# In the `room`, pupil 1 has answered question 1, and task 2 is a lesson.
TEACHERS_ACTS = {
    "details": (),
    "pupils": (),
    "tasks": (),
    "attempts": (1,),
    "question": (),
    "counts": (),
    "set_work": ([(Kind.LESSON, LESSON)],),
    "withdraw": (1,),
    "ask": (None,),
    "mark": ([Attempt(1, 1, 0, "AH", True)],),
    "let_join": (False,),
    "return_code": (1,),
    "remove": (1,),
    "delete_class": (),
}
PUPILS_ACTS = {
    "place": (),
    "topic": (),
    "question": (),
    "work": (),
    "attempts": (1,),
    "answer": (1, "JH"),
    "record": (Attempt(1, 2, 0, "", True),),
    "progress": (),
    "keep_progress": ("{}",),
}
TRANSACTIONS = {"own_class", "changing_the_phones", "own_place"}
"""Every act goes through one of these."""


@pytest.fixture
def room():
    teacher = new_class()
    rina = enrol(teacher)
    rina.answer(ask(teacher).id, "AH")
    set_work(teacher)
    return teacher, rina


def has_no_place(token):
    stranger, before = Pupil(records(), token), contents()
    told = {refusal(getattr(stranger, act), *args) for act, args in PUPILS_ACTS.items()}
    return told == {"class-not-enrolled"} and contents() == before


@pytest.mark.parametrize(("who", "acts"), [(Teacher, TEACHERS_ACTS), (Pupil, PUPILS_ACTS)])
def test_no_act_is_left_out_of_these_tests(who, acts):
    public = {name for name in vars(who) if not name.startswith("_")}
    assert {name for name in public - TRANSACTIONS if callable(getattr(who, name))} == set(acts)


def test_nothing_but_the_key_lets_anyone_teach(room):
    teacher, rina = room
    before, key, code = contents(), teacher.key, teacher.details().code
    for wrong in ("", access.new_secret(), key[:-1], access.hashed(key), code, rina.token, "%"):
        for act, args in TEACHERS_ACTS.items():
            assert refusal(getattr(Teacher(records(), wrong), act), *args) == "class-no-such-key"
    assert contents() == before


def test_nothing_but_the_token_lets_anyone_act_as_a_pupil(room):
    teacher, rina = room
    for wrong in ("", "1", "Rina", access.hashed(rina.token), teacher.key, teacher.details().code):
        assert has_no_place(wrong)


def test_another_classs_key_sees_and_changes_nothing(room):
    teacher, rina = room

    def seen():
        return teacher.details(), teacher.pupils(), teacher.tasks(), teacher.attempts(), rina.work()

    before, other = seen(), new_class("Class Six")
    assert other.pupils() == other.tasks() == other.attempts() == other.attempts(1) == []
    assert (other.question(), other.counts()) == (None, (0, 0))
    assert refusal(other.return_code, id_of(rina)) == "class-no-such-pupil"
    for act in ("set_work", "withdraw", "ask", "mark", "let_join", "remove", "delete_class"):
        getattr(other, act)(*TEACHERS_ACTS[act])
        assert seen() == before


def test_a_pupil_neither_sees_nor_gives_anothers_answer(room):
    teacher, rina = room
    rina.keep_progress("hers")
    tuhin = enrol(teacher, "Tuhin")
    assert (tuhin.attempts(1), tuhin.progress()) == ([], "")
    tuhin.answer(1, "JH")
    tuhin.record(Attempt(id_of(rina), 2, 0, "", False))
    tuhin.keep_progress("his")
    assert [attempt.given for attempt in rina.attempts(1)] == ["AH"]
    assert (rina.attempts(2), rina.progress(), len(tuhin.attempts(2))) == ([], "hers", 1)


def test_a_pupil_has_no_part_in_another_classs_tasks(room):
    other = new_class()
    outsider = enrol(other)
    assert (outsider.work(), outsider.question()) == ([], None)
    ask(other)
    assert refusal(outsider.answer, 1, "JH") == "class-too-late"
    assert refusal(outsider.record, Attempt(0, 2, 0, "", True)) == "class-too-late"


def test_a_pupil_cannot_mark_their_own_answer_to_a_question(room):
    _, rina = room
    assert refusal(rina.record, Attempt(0, 1, 1, "AH", True)) == "class-too-late"
    assert refusal(rina.answer, 2, "AH") == "class-too-late"


def test_an_answer_can_be_changed_until_its_question_is_closed(room):
    teacher, rina = room
    rina.answer(1, "9H")
    teacher.withdraw(1)
    assert refusal(rina.answer, 1, "JH") == "class-too-late"
    ask(teacher)
    assert refusal(rina.answer, 1, "JH") == "class-too-late"
    assert [attempt.given for attempt in teacher.attempts()] == ["9H"]


def test_a_removed_pupil_is_out_with_their_answers_and_their_return_code(room):
    teacher, rina = room
    code = teacher.return_code(1)
    teacher.remove(1)
    assert id_of(enrol(teacher)) != 1
    assert has_no_place(rina.token)
    assert teacher.attempts() == []
    assert refusal(enter, code) == "class-no-such-code"


def test_a_deleted_class_lets_nobody_in(room):
    teacher, rina = room
    code = teacher.details().code
    teacher.delete_class()
    assert has_no_place(rina.token)
    assert refusal(teacher.details) == "class-no-such-key"
    assert refusal(enter, code, "Rina") == "class-no-such-code"


def test_a_closed_class_keeps_out_only_new_pupils(room):
    teacher, rina = room
    teacher.let_join(False)
    assert refusal(enrol, teacher, "Tuhin") == "class-is-closed"
    rina.answer(1, "JH")
    assert id_of(enter(teacher.return_code(1))) == 1
    teacher.let_join(True)
    assert id_of(enrol(teacher, "Tuhin")) == 2


def test_two_pupils_of_one_name_stay_two(room):
    teacher, _ = room
    for name in (" rina ", "রিনা", "রিনা"):
        enrol(teacher, name)
    called = [pupil.called(voice("bn")) for pupil in teacher.pupils()]
    assert called == ["Rina", "rina (২)", "রিনা", "রিনা (২)"]


def test_a_return_code_moves_the_place_once_and_shuts_out_the_old_phone(room):
    teacher, rina = room
    rina.keep_progress("so far")
    replaced, code = teacher.return_code(1), teacher.return_code(1)
    assert refusal(enter, replaced) == "class-no-such-code"
    back = enter(f"{voice('bn').number(int(code[:4]))} - {code[4:]}")
    assert (id_of(back), back.progress(), back.attempts(1)[0].given) == (1, "so far", "AH")
    assert has_no_place(rina.token)
    assert refusal(enter, code) == "class-no-such-code"


def test_a_return_code_lasts_a_day(room, monkeypatch):
    teacher, _ = room
    code, ends = teacher.return_code(1), time() + access.RETURN_HOURS * 3600
    monkeypatch.setattr(pupils, "time", lambda: ends + 600)
    assert refusal(enter, code) == "class-no-such-code"
    monkeypatch.setattr(pupils, "time", lambda: ends - 600)
    assert id_of(enter(code)) == 1


@pytest.mark.parametrize("guess", ["000000", "00000000"])
def test_guessing_is_slowed_for_the_guesser_and_then_allowed_again(room, monkeypatch, guess):
    code, clock = room[0].details().code, [0]
    monkeypatch.setattr(GUESSES, "_clock", lambda: clock[0])
    monkeypatch.setattr(GUESSES, "_paid_off", {})

    def guessing(code):
        return join(records(), code, "Guesser", "one phone")

    told = [refusal(guessing, guess) for _ in range(22)]
    assert told == ["class-no-such-code"] * 20 + ["class-wait"] * 2
    assert refusal(guessing, code) == "class-wait"
    assert enter(code, "Tuhin")
    clock[0] += 5
    assert guessing(code)
    assert [refusal(guessing, guess) for _ in range(2)] == ["class-no-such-code", "class-wait"]


def test_a_whole_class_can_join_from_one_address():
    teacher = new_class()
    for number in range(40):
        join(records(), teacher.details().code, f"Pupil {number}", "a proxy")
    assert teacher.counts() == (40, 0)


def test_one_address_cannot_use_up_the_classes(tmp_path):
    for _ in range(20):
        make_class(records(), "Mine", str(tmp_path))
    assert refusal(make_class, records(), "Mine", str(tmp_path)) == "class-wait"
    assert new_class()


def test_classes_pupils_and_tasks_have_limits(room, monkeypatch):
    teacher, rina = room
    for limit, most in {"MOST_CLASSES": 2, "MOST_PUPILS": 2, "MOST_TASKS": 3}.items():
        monkeypatch.setattr(access, limit, most)
    other, _, question = new_class(), enrol(teacher), ask(teacher)
    assert refusal(new_class) == "class-too-many"
    assert refusal(enrol, teacher) == "class-is-full"
    assert refusal(teacher.ask, TRICK) == "class-too-many-tasks"
    assert refusal(teacher.set_work, [(Kind.LESSON, "another")]) == "class-too-many-tasks"
    rina.answer(question.id, "JH")
    assert enrol(other) and ask(other)


def test_a_name_is_short_and_can_be_seen(room):
    teacher, _ = room
    longest = "ক" * access.LONGEST_NAME
    assert enrol(teacher, longest).place()[0].name == longest
    assert refusal(enrol, teacher, longest + "ক") == "class-name-too-long"
    assert refusal(new_class, longest + "ক") == "class-name-too-long"
    for blank in ("", " \n", "\u200b", "\u200d \u200c", "\0"):
        assert refusal(enrol, teacher, blank) == "class-needs-name"
    assert access.read_name("\u202eRi\ud800na\n Das") == "Rina Das"
    assert access.read_name("র\u200d্যাব") == "র\u200d্যাব"


def test_the_file_holds_secrets_only_hashed(room):
    teacher, rina = room
    for secret in (teacher.key, rina.token, teacher.return_code(1)):
        assert secret[-32:].encode() not in on_disk()
        assert access.hashed(secret).encode() in on_disk()
    assert teacher.key not in repr(teacher)
    assert rina.token not in repr(rina)


def test_an_exported_progress_file_holds_no_key_or_token(room):
    (teacher, rina), keeper = room, Keeper()
    keeper.keep(keeper.record.with_draft("game", "unfinished"))
    membership.teach(keeper, teacher)
    membership.become(keeper, rina)
    assert (membership.teacher_of(keeper), membership.pupil_of(keeper)) == room
    exported = files.dumps(keeper.record.without_secrets())
    assert "unfinished" in exported
    assert teacher.key not in exported
    assert rina.token not in exported


def test_a_key_is_found_in_a_file_that_has_been_typed_in():
    key = access.new_secret()
    assert access.key_in(f"আমার ক্লাস\r\n{key[:40]}\r\n {key[40:].upper()}\r\nface") == key
    assert access.key_in(key[:-1]) == ""


def test_the_projector_shows_no_name_and_no_key(room):
    teacher, rina = room
    desk, screens = Projector(demo_of("t.trick")), []
    desk.face(ClassAtHand(teacher))
    for do in ("nothing", "reveal", "done"):
        tap(desk, do)
        screens += [desk.screen(lang) for lang in LANGUAGES]
    sent = json.dumps(screens, ensure_ascii=False)
    assert "1 of 1 answered" in sent
    assert not any(secret in sent for secret in ("Rina", teacher.key, rina.token))


def test_a_link_to_one_seat_cannot_ask_the_class():
    teacher, desk = new_class(), Projector(demo_of("t.trick"), only_seat=2)
    desk.face(ClassAtHand(teacher))
    tap(desk, "ask", 0)
    assert teacher.question() is None


def test_nobody_can_pass_for_a_namesake_by_typing_their_number():
    teacher = new_class()
    for name in ("Rina", "Rina", "rina (2)"):
        enrol(teacher, name)
    assert [pupil.namesake for pupil in teacher.pupils()] == [1, 2, 3]
