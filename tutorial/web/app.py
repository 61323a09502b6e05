"""The web app: the bar at the top, and the page that the address asks for."""

import logging
from importlib.resources import files

import streamlit as st

from engine.words import Voice
from lessons import course
from tutorial.voices import LANGUAGE_NAMES, voice
from tutorial.web import address
from tutorial.web.home import home_page
from tutorial.web.host import load_code
from tutorial.web.lesson_page import lesson_page

_STYLES = (files("tutorial.web") / "pages.css").read_text(encoding="utf-8")
_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
    '<rect width="32" height="32" rx="7" fill="#14603f"/>'
    '<path d="M16 4q4 7 9 12q-5 5-9 12q-4-7-9-12q5-5 9-12" fill="#f6c344"/></svg>'
)


def main() -> None:
    words = voice(address.language())
    st.set_page_config(page_title=words.word("app-name"), page_icon=_ICON, layout="wide")
    st.html(f"<style>{_STYLES}</style>")
    _top_bar(words)
    load_code()
    try:
        _page(words)
    except Exception:
        logging.getLogger(__name__).exception("a page failed")
        st.error(words.word("page-failed"))


def _top_bar(words: Voice) -> None:
    with st.container(key="bar", horizontal=True, vertical_alignment="center", gap=None):
        st.button(words.word("app-name"), key="home", type="tertiary", on_click=address.go)
        for lang, name in LANGUAGE_NAMES.items():
            st.button(
                name,
                key=f"lang-{lang}",
                type="primary" if lang == words.lang else "secondary",
                on_click=address.speak,
                args=(lang,),
            )


def _page(words: Voice) -> None:
    name = st.query_params.get("lesson")
    if name in course():
        lesson_page(str(name), words.lang)
        return
    if name is not None:
        st.warning(words.word("lesson-unknown"))
    home_page(words)
