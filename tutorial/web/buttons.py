"""The buttons of a teacher's form. A double tap on any of them acts once: see `deeds.py`."""

from functools import partial
from typing import Any

import streamlit as st

from tutorial.visit.blocks import Address
from tutorial.web.deeds import Deed
from tutorial.web.host import deeds, visit
from tutorial.web.markup import paragraph


def button(
    label: str, key: str, deed: Deed, main: bool = False, remark_here: bool = False, **how: Any
) -> None:
    """What the deed has to say is at the top of the form, or else where `remark(key)` is called."""
    pressed = deeds().on_press(key, deed, key if remark_here else "")
    st.button(label, key, on_click=pressed, type="primary" if main else "secondary", **how)


def link(label: str, key: str, to: Address, **how: Any) -> None:
    """A real link would load the whole app again."""
    button(label, key, partial(visit().go, to), **how)


def ask_twice(label: str, sure: str, key: str, deed: Deed, about: str = "", **how: Any) -> None:
    """Two taps, for what cannot be undone."""
    question = f"{key} {visit().address}"
    is_open = deeds().confirming == question

    def toggle() -> None:
        deeds().confirming = "" if is_open else question

    button(label, f"ask-{key}", toggle, **how)
    if is_open:
        with st.container(key=f"sure-{key}"):
            if about:
                paragraph(about, "announced")
            button(sure, key, deed)
