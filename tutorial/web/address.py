"""Going from a teacher's form to another page, and the address that pupils must use."""

import os
from urllib.parse import urlsplit

import streamlit as st

from tutorial.commands.network import LAN_VARIABLE, local_addresses
from tutorial.web.host import visit

_THIS_COMPUTER = ("127.0.0.1", "localhost", "::1")


def language() -> str:
    return visit().lang


def go(**where: str) -> None:
    visit().go(where)


def link(label: str, key: str, style: str = "", /, **where: str) -> None:
    """A button that leads to another page. A real link would load the whole app again.

    `style` may hold the words `main` and `wide`.
    """
    st.button(
        label,
        key=key,
        type="primary" if "main" in style else "secondary",
        width="stretch" if "wide" in style else "content",
        on_click=go,
        kwargs=where,
    )


def base() -> str:
    """The app's own address, as another device would have to type it."""
    url = urlsplit(st.context.url or "http://127.0.0.1:8501")
    if url.hostname in _THIS_COMPUTER and os.environ.get(LAN_VARIABLE):
        for host in local_addresses()[:1]:
            url = url._replace(netloc=f"{host}:{url.port or 80}")
    return url.geturl().rstrip("/")


def is_only_for_this_computer() -> bool:
    return urlsplit(base()).hostname in _THIS_COMPUTER
