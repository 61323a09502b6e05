"""Setting a position."""

from functools import lru_cache, partial

import streamlit as st

from engine.facts import fact
from engine.words import Voice
from tutorial.teaching.editors import EDITORS
from tutorial.teaching.editors.base import Editor, Outcome
from tutorial.teaching.editors.sketch import Sketch, read_sketch
from tutorial.web import address
from tutorial.web.markup import heading
from tutorial.web.tappable import tappable
from tutorial.web.teacher import bench
from tutorial.web.teacher.deal_requests import request_section
from tutorial.web.teacher.edit_form import form

_USES = {
    "desk": fact("edit-to-desk"),
    "write": fact("edit-to-write"),
    "share": fact("edit-to-share"),
    "paper": fact("edit-to-paper"),
}


def edit_page(game: str, words: Voice) -> None:
    bench.teacher_heading(game, "edit", words)
    request_section(game, words)
    heading(words.word("edit-heading"), 2)
    _starts(game, words)
    outcome = _outcome(game, _draft(game))
    html = form(_editor(game), outcome, words)
    tappable("editor", f'<div class="editor">{html}</div>', partial(_take_tap, game))
    with st.container(horizontal=True):
        for page, label in _USES.items():
            st.button(
                words.say(label),
                f"edit-to-{page}",
                on_click=_use,
                args=(game, page),
                type="primary" if page == "desk" else "secondary",
                disabled=not outcome.position,
            )


def _starts(game: str, words: Voice) -> None:
    with st.container(horizontal=True):
        st.button(
            words.word("edit-from-hand"),
            "edit-from-hand",
            on_click=_start_from_hand,
            args=(game,),
            disabled=not bench.draft(f"position/{game}"),
        )
        st.button(words.word("edit-afresh"), "edit-afresh", on_click=_restart, args=(game,))
        # Either of those wipes the work at one tap, so it can be had back.
        if wiped := st.session_state.get(f"editor-wiped-{game}"):
            label = words.word("edit-back")
            st.button(label, "edit-back", on_click=_restart, args=(game, wiped))


def _draft(game: str) -> str:
    return bench.draft(f"sketch/{game}")


def _editor(game: str) -> Editor:
    return EDITORS[game](read_sketch(_draft(game)))


def _keep(game: str, sketch: Sketch) -> None:
    bench.keep_draft(f"sketch/{game}", sketch.dumps())


@lru_cache(maxsize=64)
def _outcome(game: str, draft: str) -> Outcome:
    return EDITORS[game](read_sketch(draft)).outcome()


def _take_tap(game: str, tap: str) -> None:
    _keep(game, _editor(game).tapped(tap))


def _restart(game: str, sketch: Sketch | None = None) -> None:
    if (wiped := _editor(game).sketch) != Sketch():
        st.session_state[f"editor-wiped-{game}"] = wiped
    _keep(game, sketch or Sketch())


def _start_from_hand(game: str) -> None:
    if position := bench.position_in_hand(game):
        _restart(game, EDITORS[game].sketch_of(position))


def _use(game: str, page: str) -> None:
    if position := _outcome(game, _draft(game)).position:
        address.go(**bench.taking_to(page, position))
