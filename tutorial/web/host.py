"""The table as a Streamlit component."""

from collections.abc import Callable

import streamlit as st
from streamlit.components.v2 import component

from tutorial.table.bundle import bundle
from tutorial.table.font import bengali_font
from tutorial.table.layouts.base import Json

_STUB = """
export default ({ parentElement, data: [screen], setTriggerValue }) => {
  const show = () => window.pathshalaShow(parentElement, screen, (t) => setTriggerValue("tap", t));
  if (window.pathshalaShow) show();
  else window.addEventListener("pathshala-loaded", show, { once: true });
};
"""

_code = component("pathshala_code", js=bundle())
_table = component("pathshala_table", js=_STUB)


def load_code() -> None:
    """Call once a page, outside any fragment. The font follows if the browser lacks it."""
    needed = st.session_state.get("code", {}).get("needs_font")
    data = {"font": bengali_font()} if needed else {}
    _code(key="code", data=data, on_needs_font_change=lambda: None)


def show_table(key: str, screen: Json, on_tap: Callable[[object], None]) -> None:
    # In a list, because Streamlit searches a dictionary's values for data frames.
    _table(key=key, data=[screen], on_tap_change=lambda: on_tap(st.session_state[key].get("tap")))
