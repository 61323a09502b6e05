"""The controls that the task's form and the lesson's list share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import cast

import streamlit as st

from engine.facts import fact
from engine.words import LANGUAGES, Voice
from tutorial.teaching.plain_problems import TEXT_NAMES
from tutorial.web.buttons import button
from tutorial.web.components import script
from tutorial.web.host import deeds, visit
from tutorial.web.markup import coloured_label

_IN_LANGUAGE = {"bn": fact("write-in-bn"), "en": fact("write-in-en")}
_MOST_TYPED = 5000
"""Far beyond a text's limit, so that a long paste can be cut down in its box."""

_guard = script("teacher/typing.js")


def option(label: str, key: str, is_chosen: bool, pick: Callable[[], None]) -> None:
    button(coloured_label(f"✓ {label}" if is_chosen else label), key, pick, is_chosen)


def text_boxes(
    name: str,
    texts: Mapping[str, Mapping[str, str]],
    keep: Callable[[str, str, str], None],
    words: Voice,
) -> None:
    """A box for each text in each language. `keep` takes the key, the language and the text."""
    for key, typed in texts.items():
        with st.container(key=f"texts-{name}-{key}", horizontal=True):
            for lang in sorted(LANGUAGES, key=lambda lang: lang != words.lang):
                label = f"{words.say(TEXT_NAMES[key])} ({words.say(_IN_LANGUAGE[lang])})"
                box = f"{name}-{key}-{lang}"
                with st.container(key=f"typed-{box}"):
                    _box(label, box, typed.get(lang, ""), partial(keep, key, lang), key == "title")


def guard_typing(keep: Callable[[str, str], None]) -> None:
    """Call once, after the boxes. `keep` takes a box's name and what the browser held for it."""
    scratch = visit().scratch
    kept = cast(list[str], scratch.setdefault("typing-kept", []))

    def take() -> None:
        typed = dict(st.session_state.get("typing", {}).get("typed") or {})
        for box, (mark, text) in typed.items():
            if mark not in kept:
                keep(box, str(text))
        kept[:] = [mark for mark, _ in typed.values()]

    _guard("typing", {"kept": kept, "session": deeds().name}, typed=deeds().on_change(take))


def _box(label: str, key: str, text: str, keep: Callable[[str], None], one_line: bool) -> None:
    # A value put into a box is lost if that run is cut short. So when the text has changed
    # elsewhere, a new box takes its place, with the text as its default.
    edition = st.session_state.get(f"edition-{key}", 0)
    if st.session_state.get(f"{key}-{edition}", text) != text:
        edition = st.session_state[f"edition-{key}"] = edition + 1
    widget = f"{key}-{edition}"

    def take() -> None:
        if (typed := st.session_state.get(widget)) is not None:
            keep(typed)

    changed = deeds().on_change(take)
    most = max(_MOST_TYPED, len(text))
    if one_line:
        st.text_input(label, text, key=widget, max_chars=most, on_change=changed)
    else:
        st.text_area(label, text, key=widget, max_chars=most, on_change=changed, height="content")
