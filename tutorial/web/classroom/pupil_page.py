"""A pupil's phone: joining, the question of the moment, and the work that is set."""

from contextlib import suppress

import streamlit as st

from engine.facts import fact
from engine.verdicts import UserError
from engine.words import Voice
from tutorial.classroom.access import Denied, read_code
from tutorial.classroom.answering import Answered, Answering, given_to
from tutorial.classroom.database import records
from tutorial.classroom.pupils import Pupil, join
from tutorial.classroom.rows import Task
from tutorial.classroom.work import Working, tasks_in, title_of
from tutorial.table.sitting import Sitting
from tutorial.web import address
from tutorial.web.choices import ask_twice
from tutorial.web.classroom.membership import (
    all_places,
    become,
    leave,
    place_with_code,
    pupil_of,
    visitors_address,
)
from tutorial.web.classroom.watching import watch
from tutorial.web.landmarks import mark_landmarks
from tutorial.web.markup import heading, paragraph, tag, trouble
from tutorial.web.progress_page import report_trouble
from tutorial.web.storage import keeper, synchronise
from tutorial.web.table_pages import is_seated_at, leave_the_table, table

MINE = "mine"
"""In an address, in place of a class's code."""
_LOBBY = {"class": MINE}


def pupil_page(code: str, words: Voice) -> None:
    with suppress(UserError):
        if (known := place_with_code(keeper(), code)) and known != pupil_of(keeper()):
            become(keeper(), known)
    pupil, failure = pupil_of(keeper()), None
    if pupil:
        watch(pupil.news)
        try:
            _, details = pupil.place()
            if code not in (MINE, details.code):
                pupil = None
            elif _at_the_table(pupil, words):
                return
        except UserError as error:
            failure = error
    leave_the_table()
    with st.container(key="page"):
        report_trouble(words)
        try:
            if pupil and not failure:
                _lobby(pupil, words)
        except UserError as error:
            failure = error
        if failure:
            trouble(failure.text(words.lang))
        if not pupil or isinstance(failure, Denied):
            _joining(code, words)
        _other_classes(pupil, words)
        mark_landmarks(words)
    synchronise()


def _at_the_table(pupil: Pupil, words: Voice) -> bool:
    """A question comes before any work, which waits where it was."""
    if question := pupil.news().question:
        key = f"question/{question.id}/{question.is_closed}"
        sitting = None if is_seated_at(key) else _answering(question, pupil)
        table(key, lambda: sitting, words, {})
        return True
    asked_for = st.query_params.get("work")
    if not (task := next((t for t in pupil.work() if str(t.id) == asked_for), None)):
        st.session_state.pop("working", None)
        return False
    working = st.session_state.get("working")
    if not working or (working.task.id, working.pupil) != (task.id, pupil):
        exits = [("done", fact("work-done"))]
        working = st.session_state["working"] = Working(task, pupil, keeper(), exits)
    table(f"work/{task.id}", lambda: working, words, {"done": lambda: _LOBBY})
    return True


def _answering(question: Task, pupil: Pupil) -> Sitting:
    if question.is_closed:
        return Answered(question, given_to(question, pupil))
    return Answering(question, pupil)


def _joining(code: str, words: Voice) -> None:
    heading(words.word("join-heading"))
    with st.form("join", border=False):
        st.text_input(words.word("join-code"), read_code(code), max_chars=20, key="join-code")
        st.text_input(words.word("join-name"), key="join-name")
        st.form_submit_button(
            words.word("join-button"),
            key="start-join",
            on_click=_join,
            args=(pupil_of(keeper()),),
            width="stretch",
        )
    if error := st.session_state.pop("join-failed", None):
        trouble(error.text(words.lang))
    paragraph(words.word("join-about"), "soft")


def _join(before: Pupil | None) -> None:
    state = st.session_state
    # On a busy server the button is pressed again before the form has gone.
    if pupil_of(keeper()) != before:
        address.go(**_LOBBY)
        return
    if "join-code" not in state or "join-name" not in state:
        return
    try:
        code, name = state["join-code"], state["join-name"]
        known = place_with_code(keeper(), read_code(code))
        become(keeper(), known or join(records(), code, name, visitors_address()))
    except UserError as error:
        state["join-failed"] = error
    else:
        address.go(**_LOBBY)


def _lobby(pupil: Pupil, words: Voice) -> None:
    enrolled, details = pupil.place()
    heading(details.name)
    paragraph(words.word("lobby-welcome", name=enrolled.called(words)), "welcome announced")
    if work := pupil.work():
        heading(words.word("lobby-work"), 2)
    for task in work:
        done, tasks = len(pupil.attempts(task.id)), tasks_in(task)
        count = words.word("lobby-done", done=done, tasks=tasks)
        with st.container(key=f"card-work-{task.id}", horizontal=True, vertical_alignment="center"):
            st.html(tag("b", title_of(task, words.lang)) + tag("p", count, "soft"))
            label = words.word("lobby-again" if done >= tasks else "lobby-start")
            style = "main" * (done < tasks)
            address.link(label, f"work-{task.id}", style, **_LOBBY, work=str(task.id))
    # Only the teacher can give a place back.
    label, sure = words.word("lobby-leave"), words.word("lobby-leave-sure")
    ask_twice(label, sure, "leave", lambda: leave(keeper(), pupil), words.word("lobby-leave-about"))
    address.link(words.word("lobby-another"), "another", **{"class": "new"})


def _other_classes(present: Pupil | None, words: Voice) -> None:
    for pupil in all_places(keeper()):
        with suppress(UserError):
            if pupil != present:
                details = pupil.place()[1]
                with st.container(key=f"card-class-{details.code}", horizontal=True):
                    st.html(tag("b", details.name))
                    label = words.word("lobby-switch")
                    address.link(label, f"class-{details.code}", **{"class": details.code})
