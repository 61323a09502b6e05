"""The small scripts of the pages, as Streamlit components."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Protocol

import streamlit as st
from streamlit.components.v2 import component

from tutorial.table.bundle import bundle
from tutorial.web.host import deeds, visit
from tutorial.web.markup import remark


class Script(Protocol):
    def __call__(self, key: str, data: Mapping[str, object], **on: Callable[[], None]) -> None:
        """`on` has a callback for each value that the script sends back."""


def script(path: str, html: str | None = None) -> Script:
    """`path` starts from this folder. The script is styled by the page's own sheets."""
    mount = component(
        "pathshala_" + path.removesuffix(".js").replace("/", "_"),
        html=html,
        js=bundle(Path(__file__).resolve().parent / path),
        isolate_styles=False,
    )

    def run(key: str, data: Mapping[str, object], **on: Callable[[], None]) -> None:
        callbacks: dict[str, Any] = {f"on_{name}_change": call for name, call in on.items()}
        # In a list, because Streamlit loads pandas to search a dictionary for data frames.
        mount(key=key, data=[data], **callbacks)

    return run


def with_outbox(
    show: Script, key: str, data: Mapping[str, object], take: Callable[[str], None]
) -> None:
    """`take` gets each text that the script posts, once and in order. See `js/outbox.js`."""
    scratch, last, session = visit().scratch, f"taken-{key}", deeds().name

    def take_the_new() -> None:
        sent = st.session_state.get(key, {}).get("outbox") or {}
        # After a restart the browser repeats its state, with what the last server has taken.
        texts = dict(sent["texts"]) if sent.get("session") == session else {}
        ids, done = list(texts), scratch.get(last)
        for name in ids[ids.index(done) + 1 :] if done in ids else ids:
            scratch[last], deeds().remark = name, None
            take(str(texts[name]))

    receipt = {"session": session, "done": scratch.get(last, "")}
    show(key, {**data, **receipt}, outbox=deeds().on_change(take_the_new, key))
    remark(key)
