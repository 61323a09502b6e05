"""Writing the notebooks from the lessons: `python -m tutorial.notebook.build`."""

from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat import v4

from engine.facts import fact
from engine.words import LANGUAGES
from lessons import Lesson, course
from lessons.catalogue import NOTEBOOKS
from tutorial.voices import voice

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def _notebook(name: str, lesson: Lesson, lang: str) -> str:
    words = voice(lang)
    game = words.forms(fact(f"game-{lesson.game.name}"))
    opening = (
        f"# {game['']}: {lesson.title(lang)}",
        f"{game['-about']} {lesson.about(lang)}",
        words.word("notebook-how"),
    )
    cells = [
        v4.new_markdown_cell("\n\n".join(opening), id="opening"),
        v4.new_code_cell(
            f'from tutorial.notebook import lesson\n\nlesson("{name}", lang="{lang}")', id="table"
        ),
    ]
    return str(nbformat.writes(v4.new_notebook(cells=cells, metadata={"kernelspec": _KERNEL})))


def notebooks() -> Iterator[tuple[Path, str]]:
    for lang in LANGUAGES:
        for name, lesson in course().items():
            path = NOTEBOOKS / lang / f"{name.replace('/', '-')}.ipynb"
            yield path, _notebook(name, lesson, lang) + "\n"


if __name__ == "__main__":
    for path, text in notebooks():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
