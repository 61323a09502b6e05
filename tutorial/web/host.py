"""The table, and the page around it, as Streamlit components. `js/page.js` is the other half."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components.v2 import component
from streamlit.components.v2.types import ComponentRenderer

from engine.facts import fact
from engine.words import Voice
from tutorial.table.bundle import bundle
from tutorial.table.layouts.base import Json

_STUB = """export default (host) => {
  const act = () => window.pathshala.%s(host, host.data[0]);
  if (window.pathshala) act();
  else addEventListener("pathshala-loaded", act, { once: true });
};"""


def _part(name: str) -> ComponentRenderer:
    """Give it its data in a list, or Streamlit loads pandas to search them for data frames."""
    return component(f"pathshala_{name}", js=_STUB % name)


_code = component("pathshala_code", js=bundle(Path(__file__).resolve().parent / "js/page.js"))
_frame, _visitor = _part("frame"), _part("visitor")


def load_code(words: Voice) -> None:
    """Call once a page, outside any fragment."""
    notices = words.forms(fact("connection"))
    page = {
        "lang": words.lang,
        "place": str([value for key, value in st.query_params.items() if key not in ("lang", "q")]),
        "notices": {name.removeprefix("-"): text for name, text in notices.items()},
    }
    with st.container(key="code"):
        _code(key="script")
        _frame(key="frame", data=[page])


def show(data: Json, **takers: Callable[[object], None]) -> None:
    """The record, and the table if there is one. As one component they cost a tap the least."""
    key = "table" if "screen" in data else "browser"

    def hand_over(name: str) -> None:
        takers[name](st.session_state.get(key, {}).get(name))

    callbacks: dict[str, Any] = {f"on_{name}_change": partial(hand_over, name) for name in takers}
    _visitor(key=key, data=[data], **callbacks)
