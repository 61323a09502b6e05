"""The page's address holds the language and the lesson, so that it can be bookmarked."""

import streamlit as st

from engine.words import LANGUAGES


def language() -> str:
    lang = st.query_params.get("lang", "")
    return lang if lang in LANGUAGES else LANGUAGES[0]


def speak(lang: str) -> None:
    st.query_params["lang"] = lang


def go(**where: str) -> None:
    st.query_params.from_dict({"lang": language(), **where})
