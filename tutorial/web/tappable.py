"""HTML of our own whose taps come back to Python. `tappable.js` is the other half.

Dozens of Streamlit's buttons would be slow, would lose quick taps, and have Markdown for labels.
"""

from collections.abc import Callable
from html import escape

from tutorial.web.components import script, with_outbox

_show = script("tappable.js", '<div class="tappable"></div>')


def tap_button(tap: str, inside: str, style: str = "", pressed: bool | None = None) -> str:
    state = "" if pressed is None else f' aria-pressed="{str(pressed).lower()}"'
    return (
        f'<button type="button" class="{style}" data-tap="{escape(tap)}"{state}>{inside}</button>'
    )


def tappable(key: str, markup: str, take: Callable[[str], None]) -> None:
    """`take` gets each tap once and in order: a `data-tap`, or `set`, a `data-set` and a value."""
    with_outbox(_show, key, {"html": markup}, take)
