"""The web app: the bar at the top, and the page that the address asks for."""

import logging
from collections.abc import Callable, Container
from dataclasses import dataclass
from importlib.resources import files
from threading import Lock
from typing import NamedTuple

import streamlit as st

from engine.catalogue import GAMES, game_of_rule
from engine.words import Voice
from lessons import course
from lessons.puzzles.catalogue import puzzles
from tutorial.activities import drill_titles
from tutorial.teaching.folder import own_files
from tutorial.voices import LANGUAGE_NAMES, voice
from tutorial.web import address
from tutorial.web.classroom.pupil_page import MINE, pupil_page
from tutorial.web.classroom.room_page import attempt_page, room_page
from tutorial.web.course_pages import course_page, practice_page
from tutorial.web.home import home_page
from tutorial.web.host import load_code
from tutorial.web.play_pages import match_page, mistakes_page, play_page, review_page
from tutorial.web.progress_page import progress_page, report_trouble
from tutorial.web.puzzle_pages import puzzle_page, puzzles_page
from tutorial.web.referee import referee_page
from tutorial.web.rules_pages import glossary_page, rule_page, rules_page
from tutorial.web.storage import keeper, synchronise, wait_for_the_record
from tutorial.web.table_pages import drill_page, leave_the_table, lesson_page, test_page
from tutorial.web.teacher.edit_page import edit_page
from tutorial.web.teacher.open_pages import open_page, own_page
from tutorial.web.teacher.paper_page import paper_page
from tutorial.web.teacher.share_page import share_page
from tutorial.web.teacher.show_pages import demo_page, desk_page, teach_page
from tutorial.web.teacher.write_page import write_page

_STYLES = "".join(
    sheet.read_text("utf-8") for sheet in sorted((files("tutorial.web") / "css").iterdir(), key=str)
)
# On one line, because Streamlit dedents it for every page.
_STYLES = " ".join(map(str.strip, _STYLES.splitlines()))
_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
    '<rect width="32" height="32" rx="7" fill="#14603f"/>'
    '<path d="M16 4q4 7 9 12q-5 5-9 12q-4-7-9-12q5-5 9-12" fill="#f6c344"/></svg>'
)
_RULES = {str(rule) for kind in GAMES.values() for rule in kind.rule_ids}
_loading = Lock()
"""After a restart a whole class asks at once, and each would read the words and the course."""
_PLAIN_PAGES = {"glossary": glossary_page, "progress": progress_page}


class _Route(NamedTuple):
    known: Container[str]
    draw: Callable[[str, Voice], None]
    parent: str = ""
    """For a page with a table: the page of its game that the bar leads back to."""


@dataclass(frozen=True)
class _Lazily:
    """Names that are read only once one is asked for, so that no lesson waits for them."""

    names: Callable[[], Container[object]] | None
    """With none, any name will do."""

    def __contains__(self, name: object) -> bool:
        return self.names is None or name in self.names()


def _routes() -> dict[str, _Route]:
    return {
        "lesson": _Route(course(), lesson_page, "course"),
        "drill": _Route(drill_titles(), drill_page, "practice"),
        "test": _Route(GAMES, test_page, "course"),
        "puzzle": _Route(_Lazily(puzzles), puzzle_page, "puzzles"),
        "match": _Route(GAMES, match_page, "play"),
        "review": _Route(GAMES, review_page, "play"),
        "mistakes": _Route(GAMES, mistakes_page, "play"),
        "demo": _Route(_RULES, demo_page, "teach"),
        "desk": _Route(GAMES, desk_page, "teach"),
        "open": _Route(_Lazily(None), open_page, "home"),
        "own": _Route(_Lazily(own_files), own_page, "home"),
        "class": _Route(_Lazily(None), pupil_page, "home"),
        "attempt": _Route(_Lazily(None), attempt_page, "room"),
        "rule": _Route(_RULES, rule_page, "rules"),
        "course": _Route(GAMES, course_page),
        "practice": _Route(GAMES, practice_page),
        "play": _Route(GAMES, play_page),
        "puzzles": _Route(GAMES, puzzles_page),
        "rules": _Route(GAMES, rules_page),
        "referee": _Route(GAMES, referee_page),
        "teach": _Route(GAMES, teach_page),
        "room": _Route(GAMES, room_page),
        "share": _Route(GAMES, share_page),
        "edit": _Route(GAMES, edit_page),
        "write": _Route(GAMES, write_page),
        "paper": _Route(GAMES, paper_page),
        "page": _Route(_PLAIN_PAGES, lambda name, words: _PLAIN_PAGES[name](words)),
    }


def main() -> None:
    lang = address.language()
    with _loading:
        words = voice(lang)
        title = words.word("app-name")
    st.set_page_config(page_title=title, page_icon=_ICON, layout="wide")
    st.html(f"<style>{_STYLES}</style>")
    try:
        _page(words)
    except Exception:
        logging.getLogger(__name__).exception("a page failed")
        st.error(words.word("page-failed"))


def _page(words: Voice) -> None:
    with _loading:
        routes = _routes()
    query = st.query_params.to_dict()
    asked = [(route, query[k]) for k, route in routes.items() if k in query]
    route, name = next(((r, name) for r, name in asked if name in r.known), (None, ""))
    _top_bar(words, route.parent if route else "", name)
    load_code()
    if route and route.parent and keeper().heard:
        route.draw(name, words)
        return
    leave_the_table()
    # The page waits for the record, so that nothing is done without it.
    if keeper().heard or not route:
        _plain_page(route, name, bool(asked), words)
    if keeper().heard:
        synchronise()
    else:
        wait_for_the_record()


def _plain_page(route: _Route | None, name: str, was_asked_for: bool, words: Voice) -> None:
    with st.container(key="page"):
        if was_asked_for and not route:
            st.warning(words.word("address-unknown"))
        report_trouble(words)
        if route:
            route.draw(name, words)
        else:
            home_page(words)


def _top_bar(words: Voice, parent: str, name: str) -> None:
    game = game_of_rule(name) if name in _RULES else name.partition("/")[0]
    up = {parent: game} if parent and game in GAMES else {}
    label = words.word(f"game-{game}" if up else "app-name")
    if "work" in st.query_params:
        up, label = {"class": MINE}, words.word("my-class")
    with st.container(key="bar", horizontal=True, vertical_alignment="center", gap=None):
        address.link(f"‹ {label}" if name else label, "up", **up)
        for lang, own_name in LANGUAGE_NAMES.items():
            st.button(
                own_name,
                key=f"lang-{lang}",
                type="primary" if lang == words.lang else "secondary",
                on_click=address.speak,
                args=(lang,),
            )
