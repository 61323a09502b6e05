"""A button that opens one of the user's files. `chooser.js` is the other half."""

from base64 import b64decode
from collections.abc import Callable

import streamlit as st

from engine.text_files import MOST_BYTES
from tutorial.web.components import script

_chooser = script(
    "chooser.js", '<button type="button" class="chooser"></button><input type="file" hidden>'
)


def file_chooser(label: str, key: str, take: Callable[[bytes], None]) -> None:
    def chosen() -> None:
        if file := st.session_state.get(key, {}).get("file"):
            take(b64decode(file["bytes"]))

    _chooser(key, {"label": label, "most": MOST_BYTES}, file=chosen)
