"""The page's address holds the language and the place, so that any page can be bookmarked."""

import os
from urllib.parse import urlsplit

import streamlit as st

from engine.words import LANGUAGES, Voice
from tutorial.commands.network import LAN_VARIABLE, local_addresses
from tutorial.web.storage import keeper

_THIS_COMPUTER = ("127.0.0.1", "localhost", "::1")


def language() -> str:
    """One chosen on this visit outlasts Back. One from an earlier visit yields to the address."""
    lang = st.query_params.get("lang", "")
    chosen = st.session_state.get("language") or lang or keeper().record.draft("language")
    if chosen != lang:
        lang = st.query_params["lang"] = chosen
    return lang if lang in LANGUAGES else LANGUAGES[0]


def speak(lang: str) -> None:
    st.session_state["language"] = lang
    keeper().keep(keeper().record.with_draft("language", lang))


def entitle(subject: str, words: Voice) -> None:
    """For the tab, a bookmark and the history."""
    title = " · ".join(filter(None, [subject, words.word("app-name")]))
    if st.session_state.get("title") != title:
        st.session_state["title"] = title
        st.set_page_config(page_title=title)


def go(**where: str) -> None:
    st.query_params.from_dict({"lang": language(), **where})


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
