"""Who this browser is in a class. Its keys stay in its record, and never on a page or in a link."""

from contextlib import suppress
from dataclasses import replace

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
