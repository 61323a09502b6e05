"""What a teacher's pages share: their tabs, the position in hand, and the ways to pass it on."""

from contextlib import suppress
from functools import partial

import streamlit as st

from engine import BadFile, Game, IllegalMove, loads
from engine.catalogue import GAMES
from engine.facts import fact
from engine.words import Voice
from tutorial.teaching.links import shortest_file
from tutorial.web import address
from tutorial.web.choices import choose
from tutorial.web.landmarks import mark_landmarks
from tutorial.web.markup import heading
from tutorial.web.storage import keeper
from tutorial.web.table_pages import Exits, seated

PROJECTOR_EXITS = (
    ("share", fact("control-share")),
    ("write", fact("control-make-task")),
    ("paper", fact("control-print")),
)
_TABS = {
    "teach": fact("tab-teach"),
    "edit": fact("tab-edit"),
    "write": fact("tab-write"),
    "paper": fact("tab-paper"),
    "room": fact("tab-room"),
}


def teacher_heading(game: str, current: str, words: Voice) -> None:
    with st.container(key="teacher-games", horizontal=True, vertical_alignment="bottom"):
        heading(words.word("teacher-desk-of", game=fact(f"game-{game}")))
        for other in GAMES.keys() - {game}:
            address.link(
                f"{words.word(f'game-{other}')} ›", f"to-{other}", **{current or "teach": other}
            )
    with st.container(key="tabs-teacher", horizontal=True, gap="xxsmall"):
        for page, label in _TABS.items():
            style = "main" * (page == current)
            address.link(words.say(label), f"{page}-tab", style, **{page: game})
    mark_landmarks(words)


def draft(name: str) -> str:
    """Work in progress, which the browser keeps."""
    return keeper().record.draft(f"teacher/{name}")


def keep_draft(name: str, text: str) -> None:
    keeper().keep(keeper().record.with_draft(f"teacher/{name}", text))


def position_in_hand(game: str) -> Game | None:
    """The last one that the teacher set, or took from the projector."""
    with suppress(BadFile, IllegalMove):
        return loads(draft(f"position/{game}"))
    return None


def hold(position: Game) -> None:
    keep_draft(f"position/{position.name}", shortest_file(position))


def share(game: str, file: str) -> None:
    """Go to the page with a link, a QR code and a download for the text of any of our files."""
    address.go(**sharing(game, file))


def sharing(game: str, file: str) -> dict[str, str]:
    keep_draft(f"shared/{game}", file)
    return {"share": game}


def taking_to(page: str, position: Game) -> dict[str, str]:
    """The address of a page, made ready for the position."""
    hold(position)
    if page == "paper":
        choose("paper-kind", "position")
    if page == "share":
        return sharing(position.name, shortest_file(position))
    return {page: position.name}


def projector_places() -> Exits:
    """Where each of `PROJECTOR_EXITS` leads, taking along the position on show."""

    def place(page: str) -> dict[str, str]:
        return taking_to(page, seated().game)

    return {page: partial(place, page) for page, _ in PROJECTOR_EXITS}
