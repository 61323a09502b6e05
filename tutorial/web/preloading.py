"""Streamlit fetches the script of each kind of element only when a page first has one.

Every page of ours has the same few, so the browser is told to fetch them while it is connecting.
"""

from pathlib import Path

import streamlit
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_SCRIPTS = Path(streamlit.__file__).with_name("static") / "static/js"
_NEEDED = (
    "Html",
    "purify",
    "Button",
    "BidiComponent",
    "serialization",
    "recordbatch",
    "_arrayReduce",
)


def preloads() -> str:
    """A script that a later Streamlit has renamed is simply left out."""
    found = (path.name for name in _NEEDED for path in _SCRIPTS.glob(f"{name}.*.js"))
    return ", ".join(f"<./static/js/{name}>; rel=modulepreload; crossorigin" for name in found)


class PreloadedScripts:
    def __init__(self, app: ASGIApp) -> None:
        self._app, self._links = app, preloads()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_links(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).append("link", self._links)
            await send(message)

        is_the_page = scope["type"] == "http" and scope["path"].endswith("/")
        await self._app(scope, receive, send_with_links if is_the_page else send)
