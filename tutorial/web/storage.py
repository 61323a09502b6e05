"""The progress record in the visitor's browser. `browser.js` is the other half."""

from collections.abc import Mapping
from importlib.resources import files as package_files
from secrets import token_hex

import streamlit as st
from streamlit.components.v2 import component

from tutorial.progress import files
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import Record
from tutorial.web import address
from tutorial.web.classroom.membership import copy_progress

_browser = component(
    "pathshala_browser", js=(package_files("tutorial.web") / "browser.js").read_text("utf-8")
)


class BrowserKeeper(Keeper):
    def __init__(self) -> None:
        super().__init__()
        self.session = token_hex(8)
        self.heard = 0
        """Until the browser has reported what it holds, nothing may be written to it."""

    def hear(self, report: object) -> None:
        match report:
            case {"number": int(number), "slots": Mapping() as slots, "failed": bool(failed)}:
                numbered = (slot for slot in slots if slot.isdecimal() and len(slot) < 4)
                self.absorb({int(slot): str(slots[slot]) for slot in numbered})
                self.heard, self.cannot_save = number, failed


def keeper() -> BrowserKeeper:
    if "keeper" not in st.session_state:
        st.session_state["keeper"] = BrowserKeeper()
    kept: BrowserKeeper = st.session_state["keeper"]
    return kept


def synchronise() -> None:
    """Call once a run, inside the fragment if the page has one."""
    kept = keeper()
    copy_progress(kept)
    has_news = kept.heard and kept.record != Record()
    data = {
        "session": kept.session,
        "heard": kept.heard,
        "write": {"slot": kept.slot, "text": files.dumps(kept.record)} if has_news else None,
        "lang": address.language(),
        "place": str([value for key, value in st.query_params.items() if key != "lang"]),
    }
    _browser(
        key="browser",
        data=data,
        on_report_change=lambda: kept.hear(st.session_state["browser"].get("report")),
    )


@st.fragment
def wait_for_the_record() -> None:
    """The browser repeats its report until it is heard. Outside a fragment each repeat would
    start the page again, and a busy server would never get to the end of one.
    """
    if keeper().heard:
        st.rerun()
    synchronise()
