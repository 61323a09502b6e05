"""A lesson at the table."""

import streamlit as st

from engine.facts import fact
from lessons import course
from tutorial.sitting import Sitting
from tutorial.web import address
from tutorial.web.host import show_table

_EXITS = (("home", fact("control-home")),)


@st.fragment
def lesson_page(name: str, lang: str) -> None:
    if st.session_state.pop("leaving", False):
        address.go()
        st.rerun()
    sittings: dict[str, Sitting] = st.session_state.setdefault("sittings", {})
    if name not in sittings:
        sittings[name] = Sitting(course()[name], _EXITS)

    def on_tap(tap: object) -> None:
        if sittings[name].act(tap):
            del sittings[name]
            st.session_state["leaving"] = True

    show_table(f"table-{name}", sittings[name].screen(lang), on_tap)
