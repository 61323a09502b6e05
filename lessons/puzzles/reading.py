"""From a file of puzzles to puzzles, with every defect listed at once."""

import re
from collections.abc import Mapping
from typing import Any

from engine import Game
from engine.facts import fact
from engine.fields import Fields
from engine.odds import is_about_odds
from engine.questions import flag
from lessons.model import Text
from lessons.puzzles.model import LEVELS, THEMES, Puzzle
from lessons.reading import (
    has_key,
    must_be_sound,
    opened,
    read_goal_key,
    read_languages,
    read_scenario,
    read_sections,
    read_string,
    read_text_key,
)

MOST_PUZZLES = 1000
_HINTS = 3


def holds_puzzles(data: Mapping[str, object]) -> bool:
    return has_key(data, "puzzle")


def puzzles_from(data: Mapping[str, object]) -> list[Puzzle]:
    """Raises `engine.BadFile`."""
    kind, fields = opened(data)
    sections, retired = read_sections(fields, "puzzle", MOST_PUZZLES), flag(fields, "retired")
    found = [_puzzle(kind, section, retired) for section in sections]
    names = [puzzle.name for puzzle in found if puzzle]
    if (not found and not fields.defects) or len(set(names)) < len(names):
        fields.complain("puzzle", fact("puzzle-needs-ids"))
    must_be_sound(fields)
    return [puzzle for puzzle in found if puzzle]


def _hints(fields: Fields) -> tuple[Text, ...]:
    """All three, or just the first if it is written as in a lesson."""
    if isinstance(fields.get("hint"), Mapping | str):
        return (read_text_key(fields, "hint", needed=True),)
    hints = tuple(map(read_languages, read_sections(fields, "hint")))
    if hints and (len(hints) != _HINTS or not all(hints)):
        fields.complain(
            "hint", fact("field-needs-count", count=_HINTS, found=sum(map(bool, hints)))
        )
    return hints


def _puzzle(kind: type[Game], fields: Fields, retired: bool) -> Puzzle | None:
    for key in ("id", "goal", "scenario"):
        if not fields.get(key):
            fields.complain(key, fact("puzzle-needs-key"))
    if (name := read_string(fields, "id")) and not re.fullmatch(r"[a-z0-9-]+", name):
        fields.complain("id", fact("puzzle-needs-ids"))
    hints = _hints(fields)
    goal = read_goal_key(kind, fields)
    details: dict[str, Any] = {
        "theme": fields.choice("theme", "", THEMES[kind.name]),
        "level": fields.number("level", 0, LEVELS[0], LEVELS[-1]),
        "start": read_scenario(kind, fields.section("scenario")),
        "goal_text": read_string(fields, "goal"),
        "open_hands": flag(fields, "open"),
        "tempting": fields.one("tempting", kind.read_move) if fields.get("tempting") else None,
        "title": read_text_key(fields, "title"),
        "say": read_text_key(fields, "say"),
        "idea": read_text_key(fields, "idea"),
        "retired": flag(fields, "retired") or retired,
    }
    fields.refuse_unknown()
    # Files name the play of a doubled hand `double`, where it is the target that decides.
    if details["theme"] == "double" and not is_about_odds(details["goal_text"]):
        details["theme"] = "target"
    return Puzzle(name=name, goal=goal, hints=hints, **details) if goal else None
