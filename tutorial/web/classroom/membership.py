"""Who this browser is in a class. Its keys stay in its record, and never on a page or in a link."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from secrets import token_hex
from threading import Lock
from time import monotonic

import streamlit as st

from engine import BadFile
from tutorial.classroom.access import hashed
from tutorial.classroom.database import records
from tutorial.classroom.pupils import Pupil
from tutorial.classroom.teachers import Teacher
from tutorial.progress import files
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import SECRET

_PUPIL = f"{SECRET}pupil"
_TEACHING = f"{SECRET}teaching"
_CLASS = f"{SECRET}class/"
_MOST_LOOKS_A_SECOND = 64
"""From all the pages together. Each look costs Streamlit a script run."""
_SECONDS_UNTIL_GONE = 40


def pupil_of(keeper: Keeper) -> Pupil | None:
    token = keeper.record.draft(_PUPIL)
    return Pupil(records(), token) if token else None


def become(keeper: Keeper, pupil: Pupil | None) -> None:
    """A returning pupil's progress comes back with their place."""
    record = keeper.record.with_draft(_PUPIL, pupil.token if pupil else "")
    with suppress(BadFile):
        record = record.importing(files.loads(pupil.progress())) if pupil else record
    keeper.keep(record)


def copy_progress(keeper: Keeper) -> None:
    """A browser keeps its record under one address, and the laptop's may change."""
    if not (pupil := pupil_of(keeper)):
        return
    progress = replace(keeper.record, drafts={})
    if st.session_state.get("copied-progress") != (pupil.token, progress):
        st.session_state["copied-progress"] = pupil.token, progress
        with suppress(BadFile):
            pupil.keep_progress(files.dumps(progress))


def teacher_of(keeper: Keeper) -> Teacher | None:
    """Of the class that is being taught now."""
    key = keeper.record.draft(_TEACHING)
    return Teacher(records(), key) if key else None


def all_taught(keeper: Keeper) -> list[Teacher]:
    drafts = sorted(kept for name, kept in keeper.record.drafts.items() if name.startswith(_CLASS))
    return [Teacher(records(), kept.text) for kept in drafts if kept.text]


def teach(keeper: Keeper, teacher: Teacher | None) -> None:
    record = keeper.record.with_draft(_TEACHING, teacher.key if teacher else "")
    keeper.keep(record.with_draft(_name(teacher), teacher.key) if teacher else record)


def forget(keeper: Keeper, teacher: Teacher) -> None:
    keeper.keep(keeper.record.with_draft(_name(teacher), ""))
    teach(keeper, next(iter(all_taught(keeper)), None))


def _name(teacher: Teacher) -> str:
    return _CLASS + hashed(teacher.key)[:12]


def visitors_address() -> str:
    return st.context.ip_address or ""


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
        except BadFile as error:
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
