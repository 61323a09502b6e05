"""The address that pupils must use."""

import os
from urllib.parse import urlsplit

import streamlit as st

from tutorial.commands.network import local_addresses
from tutorial.pages.tabs import LAN_VARIABLE

_THIS_COMPUTER = ("127.0.0.1", "localhost", "::1")


def base() -> str:
    """The app's own address, as another device would have to type it."""
    url = urlsplit(st.context.url or "http://127.0.0.1:8501")
    if url.hostname in _THIS_COMPUTER and os.environ.get(LAN_VARIABLE):
        for host in local_addresses()[:1]:
            url = url._replace(netloc=f"{host}:{url.port or 80}")
    return url.geturl().rstrip("/")


def is_only_for_this_computer() -> bool:
    return urlsplit(base()).hostname in _THIS_COMPUTER
