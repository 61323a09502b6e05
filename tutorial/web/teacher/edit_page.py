"""Setting a position."""

from functools import lru_cache, partial

import streamlit as st

from engine.facts import fact
from engine.words import Voice
from tutorial.teaching.drafts import EditorSketch, PositionInHand, WipedSketch
from tutorial.teaching.editors import EDITORS
from tutorial.teaching.editors.base import Editor, Outcome
from tutorial.teaching.editors.sketch import Sketch, read_sketch
from tutorial.teaching.handover import taking_to
from tutorial.web.buttons import button
from tutorial.web.host import keeper, visit
from tutorial.web.markup import heading
from tutorial.web.tappable import tappable
from tutorial.web.teacher.deal_requests import request_section
from tutorial.web.teacher.edit_form import form

_USES = {
    "desk": fact("edit-to-desk"),
    "write": fact("edit-to-write"),
    "share": fact("edit-to-share"),
    "paper": fact("edit-to-paper"),
}


def edit_page(game: str, words: Voice) -> None:
    request_section(game, words)
    heading(words.word("edit-heading"))
    _starts(game, words)
    outcome = _outcome(game)
    html = form(_editor(game), outcome, words)
    tappable("editor", f'<div class="editor">{html}</div>', partial(_take_tap, game))
    with st.container(horizontal=True):
        for page, label in _USES.items():
            use, is_unsound = partial(_use, game, page), not outcome.position
            button(words.say(label), f"edit-to-{page}", use, page == "desk", disabled=is_unsound)


def _starts(game: str, words: Voice) -> None:
    record = keeper().record
    with st.container(horizontal=True):
        label, start = words.word("edit-from-hand"), partial(_start_from_hand, game)
        button(label, "edit-from-hand", start, disabled=not PositionInHand(game).text_in(record))
        button(words.word("edit-afresh"), "edit-afresh", partial(_restart, game, Sketch()))
        # Either of those wipes the work at one tap, so it can be had back.
        if (wiped := WipedSketch(game).of(record)) != Sketch():
            button(words.word("edit-back"), "edit-back", partial(_restart, game, wiped))


def _editor(game: str) -> Editor:
    return EDITORS[game](EditorSketch(game).of(keeper().record))


def _outcome(game: str) -> Outcome:
    return _outcome_of(game, EditorSketch(game).text_in(keeper().record))


@lru_cache(maxsize=64)
def _outcome_of(game: str, sketch: str) -> Outcome:
    return EDITORS[game](read_sketch(sketch)).outcome()


def _take_tap(game: str, tap: str) -> None:
    EditorSketch(game).keep(keeper(), _editor(game).tapped(tap))


def _restart(game: str, sketch: Sketch) -> None:
    if (wiped := _editor(game).sketch) not in (Sketch(), sketch):
        WipedSketch(game).keep(keeper(), wiped)
    EditorSketch(game).keep(keeper(), sketch)


def _start_from_hand(game: str) -> None:
    if position := PositionInHand(game).of(keeper().record):
        _restart(game, EDITORS[game].sketch_of(position))


def _use(game: str, page: str) -> None:
    if position := _outcome(game).position:
        visit().go(taking_to(keeper(), page, position))
