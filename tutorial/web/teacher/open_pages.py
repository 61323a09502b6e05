"""Opening what other people made: a link, an upload, or a file of the teacher's folder."""

from collections.abc import Callable, Sequence

import streamlit as st

from engine import BadFile
from engine.facts import fact
from engine.notation import read_number
from engine.text_files import decode
from engine.words import Voice
from tutorial.teaching import links
from tutorial.teaching.folder import own_files
from tutorial.teaching.materials import Material, shared_materials
from tutorial.teaching.opening import sit_down_to
from tutorial.voices import BadInput
from tutorial.web import address
from tutorial.web.classroom.projecting import projector_table
from tutorial.web.landmarks import mark_landmarks
from tutorial.web.markup import heading, paragraph, tag, trouble
from tutorial.web.storage import synchronise
from tutorial.web.table_pages import is_seated_at
from tutorial.web.teacher import bench
from tutorial.web.uploads import file_chooser

_UPLOAD = "upload"
"""In place of a link, for a file that is too large for one."""

Opened = tuple[Sequence[Material], int]
"""What there is, and the only seat that may be shown."""


def open_a_file(words: Voice) -> None:
    file_chooser(words.word("teach-open"), "material", _uploaded)
    if error := st.session_state.pop("upload-failed", None):
        trouble(error.text(words.lang))


def _uploaded(data: bytes) -> None:
    try:
        cargo = links.carried(decode(data))
    except BadFile as error:
        st.session_state["upload-failed"] = error
        return
    try:
        address.go(open=links.token(cargo))
    except BadFile:
        st.session_state[_UPLOAD] = cargo.text
        address.go(open=_UPLOAD)


def _in_the_link(token: str) -> Opened:
    cargo = links.read_token(token)
    return shared_materials(cargo.text), cargo.seat


def open_page(token: str, words: Voice) -> None:
    def read() -> Opened:
        if token != _UPLOAD:
            return _in_the_link(token)
        if _UPLOAD not in st.session_state:
            raise BadInput([fact("upload-forgotten")])
        return shared_materials(st.session_state[_UPLOAD]), 0

    _table_for({links.KEY: token}, read, words)


def own_page(name: str, words: Voice) -> None:
    def read() -> Opened:
        file = own_files()[name]
        if file.trouble:
            raise file.trouble
        return file.materials, 0

    _table_for({"own": name}, read, words)


def _table_for(where: dict[str, str], read: Callable[[], Opened], words: Voice) -> None:
    item = read_number(st.query_params.get("item", "1")) or 1
    key, sitting = f"{where} {item}", None
    if not is_seated_at(key):
        try:
            materials, seat = read()
            label = fact("control-next-item" if len(materials) > 1 else "control-restart")
            material = materials[(item - 1) % len(materials)]
            sitting = sit_down_to(material, seat, [("on", label)], bench.PROJECTOR_EXITS)
        except BadFile as error:
            with st.container(key="page"):
                heading(words.word("open-failed"))
                trouble(error.text(words.lang))
                mark_landmarks(words)
            synchronise()
            return
    places = {**bench.projector_places(), "on": lambda: where | {"item": str(item + 1)}}
    projector_table(key, lambda: sitting, words, places)


def own_list(words: Voice) -> None:
    if files := own_files():
        heading(words.word("teach-own"), 2)
    for number, (name, file) in enumerate(files.items()):
        with st.container(key=f"card-own-{number}", horizontal=True, vertical_alignment="center"):
            if file.trouble:
                why = f"{words.word('teach-own-broken')} {name}\n{file.trouble.text(words.lang)}"
                paragraph(why, "trouble")
            else:
                st.html(tag("b", file.title(name, words.lang)))
                address.link(words.word("teach-own-open"), f"own-{number}", "main", own=name)
