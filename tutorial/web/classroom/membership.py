"""Who this browser is in a class. Its keys stay in its record, and never on a page or in a link."""

from contextlib import suppress
from dataclasses import replace

import streamlit as st

from engine.verdicts import UserError
from tutorial.classroom.access import Denied, hashed
from tutorial.classroom.database import records
from tutorial.classroom.pupils import Pupil
from tutorial.classroom.teachers import Teacher
from tutorial.progress import files
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import SECRET

_PUPIL = f"{SECRET}pupil"
_PLACE = f"{SECRET}place/"
_TEACHING = f"{SECRET}teaching"
_CLASS = f"{SECRET}class/"


def pupil_of(keeper: Keeper) -> Pupil | None:
    token = keeper.record.draft(_PUPIL)
    return Pupil(records(), token) if token else None


def all_places(keeper: Keeper) -> list[Pupil]:
    """In every class that this browser has joined, the present one first."""
    kept = (kept for name, kept in keeper.record.drafts.items() if name.startswith(_PLACE))
    tokens = dict.fromkeys((keeper.record.draft(_PUPIL), *(draft.text for draft in sorted(kept))))
    return [Pupil(records(), token) for token in tokens if token]


def place_with_code(keeper: Keeper, code: str) -> Pupil | None:
    for pupil in all_places(keeper):
        with suppress(Denied):
            if pupil.place()[1].code == code:
                return pupil
    return None


def become(keeper: Keeper, pupil: Pupil) -> None:
    """The other places are kept. A returning pupil's progress comes back with their place."""
    record = keeper.record
    for place in (*all_places(keeper), pupil):
        record = record.with_draft(_name(_PLACE, place.token), place.token)
    with suppress(UserError):
        record = record.importing(files.loads(pupil.progress()))
    keeper.keep(record.with_draft(_PUPIL, pupil.token))


def leave(keeper: Keeper, pupil: Pupil) -> None:
    others = [place.token for place in all_places(keeper) if place != pupil]
    record = keeper.record.with_draft(_name(_PLACE, pupil.token), "")
    keeper.keep(record.with_draft(_PUPIL, next(iter(others), "")))


def copy_progress(keeper: Keeper) -> None:
    """A browser keeps its record under one address, and the laptop's may change."""
    places, progress = all_places(keeper), replace(keeper.record, drafts={})
    if places and st.session_state.get("copied-progress") != (places, progress):
        st.session_state["copied-progress"] = places, progress
        for pupil in places:
            with suppress(UserError):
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
    keeper.keep(record.with_draft(_name(_CLASS, teacher.key), teacher.key) if teacher else record)


def forget(keeper: Keeper, teacher: Teacher) -> None:
    keeper.keep(keeper.record.with_draft(_name(_CLASS, teacher.key), ""))
    teach(keeper, next(iter(all_taught(keeper)), None))


def _name(kind: str, secret: str) -> str:
    return kind + hashed(secret)[:12]


def visitors_address() -> str:
    return st.context.ip_address or ""
