"""The page's address holds the language and the place, so that any page can be bookmarked."""

import streamlit as st

from engine.words import LANGUAGES


def language() -> str:
    lang = st.query_params.get("lang", "")
    return lang if lang in LANGUAGES else LANGUAGES[0]


def speak(lang: str) -> None:
    st.query_params["lang"] = lang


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
