"""The address that pupils must use."""

import os
from urllib.parse import urlsplit

import streamlit as st

from tutorial.commands.network import local_addresses
from tutorial.pages.tabs import LAN_VARIABLE, is_this_computer


def for_other_devices(own: str) -> str:
    """The app's own address, as another device would have to type it. Raises `ValueError`."""
    url = urlsplit(own)
    if is_this_computer(own) and os.environ.get(LAN_VARIABLE):
        for host in local_addresses()[:1]:
            url = url._replace(netloc=f"{host}:{url.port or 80}")
    return url.geturl().rstrip("/")


def base() -> str:
    return for_other_devices(st.context.url or "http://127.0.0.1:8501")


def is_only_for_this_computer() -> bool:
    return is_this_computer(base())
