"""What the teacher's class pages share."""

from collections.abc import Callable

import streamlit as st

from engine.verdicts import UserError
from engine.words import Voice
from tutorial.web.markup import trouble


def act(deed: Callable[[], object]) -> None:
    """For a button's callback, which has no page to complain on."""
    try:
        deed()
    except UserError as error:
        st.session_state["act-failed"] = error


def report_failed_act(words: Voice) -> None:
    if error := st.session_state.pop("act-failed", None):
        trouble(error.text(words.lang))


def spaced(code: str, words: Voice) -> str:
    digits = words.number(int(code))
    return f"{digits[: len(code) // 2]} {digits[len(code) // 2 :]}"
