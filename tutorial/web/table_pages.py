"""The pages that are a table: a lesson, a drill and a test."""

from collections.abc import Callable, Mapping

import streamlit as st

from engine.catalogue import GAMES
from engine.facts import fact
from engine.words import Voice
from lessons.catalogue import lesson_after
from tutorial.learning.activities import Drilling, Studying, Testing
from tutorial.table.sitting import Sitting
from tutorial.web import address
from tutorial.web.storage import keeper, show_table

Exits = Mapping[str, Callable[[], dict[str, str]]]
"""The address that each of a sitting's exits leads to."""


def lesson_page(name: str, words: Voice) -> None:
    part, following = name.partition("/")[0], lesson_after(name)
    if following:
        label, where = fact("control-next-lesson"), {"lesson": following}
    elif part in GAMES:
        label, where = fact("test-title"), {"test": part}
    else:
        label, where = fact("control-choose-game"), {}
    table(name, lambda: Studying(name, keeper(), [("on", label)]), words, {"on": lambda: where})


def drill_page(name: str, words: Voice) -> None:
    game, _, topic = name.partition("/")
    table(f"drill/{name}", lambda: Drilling(game, topic, keeper()), words, {})


def test_page(game: str, words: Voice) -> None:
    exits = [("again", fact("control-test-again")), ("review", fact("drill-review"))]
    places = {"again": lambda: {"test": game}, "review": lambda: {"drill": f"{game}/review"}}
    table(f"test/{game}", lambda: Testing(game, keeper(), exits), words, places)


@st.fragment
def table(
    key: str,
    sit_down: Callable[[], Sitting | None],
    words: Voice,
    exits: Exits,
    otherwise: Mapping[str, str] | None = None,
) -> None:
    """`otherwise` is where to go if there is nothing to sit down to."""
    state, kept = st.session_state, keeper()
    # A new visitor is seated before the browser is heard. Anyone else then sits down again.
    if not kept.heard:
        state["provisional"] = True
    elif state.pop("provisional", False) and kept.had_a_record:
        leave_the_table()
    if "leaving" not in state and not is_seated_at(key):
        if taken := sit_down():
            state["sitting-at"], state["sitting"], state["left"] = key, taken, None
        else:
            state["leaving"] = otherwise or {}
    if "leaving" in state:
        address.go(**state.pop("leaving"))
        st.rerun()
    sitting = seated()
    sitting.rules_page = f"?lang={words.lang}&rule="

    def on_tap(tap: object) -> None:
        if way_out := sitting.act(tap):
            state["leaving"], state["left"] = exits[way_out](), key
            leave_the_table()

    screen = sitting.screen(words.lang) | {"troubles": kept.troubles(words), "ownsKeys": True}
    address.entitle(str(screen["title"]), words)
    show_table(screen, on_tap)


def is_seated_at(key: str) -> bool:
    return bool(st.session_state.get("sitting-at") == key)


def coming_back_to(key: str) -> Sitting | None:
    """The last sitting as it was, if it was at this table and was left by one of its exits."""
    return seated() if st.session_state.pop("left", None) == key else None


def seated() -> Sitting:
    sitting: Sitting = st.session_state["sitting"]
    return sitting


def leave_the_table() -> None:
    """The next visit starts from the record, which another tab may have moved on."""
    st.session_state.pop("sitting-at", None)
