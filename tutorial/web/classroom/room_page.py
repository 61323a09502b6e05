"""A teacher's class: making it, inviting to it, and its settings."""

from functools import partial

import streamlit as st

from engine.facts import fact
from engine.text_files import decode
from engine.verdicts import UserError
from engine.words import Voice
from tutorial.classroom import membership
from tutorial.classroom.access import Denied, key_in
from tutorial.classroom.database import records
from tutorial.classroom.rows import Details
from tutorial.classroom.teachers import Teacher, make_class
from tutorial.web import address
from tutorial.web.choices import ask_twice, choose, one_of
from tutorial.web.classroom.acts import act, report_failed_act, spaced
from tutorial.web.classroom.results_page import results_section
from tutorial.web.classroom.work_page import work_section
from tutorial.web.downloads import file_saver
from tutorial.web.host import keeper, redraw_on_news, visit
from tutorial.web.markup import good_news, heading, paragraph, prose, tag, trouble
from tutorial.web.teacher.bench import teacher_heading
from tutorial.web.teacher.share_page import show_code, warn_if_unreachable
from tutorial.web.uploads import file_chooser

_PARTS = {
    "invite": fact("room-invite"),
    "work": fact("room-work"),
    "results": fact("room-results"),
    "settings": fact("room-settings"),
}


def room_page(game: str, words: Voice) -> None:
    teacher_heading(game, "room", words)
    report_failed_act(words)
    if st.session_state.pop("class-deleted", False):
        good_news(words.word("room-deleted"))
    if teacher := membership.teacher_of(keeper()):
        try:
            _the_class(teacher, game, words)
            return
        except UserError as error:
            trouble(error.text(words.lang))
    _another_class(teacher, words)


def _another_class(current: Teacher | None, words: Voice) -> None:
    heading(words.word("room-new"), 2)
    paragraph(words.word("room-new-about"), "soft")
    with st.form("new-class", border=False):
        st.text_input(words.word("room-name"), key="class-name")
        deed = (partial(_make, words.word("room-unnamed")),)
        label = words.word("room-make")
        st.form_submit_button(label, key="start-class", on_click=act, args=deed, width="stretch")
    for number, teacher in enumerate(membership.all_taught(keeper())):
        if teacher != current and (details := _details(teacher)):
            with st.container(key=f"card-own-{number}", horizontal=True):
                st.html(tag("b", details.name))
                label = words.word("room-switch")
                st.button(label, f"switch-{number}", on_click=_teach, args=(teacher,))
    file_chooser(words.word("room-open-key"), "key-file", lambda data: act(lambda: _unlock(data)))


def _details(teacher: Teacher) -> Details | None:
    try:
        return teacher.details()
    except UserError:
        return None


def _teach(teacher: Teacher) -> None:
    membership.teach(keeper(), teacher)
    choose("room-part", "invite")


def _make(unnamed: str) -> None:
    name = st.session_state["class-name"].strip() or unnamed
    _teach(make_class(records(), name, visit().ip))


def _unlock(data: bytes) -> None:
    if not (key := key_in(decode(data))):
        raise Denied([fact("room-no-key-in-file")])
    teacher = Teacher(records(), key)
    teacher.details()
    _teach(teacher)


def _the_class(teacher: Teacher, game: str, words: Voice) -> None:
    details = teacher.details()
    with st.container(key="room-parts", horizontal=True, vertical_alignment="center"):
        st.html(tag("b", details.name))
        parts = {part: words.say(label) for part, label in _PARTS.items()}
        part = one_of(words.word("tab-room"), "room-part", parts)
    if teacher.question():
        with st.container(key="card-asking", horizontal=True, vertical_alignment="center"):
            paragraph(words.word("room-still-asking"))
            label, deed = words.word("control-end-question"), (partial(teacher.ask, None),)
            st.button(label, "end-question", on_click=act, args=deed)
    if part == "invite":
        _invite(teacher, details, words)
    elif part == "work":
        work_section(teacher, game, words)
    elif part == "results":
        results_section(teacher, game, words)
    else:
        _settings(teacher, details, words)


def _invite(teacher: Teacher, details: Details, words: Voice) -> None:
    """This is projected, so it holds no key and no result."""
    if not redraw_on_news(teacher.topic):
        trouble(words.word("class-unavailable"))
    pupils, base = teacher.pupils(), address.base()
    warn_if_unreachable(words)
    with st.container(key="invite", horizontal=True):
        with st.container():
            show_code(f"{base}/?lang={words.lang}&class={details.code}", words)
        with st.container():
            paragraph(words.word("room-how" if details.is_open else "class-is-closed"))
            st.html(tag("code", base, "address"))
            paragraph(spaced(details.code, words), "code")
            paragraph(words.word("room-joined", pupils=len(pupils)), "joined")
            paragraph(words.word("room-next"))
            if names := " · ".join(pupil.called(words) for pupil in reversed(pupils)):
                # A long list scrolls, so the keyboard must be able to reach it.
                st.html(f'<p class="soft names" tabindex="0">{prose(names)}</p>')


def _settings(teacher: Teacher, details: Details, words: Voice) -> None:
    label = words.word("room-close" if details.is_open else "room-reopen")
    deed = (partial(teacher.let_join, not details.is_open),)
    st.button(label, "let-join", on_click=act, args=deed, width="stretch")
    paragraph(words.word("room-key-about"), "soft")
    file = f"{details.name}\n{words.word('room-key-about')}\n\n{teacher.key}\n".encode("utf-8-sig")
    file_saver(words.word("room-save-key"), "save-key", "class-key.txt", lambda: file)

    def delete() -> None:
        teacher.delete_class()
        membership.forget(keeper(), teacher)
        st.session_state["class-deleted"] = True

    label, sure = words.word("room-delete"), words.word("room-delete-sure")
    about = words.word("room-delete-about")
    ask_twice(label, sure, "delete", partial(act, delete), about, width="stretch")
    _another_class(teacher, words)
