"""The small scripts of the pages, as Streamlit components."""

from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any, Protocol

from streamlit.components.v2 import component


class Script(Protocol):
    def __call__(self, key: str, data: Mapping[str, object], **on: Callable[[], None]) -> None:
        """`on` has a callback for each value that the script sends back."""


def script(path: str, html: str | None = None) -> Script:
    """`path` starts from this folder. The script is styled by the page's own sheets."""
    mount = component(
        "pathshala_" + path.removesuffix(".js").replace("/", "_"),
        html=html,
        js=(files("tutorial.web") / path).read_text("utf-8"),
        isolate_styles=False,
    )

    def run(key: str, data: Mapping[str, object], **on: Callable[[], None]) -> None:
        callbacks: dict[str, Any] = {f"on_{name}_change": call for name, call in on.items()}
        # In a list, because Streamlit loads pandas to search a dictionary for data frames.
        mount(key=key, data=[data], **callbacks)

    return run
