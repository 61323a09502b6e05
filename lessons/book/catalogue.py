"""Reading the notebooks' text from `files/`."""

import tomllib
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import Any

from engine import new_game
from engine.cards import Cards
from engine.catalogue import GAMES
from engine.notation import cards_in
from lessons.book.model import Code, Exercise, Notebook, Part, Position
from lessons.catalogue import OPENING, course
from lessons.chapters import chapters
from lessons.model import Lesson, Text
from lessons.reading import from_data

_FILES = Path(__file__).parent / "files"
_SUBJECTS = (OPENING, *GAMES, "python", "teacher")

Table = dict[str, Any]


def book_files() -> list[Path]:
    """In reading order."""
    return [path for subject in _SUBJECTS for path in sorted(_FILES.glob(f"{subject}-*.toml"))]


@cache
def book() -> tuple[Notebook, ...]:
    return tuple(_notebook(p.stem, tomllib.loads(p.read_text("utf-8"))) for p in book_files())


@cache
def exercises() -> dict[str, Lesson]:
    return {each.name: each.lesson for notebook in book() for each in notebook.exercises}


def _notebook(name: str, data: Table) -> Notebook:
    titles = {
        f"{part}-{number}-{chapter.name}": chapter.title
        for part in (OPENING, *GAMES)
        for number, chapter in enumerate(chapters(part), 1)
    }
    title = titles.get(name) or _text(data, "title")
    parts = tuple(_part(part, part.pop("game", data["game"]), title) for part in data["part"])
    return Notebook(name, title, _text(data, "question"), _text(data, "opening"), parts)


def _text(data: Table, key: str) -> Text:
    return Text({lang: dedent(text).strip() for lang, text in data.pop(key, {}).items()})


def _part(data: Table, game: str, title: Text) -> Part:
    heading = course()[data["lesson"]].title if "lesson" in data else _text(data, "heading")
    part = Part(
        heading, _text(data, "say"), _shown(data, game, title), tuple(data.pop("holds", ()))
    )
    if data:
        raise ValueError(f"{title('en')}: a part cannot have {', '.join(data)}")
    return part


def _shown(
    data: Table, game: str, title: Text
) -> Position | tuple[Cards, ...] | Code | Exercise | None:
    if keys := data.pop("position", None):
        return Position(new_game(game, **keys), data.pop("seat", 1), data.pop("told", False))
    if rows := data.pop("cards", None):
        return tuple(map(cards_in, rows))
    if name := data.pop("lesson", None):
        return Code(f'lesson("{name}", lang=LANG)')
    if step := data.pop("exercise", None):
        name = f"{game}/{step.pop('name')}"
        return Exercise(name, from_data({"game": game, "title": title.by_language, "step": [step]}))
    return Code(data.pop("code").strip()) if "code" in data else None
