"""Redrawing a page when its class has news."""

from collections.abc import Callable
from secrets import token_hex
from threading import Lock
from time import monotonic

import streamlit as st

from engine.verdicts import UserError

_MOST_LOOKS_A_SECOND = 64
"""From all the pages together. Each look costs Streamlit a script run."""
_SECONDS_UNTIL_GONE = 40


class _Watchers:
    """The pages that are looking for news, in the order of their last looks."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._last_looks: dict[str, float] = {}

    def seconds_between_looks(self, watcher: str) -> int:
        """A power of two, so that it seldom changes."""
        with self._lock:
            looks, now = self._last_looks, monotonic()
            looks.pop(watcher, None)
            looks[watcher] = now
            while looks[oldest := next(iter(looks))] < now - _SECONDS_UNTIL_GONE:
                del looks[oldest]
            return 1 << ((len(looks) - 1) // _MOST_LOOKS_A_SECOND).bit_length()


_watchers = _Watchers()


def watch(look: Callable[[], object]) -> None:
    """Redraw the page whenever what `look` finds changes. Call it before drawing from that."""

    def found() -> object:
        try:
            return look()
        except UserError as error:
            return error.defects

    watcher = st.session_state.setdefault("watcher", token_hex(8))
    seconds, drawn = _watchers.seconds_between_looks(watcher), found()

    @st.fragment(run_every=seconds)
    def watching() -> None:
        # A page is redrawn to slow it down. It speeds up at its next redrawing.
        if _watchers.seconds_between_looks(watcher) > seconds or found() != drawn:
            st.rerun()

    with st.container(key="watch"):
        watching()
