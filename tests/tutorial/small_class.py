"""A class of a pupil or two, made in a test."""

from itertools import count

import pytest

import engine
from engine.facts import fact
from engine.verdicts import UserError
from tutorial.classroom.database import records
from tutorial.classroom.polls import Offered
from tutorial.classroom.pupils import join
from tutorial.classroom.rows import Kind
from tutorial.classroom.teachers import make_class

LESSON = "twenty-nine/first-hand"
# The jack takes it.
TRICK = Offered(
    fact("poll-trick"),
    engine.new_game("twenty-nine", 1),
    1,
    {"question": "trick", "cards": "AH JH 9H JS"},
).body("t.trick")
_ADDRESSES = (f"phone {number}" for number in count())


def new_class(name="Class Five"):
    return make_class(records(), name, next(_ADDRESSES))


def enter(code, name=""):
    return join(records(), code, name, next(_ADDRESSES))


def enrol(teacher, name="Rina"):
    return enter(teacher.details().code, name)


def id_of(pupil):
    return pupil.place()[0].id


def ask(teacher, body=TRICK):
    teacher.ask(body)
    return teacher.question()


def set_work(teacher, kind=Kind.LESSON, body=LESSON):
    teacher.set_work([(kind, body)])
    return next(task for task in teacher.tasks() if task.body == body)


def refusal(deed, *args):
    """The name of the message that it is refused with, which both languages can say."""
    with pytest.raises(UserError) as caught:
        deed(*args)
    assert caught.value.text("en") != caught.value.text("bn")
    return caught.value.defects[0].message


def tap(sitting, do, value=""):
    sitting.act({"serial": (sitting.inner or sitting).serial, "do": do, "value": str(value)})


def said(screen):
    return " ".join(note["text"] for note in screen["notes"])


def on_disk():
    return b"".join(path.read_bytes() for path in sorted(records().path.parent.iterdir()))


def contents():
    with records().transaction() as db:
        return list(db.iterdump())
