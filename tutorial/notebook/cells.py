"""The cells of each notebook, from the book's text. None has been run yet."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby

from nbformat import NotebookNode, v4

import tutorial.notebook
from engine.catalogue import GAMES
from engine.notation import cards_in
from engine.words import Voice
from lessons.book.catalogue import book
from lessons.book.model import Code, Exercise, Notebook, Part, Position
from lessons.editions import INDEX
from tutorial.learning.typed_answers import Examiner
from tutorial.notebook.pictures.picture import PNG, Picture
from tutorial.notebook.pictures.tables import account, of_cards, of_game
from tutorial.table.layouts import LAYOUTS
from tutorial.voices import LANGUAGE_NAMES

LIVE_ONLY = "live-only"
"""The tag of a cell whose output is not kept: it has the font, and the reader's own progress."""
CLAIM = "claim"
"""The tag of a cell that holds the prose to the engine. It is run, and then left out."""


def _prose(*paragraphs: str) -> NotebookNode:
    cell: NotebookNode = v4.new_markdown_cell("\n\n".join(filter(None, paragraphs)))
    return cell


def _code(source: str, *tags: str) -> NotebookNode:
    cell: NotebookNode = v4.new_code_cell(source, metadata={"tags": list(tags)} if tags else {})
    return cell


def _illustrated(picture: Picture, *paragraphs: str) -> NotebookNode:
    name, alt = f"{picture.digest}.png", picture.alt.replace("[", "(").replace("]", ")")
    cell = _prose(*paragraphs, f"![{alt}](attachment:{name})")
    cell.attachments = {name: {PNG: picture.png}}
    return cell


def _title(notebook: Notebook, words: Voice) -> str:
    title, subject = notebook.title(words.lang), notebook.subject
    return f"{words.word(f'game-{subject}')}: {title}" if subject in GAMES else title


def _start(sources: list[str], lang: str) -> NotebookNode:
    code = "\n".join(sources)
    used = [n for n in tutorial.notebook.__all__ if re.search(rf"\b{n}\(", f"{code} start(")]
    imports = (
        "import engine\n" * ("engine." in code) + f"from tutorial.notebook import {', '.join(used)}"
    )
    return _code(f'{imports}\n\nstart("{lang}")', LIVE_ONLY)


def _exercise_title(notebook: Notebook, exercise: Exercise, words: Voice) -> str:
    return words.word("notebook-exercise", number=notebook.exercises.index(exercise) + 1)


def _part(notebook: Notebook, part: Part, words: Voice) -> Iterator[NotebookNode]:
    lang, claims = words.lang, [f"assert {claim}, {claim!r}" for claim in part.holds]
    said = (part.heading(lang) and f"## {part.heading(lang)}", part.say(lang))
    match part.shown:
        case Position(game, seat, told):
            lines = account(game, lang, seat) if told else ()
            yield _illustrated(of_game(game, lang, seat, lines), *said)
            claims.insert(0, f"shown = engine.loads({game.to_toml()!r})")
        case tuple(rows):
            yield _illustrated(of_cards([("", row) for row in rows], lang), *said)
        case Exercise(name, lesson) as exercise:
            title = _exercise_title(notebook, exercise, words)
            yield _prose(*said, f"### {title}", lesson.steps[0].say(lang))
            yield _code(f'exercise("{name}", lang="{lang}")', "exercise")
        case Code() as code:
            if any(said):
                yield _prose(*said)
            yield _code(code(lang))
        case None:
            yield _prose(*said)
    if part.holds:
        yield _code(
            "\n".join(("import engine", "from tutorial.notebook import lacks", *claims)), CLAIM
        )


def _answers(notebook: Notebook, words: Voice) -> NotebookNode:
    """For a reader with no kernel. Each stays folded until it is asked for."""
    folded = []
    for exercise in notebook.exercises:
        examiner = Examiner(exercise.lesson, words.lang)
        title = _exercise_title(notebook, exercise, words)
        for label, text in (
            ("exercise-hint", examiner.hint()),
            ("exercise-solution", examiner.solution()),
        ):
            summary = f"<summary>{title}: {words.word(label)}</summary>"
            folded.append(f"<details>{summary}<p>{escape(text, quote=False)}</p></details>")
    return _prose(f"## {words.word('notebook-answers')}", "\n".join(folded))


def _onward(notebook: Notebook, words: Voice) -> NotebookNode:
    links = [f"[{words.word('notebook-all')}]({INDEX}.ipynb)"]
    for following in book()[book().index(notebook) + 1 :][:1]:
        label = words.word("notebook-next", title=_title(following, words))
        links.append(f"[{label}]({following.name}.ipynb)")
    return _prose("---", " · ".join(links))


def chapter_cells(notebook: Notebook, words: Voice) -> list[NotebookNode]:
    lang = words.lang
    body = [cell for part in notebook.parts for cell in _part(notebook, part, words)]
    run = [
        c.source for c in body if c.cell_type == "code" and CLAIM not in c.metadata.get("tags", ())
    ]
    title, question = f"# {_title(notebook, words)}", f"**{notebook.question(lang)}**"
    opening = _prose(title, question, notebook.opening(lang), words.word("notebook-how"))
    return [opening, _start(run, lang), *body, _answers(notebook, words), _onward(notebook, words)]


def index_cells(words: Voice) -> list[NotebookNode]:
    lang, stop, lists = words.lang, words.word("full-stop"), []
    for subject, notebooks in groupby(book(), key=lambda notebook: notebook.subject):
        heading = (
            words.word(f"game-{subject}")
            if subject in GAMES
            else words.word("notebook-subject", subject=subject)
        )
        lines = (f"- [{n.title(lang)}]({n.name}.ipynb){stop} {n.question(lang)}" for n in notebooks)
        lists += [f"## {heading}", "\n".join(lines)]
    others = [
        f"[{words.word('notebook-other-language')}](../{other}/{INDEX}.ipynb)"
        for other in LANGUAGE_NAMES
        if other != lang
    ]
    emblem = of_cards([("", cards_in(" ".join(LAYOUTS[game].emblem for game in GAMES)))], lang)
    return [
        _illustrated(
            emblem, f"# {words.word('notebook-index')}", words.word("notebook-about"), *others
        ),
        _prose(*lists),
        _prose(f"## {words.word('notebook-progress')}", words.word("notebook-progress-how")),
        _start([], lang),
    ]
