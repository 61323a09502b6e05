"""Writing the notebooks from the lessons: `python -m tutorial.notebook.build`."""

from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat import v4

from engine.catalogue import GAMES
from engine.facts import Row
from engine.rulebook import rule_fact
from engine.words import LANGUAGES, Voice
from lessons import course
from lessons.catalogue import NOTEBOOKS, OPENING
from lessons.chapters import FOR_TEACHERS, PYTHON_TOUR, Chapter, chapters
from tutorial.learning.activities import REVIEW
from tutorial.voices import voice

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}

Cell = tuple[str, str]
"""`markdown` or `code`, and its source."""


def _prose(*paragraphs: str) -> Cell:
    return "markdown", "\n\n".join(filter(None, paragraphs))


def _narrative(name: str, words: Voice) -> Iterator[Cell]:
    lesson, lang = course()[name], words.lang
    told = [f"## {lesson.title(lang)}", lesson.about(lang)]
    for step in lesson.steps:
        if step.show:
            rows = (str(words.forms(Row(row))[""]) for row in step.show)
            told += [step.say(lang), "  \n".join(f"> **{row}**" for row in rows)]
    yield _prose(*told)
    yield "code", f'lesson("{name}", lang="{lang}")'
    rules = (words.forms(rule_fact(rule)) for rule in lesson.rules)
    listed = "\n".join(f"- **{rule['']}:** {rule['-text']}" for rule in rules)
    yield _prose(lesson.recap(lang), listed and f"### {words.word('notebook-rules')}", listed)


def _experiments(chapter: Chapter, after: str, words: Voice) -> Iterator[Cell]:
    for experiment in chapter.experiments:
        if experiment.after == after:
            heading = f"### {words.word('notebook-try')}" if chapter.lessons else ""
            yield _prose(heading, experiment.say(words.lang))
            yield "code", experiment.code.replace("LANG", f'"{words.lang}"')


def _cells(part: str, chapter: Chapter, words: Voice) -> Iterator[Cell]:
    lang, title = words.lang, chapter.title(words.lang)
    is_game = part in GAMES
    ends_the_game = is_game and chapter is chapters(part)[-1]
    used = ["drill"] * is_game + ["final_test"] * ends_the_game + ["lesson"] * bool(chapter.lessons)
    used += ["mistakes", "play", "puzzle"] * ends_the_game
    used += ["demonstrate"] * (part == FOR_TEACHERS)
    game = f"{words.word(f'game-{part}')}: " if is_game else ""
    yield _prose(f"# {game}{title}", words.word("notebook-how"))
    imports = f"import engine\nfrom tutorial.notebook import {', '.join([*used, 'start'])}"
    yield "code", f'{imports}\n\nstart("{lang}")'
    for name in chapter.lessons:
        yield from _narrative(name, words)
        yield from _experiments(chapter, name, words)
    yield from _experiments(chapter, "", words)
    if is_game:
        yield _prose(f"## {words.word('tab-practice')}", words.word("notebook-practice"))
        yield "code", f'drill("{part}/{REVIEW}", lang="{lang}")'
    if ends_the_game:
        yield _prose(f"## {words.word('test-title')}", words.word("test-about"))
        yield "code", f'final_test("{part}", lang="{lang}")'
        yield _prose(f"## {words.word('tab-puzzles')}", words.word("notebook-puzzles"))
        yield "code", f'puzzle("{part}", lang="{lang}")'
        yield _prose(f"## {words.word('tab-play')}", words.word("notebook-play"))
        yield "code", f'play("{part}", lang="{lang}")'
        yield _prose(words.word("notebook-mistakes"))
        yield "code", f'mistakes("{part}", lang="{lang}")'


def _notebook(part: str, chapter: Chapter, lang: str) -> str:
    cells = [
        v4.new_code_cell(source, id=f"cell-{place}")
        if kind == "code"
        else v4.new_markdown_cell(source, id=f"cell-{place}")
        for place, (kind, source) in enumerate(_cells(part, chapter, voice(lang)))
    ]
    return f"{nbformat.writes(v4.new_notebook(cells=cells, metadata={'kernelspec': _KERNEL}))}\n"


def notebooks() -> Iterator[tuple[Path, str]]:
    for lang in LANGUAGES:
        for part in (OPENING, *GAMES, PYTHON_TOUR, FOR_TEACHERS):
            for number, chapter in enumerate(chapters(part), 1):
                name = f"{part}-{number}-{chapter.name}.ipynb"
                yield NOTEBOOKS / lang / name, _notebook(part, chapter, lang)


if __name__ == "__main__":
    for old in NOTEBOOKS.glob("*/*.ipynb"):
        old.unlink()
    for path, text in notebooks():
        path.write_text(text, encoding="utf-8", newline="\n")
