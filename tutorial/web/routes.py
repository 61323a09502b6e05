"""Which page an address asks for. Its first known field, such as `lesson=`, decides."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from engine.catalogue import GAMES, game_of_rule
from engine.facts import Fact, fact
from engine.words import Voice
from lessons.catalogue import course_files
from lessons.puzzles.catalogue import puzzles
from tutorial.learning.activities import drill_titles
from tutorial.teaching.folder import own_files
from tutorial.web.classroom.pupil_page import MINE, pupil_page
from tutorial.web.classroom.room_page import attempt_page, room_page
from tutorial.web.course_pages import course_page, practice_page
from tutorial.web.play_pages import match_page, mistakes_page, play_page, review_page
from tutorial.web.progress_page import progress_page
from tutorial.web.puzzle_pages import puzzle_page, puzzles_page
from tutorial.web.referee import referee_page
from tutorial.web.rules_pages import glossary_page, rule_page, rules_page
from tutorial.web.table_pages import drill_page, lesson_page, test_page
from tutorial.web.teacher.edit_page import edit_page
from tutorial.web.teacher.open_pages import open_page, own_page
from tutorial.web.teacher.paper_page import paper_page
from tutorial.web.teacher.share_page import share_page
from tutorial.web.teacher.show_pages import demo_page, desk_page, teach_page
from tutorial.web.teacher.write_page import write_page

_RULES = {str(rule) for kind in GAMES.values() for rule in kind.rule_ids}
_PLAIN_PAGES = {"glossary": glossary_page, "progress": progress_page}


class Route(NamedTuple):
    known: Container[str]
    draw: Callable[[str, Voice], None]
    parent: str = ""
    """For a page with a table: the page of its game that the bar leads back to."""
    is_eager: bool = False
    """A new visitor gets its table at once, without waiting for the browser's empty record."""


@dataclass(frozen=True)
class _Lazily:
    """Names that are read only once one is asked for, so that no lesson waits for them."""

    names: Callable[[], Container[object]] | None
    """With none, any name will do."""

    def __contains__(self, name: object) -> bool:
        return self.names is None or name in self.names()


@cache
def routes() -> dict[str, Route]:
    return {
        "lesson": Route(course_files(), lesson_page, "course", is_eager=True),
        "drill": Route(drill_titles(), drill_page, "practice", is_eager=True),
        "test": Route(GAMES, test_page, "course", is_eager=True),
        "puzzle": Route(_Lazily(puzzles), puzzle_page, "puzzles", is_eager=True),
        "match": Route(GAMES, match_page, "play"),
        "review": Route(GAMES, review_page, "play"),
        "mistakes": Route(GAMES, mistakes_page, "play"),
        "demo": Route(_RULES, demo_page, "teach"),
        "desk": Route(GAMES, desk_page, "teach"),
        "open": Route(_Lazily(None), open_page, "home"),
        "own": Route(_Lazily(own_files), own_page, "home"),
        "class": Route(_Lazily(None), pupil_page, "home"),
        "attempt": Route(_Lazily(None), attempt_page, "room"),
        "rule": Route(_RULES, rule_page, "rules"),
        "course": Route(GAMES, course_page),
        "practice": Route(GAMES, practice_page),
        "play": Route(GAMES, play_page),
        "puzzles": Route(GAMES, puzzles_page),
        "rules": Route(GAMES, rules_page),
        "referee": Route(GAMES, referee_page),
        "teach": Route(GAMES, teach_page),
        "room": Route(GAMES, room_page),
        "share": Route(GAMES, share_page),
        "edit": Route(GAMES, edit_page),
        "write": Route(GAMES, write_page),
        "paper": Route(GAMES, paper_page),
        "page": Route(_PLAIN_PAGES, lambda name, words: _PLAIN_PAGES[name](words)),
    }


def find(query: Mapping[str, str]) -> tuple[Route | None, str]:
    """The route, and the name that it is asked for."""
    asked = ((route, query[field]) for field, route in routes().items() if field in query)
    return next(((route, name) for route, name in asked if name in route.known), (None, ""))


def game_in(name: str) -> str | None:
    game = game_of_rule(name) if name in _RULES else name.partition("/")[0]
    return game if game in GAMES else None


def way_up(query: Mapping[str, str]) -> tuple[Fact, dict[str, str]]:
    """The label of the bar's link, and where it leads."""
    route, name = find(query)
    if route is routes()["class"] and "work" in query:
        return fact("my-class"), {"class": MINE}
    if route and route.parent and (game := game_in(name)):
        return fact(f"game-{game}"), {route.parent: game}
    return fact("app-name"), {}
