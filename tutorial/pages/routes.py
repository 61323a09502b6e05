"""Which page an address asks for. Its first known field, such as `lesson=`, decides."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

from engine.catalogue import GAMES, game_of_rule
from lessons.catalogue import course_files
from lessons.puzzles.catalogue import puzzles
from tutorial.learning.activities import drill_titles
from tutorial.pages.course import course_page, lesson_page, test_page
from tutorial.pages.guide import guide_page
from tutorial.pages.home import home_page
from tutorial.pages.my_table import table_page
from tutorial.pages.opened import open_page, own_page
from tutorial.pages.play import match_page, mistakes_page, play_page, review_page
from tutorial.pages.practice import drill_page, practice_page
from tutorial.pages.progress import progress_page
from tutorial.pages.projector import attempt_page, demo_page, desk_page
from tutorial.pages.pupil import LOBBY, pupil_page
from tutorial.pages.puzzles import puzzle_page, puzzles_page
from tutorial.pages.referee import referee_page
from tutorial.pages.rules import glossary_page, rule_page, rules_page
from tutorial.pages.teach import teach_page, teacher_heading
from tutorial.teaching.folder import own_files
from tutorial.visit import blocks
from tutorial.visit.blocks import Address, Block
from tutorial.visit.visit import Page, Visit

FORMS = ("room", "share", "edit", "write", "paper")
"""The teacher's. A visit draws only their headings, and the host adds its own widgets."""
_RULES = {str(rule) for kind in GAMES.values() for rule in kind.rule_ids}
_PLAIN_PAGES = {"glossary": glossary_page, "progress": progress_page}


class Route(NamedTuple):
    known: Container[str]
    draw: Callable[[Visit, str], Iterator[Block]]
    parent: str = ""
    """For a page with a table: the page of its game that the bar leads back to."""


@dataclass(frozen=True)
class _Lazily:
    """Names that are read only once one is asked for, so that no lesson waits for them."""

    names: Callable[[], Container[object]] | None
    """With none, any name will do."""

    def __contains__(self, name: object) -> bool:
        return self.names is None or name in self.names()


def _form_heading(form: str, visit: Visit, game: str) -> Iterator[Block]:
    return teacher_heading(game, form, visit.words)


@cache
def routes() -> dict[str, Route]:
    return {
        "lesson": Route(course_files(), lesson_page, "course"),
        "drill": Route(drill_titles(), drill_page, "practice"),
        "test": Route(GAMES, test_page, "course"),
        "puzzle": Route(_Lazily(puzzles), puzzle_page, "puzzles"),
        "match": Route(GAMES, match_page, "play"),
        "review": Route(GAMES, review_page, "play"),
        "mistakes": Route(GAMES, mistakes_page, "play"),
        "demo": Route(_RULES, demo_page, "teach"),
        "desk": Route(GAMES, desk_page, "teach"),
        "open": Route(_Lazily(None), open_page),
        "own": Route(_Lazily(own_files), own_page),
        "class": Route(_Lazily(None), pupil_page),
        "attempt": Route(_Lazily(None), attempt_page, "room"),
        "rule": Route(_RULES, rule_page, "rules"),
        "course": Route(GAMES, course_page),
        "practice": Route(GAMES, practice_page),
        "play": Route(GAMES, play_page),
        "puzzles": Route(GAMES, puzzles_page),
        "rules": Route(GAMES, rules_page),
        "referee": Route(GAMES, referee_page),
        "guide": Route(GAMES, guide_page),
        "table": Route(GAMES, table_page),
        "teach": Route(GAMES, teach_page),
        **{form: Route(GAMES, partial(_form_heading, form)) for form in FORMS},
        "page": Route(_PLAIN_PAGES, lambda visit, name: _PLAIN_PAGES[name](visit)),
    }


def find(address: Address) -> tuple[str, str]:
    """The field that decides, and its value. Both are empty for the home page."""
    asked = ((field, address[field]) for field in routes() if field in address)
    return next(((field, name) for field, name in asked if name in routes()[field].known), ("", ""))


def new_visit(is_live: bool = True, ip: str = "") -> Visit:
    return Visit(_page, is_live, ip)


def _page(visit: Visit) -> Page:
    (field, name), words = find(visit.address), visit.words
    drawn = list(routes()[field].draw(visit, name) if field else home_page(visit))
    game = _game_in(name)
    subject = words.word(f"game-{game}") if game else ""
    match drawn:
        case [{"screen": {"title": str(title)}}]:
            subject = title
        case _:
            lost = not field and visit.address.keys() & routes().keys()
            troubles = [words.word("address-unknown")] * bool(lost) + visit.keeper.troubles(words)
            drawn = [*map(blocks.trouble, troubles), *drawn]
    step = visit.address.get("step", "")[:3]
    return Page(
        f"{field}/{name[:80]}{step}", subject, _way_up(visit, field, game), drawn, field in FORMS
    )


def _game_in(name: str) -> str | None:
    game = game_of_rule(name) if name in _RULES else name.partition("/")[0]
    return game if game in GAMES else None


def _way_up(visit: Visit, field: str, game: str | None) -> Block:
    words = visit.words
    if field == "class" and "work" in visit.address:
        return blocks.link(f"‹ {words.word('my-class')}", LOBBY)
    if field == "guide" and game and "step" in visit.address:
        return blocks.link(f"‹ {words.word('tab-guide')}", {"guide": game})
    if field and game and (parent := routes()[field].parent):
        return blocks.link(f"‹ {words.word(f'game-{game}')}", {parent: game})
    return blocks.link("‹ " * bool(field) + words.word("app-name"), {})
