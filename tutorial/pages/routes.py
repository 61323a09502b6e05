"""Which page an address asks for. Its first known field, such as `lesson=`, decides."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from typing import NamedTuple

from engine.catalogue import GAMES, game_of_rule
from lessons.catalogue import course_files
from lessons.puzzles.catalogue import puzzles
from tutorial.learning.activities import drill_titles
from tutorial.pages.tabs import LOBBY
from tutorial.teaching.folder import own_files
from tutorial.visit import blocks
from tutorial.visit.blocks import Address, Block
from tutorial.visit.visit import Page, Visit

FORMS = ("room", "share", "edit", "write", "paper")
"""The teacher's. A visit draws only their headings, and the host adds its own widgets."""
_RULES = {str(rule) for kind in GAMES.values() for rule in kind.rule_ids}
_PLAIN_PAGES = {"glossary": "rules.glossary_page", "progress": "progress.progress_page"}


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


def _imported(page: str) -> Callable[..., Iterator[Block]]:
    """On first use, so that a phone starts with only what its first page needs."""
    module, _, name = page.partition(".")
    draw: Callable[..., Iterator[Block]] = getattr(import_module(f"tutorial.pages.{module}"), name)
    return draw


def _drawn_by(page: str) -> Callable[[Visit, str], Iterator[Block]]:
    return lambda visit, name: _imported(page)(visit, name)


def _form_heading(form: str, visit: Visit, game: str) -> Iterator[Block]:
    yield from _imported("teach.teacher_heading")(game, form, visit.words)
    if not visit.has_a_server:
        yield blocks.text(visit.words.word("site-needs-server"), "trouble")


@cache
def routes() -> dict[str, Route]:
    return {
        "lesson": Route(course_files(), _drawn_by("course.lesson_page"), "course"),
        "drill": Route(_Lazily(drill_titles), _drawn_by("practice.drill_page"), "practice"),
        "test": Route(GAMES, _drawn_by("course.test_page"), "course"),
        "puzzle": Route(_Lazily(puzzles), _drawn_by("puzzles.puzzle_page"), "puzzles"),
        "match": Route(GAMES, _drawn_by("play.match_page"), "play"),
        "one-phone": Route(GAMES, _drawn_by("together.one_phone_page"), "together"),
        "together": Route(GAMES, _drawn_by("together.together_page"), "play"),
        "join": Route(_Lazily(None), _drawn_by("shared_table.join_page")),
        "tables": Route(GAMES, _drawn_by("class_tables.tables_page")),
        "replay": Route(_Lazily(None), _drawn_by("class_tables.replay_page")),
        "review": Route(GAMES, _drawn_by("play.review_page"), "play"),
        "mistakes": Route(GAMES, _drawn_by("play.mistakes_page"), "play"),
        "demo": Route(_RULES, _drawn_by("projector.demo_page"), "teach"),
        "desk": Route(GAMES, _drawn_by("projector.desk_page"), "teach"),
        "open": Route(_Lazily(None), _drawn_by("opened.open_page")),
        "own": Route(_Lazily(own_files), _drawn_by("opened.own_page")),
        "class": Route(_Lazily(None), _drawn_by("pupil.pupil_page")),
        "attempt": Route(_Lazily(None), _drawn_by("projector.attempt_page"), "room"),
        "rule": Route(_RULES, _drawn_by("rules.rule_page"), "rules"),
        "course": Route(GAMES, _drawn_by("course.course_page")),
        "practice": Route(GAMES, _drawn_by("practice.practice_page")),
        "play": Route(GAMES, _drawn_by("play.play_page")),
        "puzzles": Route(GAMES, _drawn_by("puzzles.puzzles_page")),
        "rules": Route(GAMES, _drawn_by("rules.rules_page")),
        "referee": Route(GAMES, _drawn_by("referee.referee_page")),
        "guide": Route(GAMES, _drawn_by("guide.guide_page")),
        "table": Route(GAMES, _drawn_by("my_table.table_page")),
        "teach": Route(GAMES, _drawn_by("teach.teach_page")),
        **{form: Route(GAMES, partial(_form_heading, form)) for form in FORMS},
        "page": Route(_PLAIN_PAGES, lambda visit, name: _imported(_PLAIN_PAGES[name])(visit)),
    }


def find(address: Address) -> tuple[str, str]:
    """The field that decides, and its value. Both are empty for the home page."""
    asked = ((field, address[field]) for field in routes() if field in address)
    return next(((field, name) for field, name in asked if name in routes()[field].known), ("", ""))


def new_visit(is_live: bool = True, ip: str = "", has_a_server: bool = True) -> Visit:
    return Visit(_page, is_live, ip, has_a_server)


def _page(visit: Visit) -> Page:
    (field, name), words = find(visit.address), visit.words
    drawn = list(routes()[field].draw(visit, name) if field else _imported("home.home_page")(visit))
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
        f"{field}/{name[:80]}{step}",
        subject,
        _way_up(visit, field, game),
        drawn,
        field in FORMS and visit.has_a_server,
    )


def _game_in(name: str) -> str | None:
    game = game_of_rule(name) if name in _RULES else name.partition("/")[0]
    return game if game in GAMES else None


def _way_up(visit: Visit, field: str, game: str | None) -> Block:
    words = visit.words
    if field == "class" and "work" in visit.address:
        return blocks.link(f"‹ {words.word('my-class')}", LOBBY)
    if game and (field == "replay" or (field == "tables" and "deal" in visit.address)):
        return blocks.link(f"‹ {words.word('room-tables')}", {"tables": game})
    if field == "tables" and game:
        return blocks.link(f"‹ {words.word('tab-room')}", {"room": game})
    if field == "guide" and game and "step" in visit.address:
        return blocks.link(f"‹ {words.word('tab-guide')}", {"guide": game})
    if field and game and (parent := routes()[field].parent):
        return blocks.link(f"‹ {words.word(f'game-{game}')}", {parent: game})
    return blocks.link("‹ " * bool(field) + words.word("app-name"), {})
