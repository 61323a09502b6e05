"""Streamlit's script: it carries a visit's messages, and draws the teacher's forms."""

import logging
from pathlib import Path

import streamlit as st

from engine.words import LANGUAGES
from tutorial.pages.routes import find
from tutorial.table.bundle import styles
from tutorial.visit.frame import ICON, PAGE_STYLES
from tutorial.visit.visit import Visit
from tutorial.voices import voice
from tutorial.web import host
from tutorial.web.classroom.room_page import NAME_BOX, keep_class_name, room_page
from tutorial.web.markup import remark
from tutorial.web.teacher.edit_page import edit_page
from tutorial.web.teacher.paper_page import paper_page
from tutorial.web.teacher.share_page import share_page
from tutorial.web.teacher.write_controls import guard_typing
from tutorial.web.teacher.write_page import keep_typed, write_page
from tutorial.web.warming import warming

_STYLES = f"<style>{styles(PAGE_STYLES)} {styles(Path(__file__).with_name('css'))}</style>"
_FORMS = {
    "room": room_page,
    "share": share_page,
    "edit": edit_page,
    "write": write_page,
    "paper": paper_page,
}


def main() -> None:
    warming().result()
    st.set_page_config(page_icon=ICON, layout="wide")
    st.html(_STYLES)
    carrier = st.container(key="code")
    with st.container(key="early"):
        visit = host.receive()
    if visit:
        _form(visit)
    with carrier:
        host.answer()


def _form(visit: Visit) -> None:
    field, game = find(visit.address)
    if field in _FORMS:
        with st.container(key="page"):
            try:
                remark()
                _FORMS[field](game, visit.words)
            except Exception:
                logging.getLogger(__name__).exception("a form failed")
                st.error(visit.words.word("page-failed"))
        with st.container(key="unseen"):
            guard_typing(_keep_typed)


def _keep_typed(box: str, text: str) -> None:
    """By the box's name, because after a reload the box itself may not be on the page."""
    if box == NAME_BOX:
        keep_class_name(text)
    else:
        keep_typed(box, text)


def apologise() -> None:
    """For a failure outside any form, where the language may not be known."""
    st.error(" ".join(voice(lang).word("page-failed") for lang in LANGUAGES))
