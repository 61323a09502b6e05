"""Choosing a puzzle, and the table for one."""

from datetime import date

import streamlit as st

from engine.notation import read_number
from engine.words import Voice
from lessons.puzzles.catalogue import puzzles, puzzles_of
from lessons.puzzles.model import LEVELS, THEMES, theme_fact
from tutorial.learning import puzzling
from tutorial.learning.puzzling import ONWARD, Puzzling, is_solved, next_puzzle
from tutorial.progress.record import now
from tutorial.web.address import link
from tutorial.web.markup import heading, paragraph
from tutorial.web.storage import keeper
from tutorial.web.table_pages import table
from tutorial.web.tabs import game_heading


def puzzles_page(game: str, words: Voice) -> None:
    game_heading(game, "puzzles", words)
    record = keeper().record
    level, streak = puzzling.suited_level(record, game), puzzling.streak(record, game)
    paragraph(words.word("puzzles-standing", level=level, streak=streak))
    link(words.word("puzzles-next"), "start-puzzle", "main wide", **_where(game))
    daily = puzzling.puzzle_of_the_day(game, date.today())
    _row(words.word("puzzles-daily"), "daily", [daily], {"puzzle": daily}, words)
    if missed := puzzling.missed(record, game, now()):
        link(words.word("puzzles-missed", puzzles=len(missed)), "missed", "wide", puzzle=missed[0])
    paragraph(words.word("puzzles-counting"), "soft")
    heading(words.word("puzzles-by-theme"), 2)
    for theme in THEMES[game]:
        names = list(puzzles_of(game, theme))
        _row(words.say(theme_fact(theme)), theme, names, _where(game, theme), words)
    heading(words.word("puzzles-by-level"), 2)
    for level in LEVELS:
        names, where = list(puzzles_of(game, level=level)), _where(game, level=level)
        _row(words.word("puzzles-level", level=level), f"level-{level}", names, where, words)
    with st.expander(words.word("puzzles-scripted")):
        for name, listed in puzzles_of(game).items():
            if listed.title:
                _row(listed.title(words.lang), name, [name], {"puzzle": name}, words)


def _row(title: str, key: str, names: list[str], where: dict[str, str], words: Voice) -> None:
    solved = sum(is_solved(keeper().record, name) for name in names)
    if len(names) == 1:
        note = words.word("puzzles-level", level=puzzles()[names[0]].level)
        note += f" · {words.word('course-done')}" if solved else ""
    else:
        note = words.word("puzzles-solved", solved=solved, puzzles=len(names))
    state = "done" if solved == len(names) else "begun" if solved else "new"
    link(f"**{title}** · {note}", f"row-{state}-{key}", "wide", **where)


def _where(game: str, theme: str = "", level: int = 0, after: str = "") -> dict[str, str]:
    """The address of the next puzzle, which keeps the learner's choice of theme or level."""
    name = next_puzzle(keeper().record, game, theme, level, after)
    chosen = {"theme": theme, "level": str(level or "")}
    return {"puzzle": name} | {k: v for k, v in chosen.items() if v} if name else {"puzzles": game}


def puzzle_page(name: str, words: Voice) -> None:
    theme, level = st.query_params.get("theme", ""), st.query_params.get("level", "")

    def onward() -> dict[str, str]:
        return _where(puzzles()[name].game, theme, read_number(level) or 0, after=name)

    table(f"puzzle/{name}", lambda: Puzzling(name, keeper()), words, {ONWARD: onward})
