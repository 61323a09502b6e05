"""A button that opens one of the user's files. `chooser.js` is the other half."""

from base64 import b64decode
from collections.abc import Callable
from importlib.resources import files

import streamlit as st
from streamlit.components.v2 import component

from engine.text_files import MOST_BYTES

_chooser = component(
    "pathshala_chooser",
    html='<button type="button" class="chooser"></button><input type="file" hidden>',
    js=(files("tutorial.web") / "chooser.js").read_text("utf-8"),
    isolate_styles=False,
)


def file_chooser(label: str, key: str, take: Callable[[bytes], None]) -> None:
    def chosen() -> None:
        take(b64decode(st.session_state[key]["file"]["bytes"]))

    _chooser(key=key, data={"label": label, "most": MOST_BYTES}, on_file_change=chosen)
