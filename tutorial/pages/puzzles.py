"""Choosing a puzzle, and the table for one."""

from collections.abc import Iterator

from engine import Game
from engine.notation import read_number
from lessons.puzzles.catalogue import puzzles, puzzles_of
from lessons.puzzles.model import LEVELS, THEMES, theme_fact
from tutorial.learning import puzzling
from tutorial.learning.puzzling import ONWARD, Puzzling, is_solved, next_puzzle
from tutorial.pages.tabs import game_heading
from tutorial.progress.my_table import my_table
from tutorial.progress.record import now
from tutorial.visit import blocks
from tutorial.visit.blocks import Address, Block, link
from tutorial.visit.visit import Visit


def puzzles_page(visit: Visit, game: str) -> Iterator[Block]:
    record, words = visit.keeper.record, visit.words
    yield from game_heading(game, "puzzles", words)
    level, streak = puzzling.suited_level(record, game), puzzling.streak(record, game)
    yield blocks.text(words.word("puzzles-standing", level=level, streak=streak))
    yield link(words.word("puzzles-next"), _next(visit, game), "start")
    daily = puzzling.puzzle_of_the_day(game, visit.today)
    yield _row(visit, words.word("puzzles-daily"), [daily], {"puzzle": daily})
    if missed := puzzling.missed(record, game, now()):
        yield link(words.word("puzzles-missed", puzzles=len(missed)), {"puzzle": missed[0]}, "wide")
    yield blocks.text(words.word("puzzles-counting"), "soft")
    if my_table(record, game).changed():
        yield blocks.text(words.word("puzzles-standard"), "soft")

    def group(title: str, theme: str = "", level: int = 0) -> Block:
        names = list(puzzles_of(game, theme, level))
        return _row(visit, title, names, _next(visit, game, theme, level))

    yield blocks.heading(words.word("puzzles-by-theme"))
    yield blocks.listed(group(words.say(theme_fact(theme)), theme) for theme in THEMES[game])
    yield blocks.heading(words.word("puzzles-by-level"))
    yield blocks.listed(group(words.word("puzzles-level", level=n), level=n) for n in LEVELS)
    composed = (
        _row(visit, listed.title(words.lang), [name], {"puzzle": name})
        for name, listed in puzzles_of(game).items()
        if listed.title
    )
    yield blocks.fold(words.word("puzzles-scripted"), [blocks.listed(composed)])


def _row(visit: Visit, title: str, names: list[str], where: Address) -> Block:
    words, solved = visit.words, sum(is_solved(visit.keeper.record, name) for name in names)
    if len(names) == 1:
        note = words.word("puzzles-level", level=puzzles()[names[0]].level)
        note += f" · {words.word('course-done')}" if solved else ""
    else:
        note = words.word("puzzles-solved", solved=solved, puzzles=len(names))
    state = "done" if solved == len(names) else "begun" if solved else "new"
    return link(title, where, f"row {state}", note)


def _next(visit: Visit, game: str, theme: str = "", level: int = 0, after: str = "") -> Address:
    """The address of the next puzzle, which keeps the learner's choice of theme or level."""
    name = next_puzzle(visit.keeper.record, game, theme, level, after)
    chosen = {"theme": theme, "level": str(level or "")}
    return {"puzzle": name} | {k: v for k, v in chosen.items() if v} if name else {"puzzles": game}


def puzzle_page(visit: Visit, name: str) -> Iterator[Block]:
    theme, level = visit.address.get("theme", ""), read_number(visit.address.get("level", ""))

    def onward(position: Game) -> Address:
        return _next(visit, position.name, theme, level or 0, after=name)

    yield visit.table(
        name, lambda: Puzzling(name, visit.keeper), {ONWARD: onward}, has_company=True
    )
