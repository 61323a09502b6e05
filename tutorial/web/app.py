"""The web app: the bar at the top, and the page that the address asks for."""

import logging
from collections.abc import Mapping
from pathlib import Path
from threading import Lock

import streamlit as st

from engine.words import Voice
from lessons import course
from tutorial.table.bundle import styles
from tutorial.voices import LANGUAGE_NAMES, voice
from tutorial.web import address
from tutorial.web.home import home_page
from tutorial.web.host import load_code
from tutorial.web.markup import paragraph
from tutorial.web.progress_page import report_trouble
from tutorial.web.routes import find, game_in, routes, way_up
from tutorial.web.storage import keeper, synchronise, wait_for_the_record
from tutorial.web.table_pages import leave_the_table

_STYLES = f"<style>{styles(Path(__file__).with_name('css'))}</style>"
_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
    '<rect width="32" height="32" rx="7" fill="#14603f"/>'
    '<path d="M16 4q4 7 9 12q-5 5-9 12q-4-7-9-12q5-5 9-12" fill="#f6c344"/></svg>'
)
_loading = Lock()
"""After a restart a whole class asks at once, and each would read the words and the course."""


def loaded_voice(lang: str) -> Voice:
    with _loading:
        course()
        voice(lang).word("app-name")
    return voice(lang)


def main() -> None:
    words = loaded_voice(address.language())
    st.set_page_config(page_icon=_ICON, layout="wide")
    st.html(_STYLES)
    query = st.query_params.to_dict()
    try:
        _top_bar(query, words)
        load_code(words)
        _page(query, words)
    except Exception as error:
        logging.getLogger(__name__).exception("a page failed")
        apologise(error)


def apologise(_error: Exception) -> bool:
    st.error(voice(address.language()).word("page-failed"))
    return True


def _page(query: Mapping[str, str], words: Voice) -> None:
    route, name = find(query)
    game = game_in(name)
    address.entitle(words.word(f"game-{game}") if game else "", words)
    if route and route.parent and (keeper().heard or route.is_eager):
        route.draw(name, words)
        return
    leave_the_table()
    # The page waits for the record, so that nothing is done without it.
    if keeper().heard or not route:
        with st.container(key="page"):
            # In a place of their own, or a late one would have the page drawn twice for a moment.
            with st.container():
                if not route and query.keys() & routes().keys():
                    paragraph(words.word("address-unknown"), "trouble")
                report_trouble(words)
            if route:
                route.draw(name, words)
            else:
                home_page(words)
    if keeper().heard:
        synchronise()
    else:
        wait_for_the_record()


def _top_bar(query: Mapping[str, str], words: Voice) -> None:
    label, up = way_up(query)
    # Streamlit makes its stack of containers at the first one, and breaks if two visitors race.
    with _loading:
        bar = st.container(key="bar", horizontal=True, vertical_alignment="center", gap=None)
    with bar:
        address.link("‹ " * bool(find(query)[0]) + words.say(label), "up", **up)
        for lang, own_name in LANGUAGE_NAMES.items():
            st.button(
                own_name,
                key=f"lang-{lang}",
                type="primary" if lang == words.lang else "secondary",
                on_click=address.speak,
                args=(lang,),
            )
