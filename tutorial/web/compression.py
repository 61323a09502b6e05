"""Streamlit sends its 3 MB of scripts uncompressed, which takes a slow phone a quarter of a minute.

Starlette's own middleware would compress them again for every pupil. Their names hold a hash of
their contents, so here each is compressed once.
"""

import gzip
import re

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_SCRIPT = re.compile(r"/static/(js|css)/[\w.-]+\.(js|css)$")

Answer = tuple[Message, bytes]
"""Its start, and its whole body."""


class CompressedScripts:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._answers: dict[str, Answer] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        script = scope.get("method") == "GET" and _SCRIPT.search(scope["path"])
        if not script or "gzip" not in Headers(scope=scope).get("accept-encoding", ""):
            await self._app(scope, receive, send)
            return
        start, body = self._answers.get(script[0]) or await self._answer(script[0], scope, receive)
        await send(start)
        await send({"type": "http.response.body", "body": body})

    async def _answer(self, name: str, scope: Scope, receive: Receive) -> Answer:
        messages: list[Message] = []

        async def gather(message: Message) -> None:
            messages.append(message)

        await self._app(scope, receive, gather)
        start, body = messages[0], b"".join(part.get("body", b"") for part in messages[1:])
        headers = MutableHeaders(scope=start)
        # For a name that it does not know, Streamlit may answer with its front page.
        is_the_script = start["status"] == 200 and "immutable" in headers.get("cache-control", "")
        if is_the_script and "content-encoding" not in headers:
            body = await run_in_threadpool(gzip.compress, body, 6)
            headers.update({"content-encoding": "gzip", "content-length": str(len(body))})
            headers.add_vary_header("Accept-Encoding")
            self._answers[name] = start, body
        return start, body
