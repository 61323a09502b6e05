"""A teacher's class: making it, inviting to it, and its settings."""

from functools import partial

import streamlit as st

from engine.facts import Fact, fact
from engine.text_files import decode
from engine.verdicts import UserError
from engine.words import Voice
from tutorial.classroom import membership
from tutorial.classroom.access import LONGEST_NAME, Denied, key_in, spaced
from tutorial.classroom.database import records
from tutorial.classroom.rows import Details
from tutorial.classroom.teachers import Teacher, make_class
from tutorial.web import address
from tutorial.web.buttons import ask_twice, button, link
from tutorial.web.choices import choose, chosen, pills
from tutorial.web.classroom.results_page import results_section
from tutorial.web.classroom.work_page import work_section
from tutorial.web.downloads import file_saver
from tutorial.web.host import deeds, has_our_route, keeper, redraw_on_news, visit
from tutorial.web.markup import heading, paragraph, prose, tag, trouble
from tutorial.web.teacher.share_page import show_code, warn_if_unreachable
from tutorial.web.uploads import file_chooser

NAME_BOX = "class-name"
_PARTS = {
    "invite": fact("room-invite"),
    "work": fact("room-work"),
    "results": fact("room-results"),
    "settings": fact("room-settings"),
}


def room_page(game: str, words: Voice) -> None:
    teacher = membership.teacher_of(keeper())
    with st.container():
        if not has_our_route():
            trouble(words.word("class-unavailable"))
        elif teacher and _part() == "invite":  # Only the invitation changes by itself.
            redraw_on_news(teacher.topic)
    if teacher:
        try:
            _the_class(teacher, game, words)
            return
        except UserError as error:
            trouble(error.text(words.lang))
    _another_class(teacher, words)


def _part() -> str:
    asked = (visit().address.get("part", ""), chosen("room-part"))
    return next((part for part in asked if part in _PARTS), "invite")


def _open_part(part: str) -> None:
    choose("room-part", part)
    visit().address.pop("pupil", None)
    _name_in_the_address(part)


def _name_in_the_address(part: str) -> None:
    """Or a tab that is being projected would follow another one to the results."""
    if visit().address.get("part") != part:
        visit().address["part"], visit().is_stale = part, True


def keep_class_name(typed: str) -> None:
    st.session_state[NAME_BOX] = typed
    # Longer than a name may be, so that one that is too long is refused and not cut.
    choose(NAME_BOX, typed[: 10 * LONGEST_NAME])


def _another_class(current: Teacher | None, words: Voice) -> None:
    heading(words.word("room-new"))
    paragraph(words.word("room-new-about"), "soft")
    with st.form("new-class", border=False):
        st.session_state.setdefault(NAME_BOX, chosen(NAME_BOX))
        with st.container(key=f"typed-{NAME_BOX}"):
            st.text_input(words.word("room-name"), key=NAME_BOX)
        make = deeds().on_press("start-class", partial(_make, words.word("room-unnamed")))
        label = words.word("room-make")
        st.form_submit_button(label, key="start-class", on_click=make, width="stretch")
    for number, teacher in enumerate(membership.all_taught(keeper())):
        if teacher != current and (details := _details(teacher)):
            with st.container(key=f"card-own-{number}", horizontal=True):
                st.html(tag("b", details.name))
                label = words.word("room-switch")
                button(label, f"switch-{number}", partial(_teach, teacher))
    file_chooser(words.word("room-open-key"), "key-file", _unlock)


def _details(teacher: Teacher) -> Details | None:
    try:
        return teacher.details()
    except UserError:
        return None


def _teach(teacher: Teacher) -> None:
    membership.teach(keeper(), teacher)
    _open_part("invite")


def _make(unnamed: str) -> None:
    name = st.session_state.get(NAME_BOX, "").strip() or unnamed
    _teach(make_class(records(), name, visit().ip))
    choose(NAME_BOX, "")


def _unlock(data: bytes) -> None:
    if not (key := key_in(decode(data))):
        raise Denied([fact("room-no-key-in-file")])
    teacher = Teacher(records(), key)
    teacher.details()
    _teach(teacher)


def _the_class(teacher: Teacher, game: str, words: Voice) -> None:
    details, part = teacher.details(), _part()
    _name_in_the_address(part)
    with st.container(key="room-parts", horizontal=True, vertical_alignment="center"):
        st.html(tag("b", details.name))
        parts = {name: words.say(label) for name, label in _PARTS.items()}
        pills(words.word("tab-room"), "room-part", parts, part, _open_part)
        link(f"{words.word('room-tables')} ›", "tables", {"tables": game})
    if teacher.question():
        with st.container(key="card-asking", horizontal=True, vertical_alignment="center"):
            paragraph(words.word("room-still-asking"))
            button(words.word("control-end-question"), "end-question", partial(teacher.ask, None))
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
    button(label, "let-join", partial(teacher.let_join, not details.is_open), width="stretch")
    paragraph(words.word("room-key-about"), "soft")
    file = f"{details.name}\n{words.word('room-key-about')}\n\n{teacher.key}\n".encode("utf-8-sig")
    file_saver(words.word("room-save-key"), "save-key", "class-key.txt", lambda: file)

    def delete() -> Fact:
        teacher.delete_class()
        membership.forget(keeper(), teacher)
        return fact("room-deleted")

    label, sure = words.word("room-delete"), words.word("room-delete-sure")
    about = words.word("room-delete-about")
    ask_twice(label, sure, "delete", delete, about, width="stretch")
    _another_class(teacher, words)
