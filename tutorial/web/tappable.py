"""HTML of our own whose taps come back to Python. `tappable.js` is the other half.

Dozens of Streamlit's buttons would be slow, would lose quick taps, and have Markdown for labels.
"""

from collections.abc import Callable
from html import escape

import streamlit as st

from tutorial.web.components import script

_show = script("tappable.js", '<div class="tappable"></div>')


def button(tap: str, inside: str, style: str = "", pressed: bool | None = None) -> str:
    state = "" if pressed is None else f' aria-pressed="{str(pressed).lower()}"'
    return (
        f'<button type="button" class="{style}" data-tap="{escape(tap)}"{state}>{inside}</button>'
    )


def tappable(key: str, markup: str, take: Callable[[str], None]) -> None:
    """`take` gets each tap once and in order: a `data-tap`, or `set`, a `data-set` and a value."""
    state, last = st.session_state, f"last-tap-{key}"

    def take_new_taps() -> None:
        # A tap may be sent again after its page has gone.
        taps = dict(state.get(key, {}).get("taps") or ())
        ids, done = list(taps), state.get(last)
        for name in ids[ids.index(done) + 1 :] if done in ids else ids:
            take(str(taps[name]))
            state[last] = name

    _show(key, {"html": markup, "done": state.get(last, "")}, taps=take_new_taps)
