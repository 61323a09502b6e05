"""The progress record in the visitor's browser. `js/storage.js` is the other half."""

from collections.abc import Callable, Mapping
from secrets import token_hex

import streamlit as st

from tutorial.progress import files
from tutorial.progress.keepers import Keeper
from tutorial.table.font import bengali_font
from tutorial.table.layouts.base import Json
from tutorial.web.classroom.membership import copy_progress
from tutorial.web.host import show


class BrowserKeeper(Keeper):
    def __init__(self) -> None:
        super().__init__()
        self.session = token_hex(8)
        self.heard = 0
        """Until the browser has reported what it holds, nothing may be written to it."""
        self.had_a_record = self.owes_font = False
        self._written = self.record, ""

    def text(self) -> str:
        """Written out only when it has changed."""
        if self.record != self._written[0]:
            self._written = self.record, files.dumps(self.record)
        return self._written[1]

    def hear(self, report: object) -> None:
        match report:
            case {
                "number": int(number),
                "slots": Mapping() as slots,
                "failed": bool(failed),
                "needs_font": bool(needs_font),
            }:
                numbered = (slot for slot in slots if slot.isdecimal() and len(slot) < 4)
                self.absorb({int(slot): str(slots[slot]) for slot in numbered})
                # It is asked for with the report, because that is repeated until it is heard.
                self.owes_font = number != self.heard and needs_font
                self.heard, self.cannot_save = number, failed
                self.had_a_record = bool(slots)


def keeper() -> BrowserKeeper:
    if "keeper" not in st.session_state:
        st.session_state["keeper"] = BrowserKeeper()
    kept: BrowserKeeper = st.session_state["keeper"]
    return kept


def synchronise() -> None:
    """Call once a run, on a page with no table."""
    show(_keeping(), report=keeper().hear)


def show_table(screen: Json, on_tap: Callable[[object], None]) -> None:
    """With the record, so that the browser stores whatever it shows."""
    show(_keeping() | {"screen": screen}, report=keeper().hear, tap=on_tap)


def _keeping() -> Json:
    kept = keeper()
    copy_progress(kept)
    write = {"slot": kept.slot, "text": kept.text()} if kept.heard and kept.text() else None
    font, kept.owes_font = bengali_font() if kept.owes_font else "", False
    return {"session": kept.session, "heard": kept.heard, "write": write, "font": font}


@st.fragment
def wait_for_the_record() -> None:
    """The browser repeats its report until it is heard. Outside a fragment each repeat would
    start the page again, and a busy server would never get to the end of one.
    """
    if keeper().heard:
        st.rerun()
    synchronise()
