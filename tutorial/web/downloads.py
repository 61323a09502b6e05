"""A button that saves a file. `saver.js` is the other half.

Streamlit's own gives what there was when the page was drawn, or fetches the file from an address
that the next redrawing may take away. Here it is made after the press, and comes with the page.
"""

from base64 import b64encode
from collections.abc import Callable

import streamlit as st

from tutorial.web.components import script

_saver = script("saver.js", '<button type="button" class="chooser"></button>')


def file_saver(label: str, key: str, name: str, make: Callable[[], bytes]) -> None:
    data = {"label": label, "name": name}
    if press := st.session_state.get(key, {}).get("press"):
        data |= {"press": str(press), "bytes": b64encode(make()).decode()}
    _saver(key, data, press=lambda: None)
