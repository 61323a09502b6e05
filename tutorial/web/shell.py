"""Our own page, for every address but the teacher's forms. It needs none of Streamlit's scripts."""

import gzip
from functools import cache
from pathlib import Path
from zlib import crc32

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tutorial.table.bundle import bundle
from tutorial.visit.frame import page_around
from tutorial.web.warming import warmed

_HERE = Path(__file__).resolve().parent


@cache
def _shell() -> tuple[bytes, bytes, str]:
    """As it is, compressed, and its tag for the browser's cache."""
    page = page_around(bundle(_HERE / "js/shell.js")).encode()
    return page, gzip.compress(page), f'W/"{crc32(page):08x}"'


def _page_for(request: Request) -> Response | None:
    from tutorial.pages.routes import FORMS, find

    # A host that frames the app waits to hear from Streamlit's own page.
    is_framed = request.headers.get("sec-fetch-dest") == "iframe"
    address = request.query_params
    if is_framed or address.get("host") == "streamlit" or find(address)[0] in FORMS:
        return None
    page, compressed, tag = _shell()
    headers = {"etag": tag, "cache-control": "no-cache", "vary": "Accept-Encoding, Sec-Fetch-Dest"}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        page, headers["content-encoding"] = compressed, "gzip"
    return Response(page, headers=headers, media_type="text/html")


class OwnPage:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        page, front = None, f"/{st.get_option('server.baseUrlPath').strip('/')}/".replace("//", "/")
        if scope.get("method") == "GET" and scope["path"] == front:
            await warmed()
            page = await run_in_threadpool(_page_for, Request(scope))
        await (page or self._app)(scope, receive, send)
