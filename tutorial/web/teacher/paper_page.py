"""Sheets to print. `printer.js` shows the chosen one, and prints it."""

from functools import partial

import streamlit as st

from engine import BadFile
from engine.text_files import decode
from engine.words import Voice
from lessons.drills import DRILLS
from lessons.puzzles.catalogue import puzzles_of
from lessons.puzzles.model import THEMES, theme_fact
from tutorial.paper import built_in, sheets
from tutorial.paper.document import document
from tutorial.paper.exercises import Exercise, exercises_of
from tutorial.progress.my_table import my_table
from tutorial.teaching.drafts import PaperFiles, PositionInHand
from tutorial.teaching.materials import read_materials
from tutorial.web.buttons import button, link
from tutorial.web.choices import choose, chosen_number, house_rules, one_of
from tutorial.web.components import script
from tutorial.web.downloads import file_saver
from tutorial.web.host import keeper
from tutorial.web.markup import paragraph, trouble
from tutorial.web.uploads import file_chooser

_KINDS = {
    "drills": "paper-of-drills",
    "puzzles": "paper-of-puzzles",
    "position": "paper-of-position",
    "file": "paper-of-file",
    "rule-card": "paper-rule-card",
    "score-sheet": "paper-score-sheet",
    "plan": "paper-plan",
}
_COUNTS = (4, 8, 12, 20)

# The sheet may run no script. Printing it from here needs the two permissions that it has.
_printer = script(
    "teacher/printer.js",
    '<button type="button" class="paper-print"></button><div class="paper-preview">'
    '<iframe sandbox="allow-same-origin allow-modals"></iframe></div>',
)


def paper_page(game: str, words: Voice) -> None:
    kinds = {kind: words.word(label) for kind, label in _KINDS.items()}
    kind = one_of(words.word("paper-what"), "paper-kind", kinds)
    if not (sheet := _sheet(game, kind, words)):
        return
    page = document([sheet], words).encode(errors="replace")
    label, name = words.word("paper-download"), f"{game}-{kind}-{words.lang}.html"
    file_saver(label, "sheet", name, lambda: page)
    labels = {"label": words.word("paper-print"), "preview": words.word("paper-preview")}
    _printer("printer", labels | {"sheet": page.decode()})


def _sheet(game: str, kind: str, words: Voice) -> str:
    match kind:
        case "rule-card":
            return sheets.rule_card(game, house_rules(game, words), words)
        case "score-sheet":
            return sheets.score_sheet(game, house_rules(game, words), words)
        case "plan":
            return sheets.plan(game, words)
    ask = {"drills": _drills, "puzzles": _puzzles, "position": _position, "file": _files}[kind]
    if not (exercises := ask(game, words)):
        return ""
    paragraph(words.word("paper-count", count=len(exercises)), "soft")
    return sheets.worksheet(exercises, words)


def _how_many(words: Voice) -> tuple[int, int]:
    """And the seed."""
    counts = {count: words.number(count) for count in _COUNTS}
    count = one_of(words.word("paper-how-many"), "paper-count", counts)
    seed = chosen_number("paper-seed")
    button(words.word("paper-others"), "others", partial(choose, "paper-seed", seed + 1))
    return count, seed


def _drills(game: str, words: Voice) -> list[Exercise]:
    topics = {"": words.word("paper-any")} | {d.name: words.say(d.title) for d in DRILLS[game]}
    topic = one_of(words.word("paper-topic"), f"paper-topic-{game}", topics)
    count, seed = _how_many(words)
    table = my_table(keeper().record, game)
    with st.spinner(words.word("paper-working")):
        return built_in.drills(game, topic, count, seed, words.lang, table)


def _puzzles(game: str, words: Voice) -> list[Exercise]:
    mixed = words.word("paper-any")
    themes = {"": mixed} | {theme: words.say(theme_fact(theme)) for theme in THEMES[game]}
    theme = one_of(words.word("paper-theme"), f"paper-theme-{game}", themes)
    found = sorted({listed.level for listed in puzzles_of(game, theme).values()})
    levels = {0: mixed} | {level: words.number(level) for level in found}
    level = one_of(words.word("paper-level"), "paper-level", levels)
    count, seed = _how_many(words)
    with st.spinner(words.word("paper-working")):
        return built_in.puzzles(game, theme, level, count, seed, words.lang)


def _position(game: str, words: Voice) -> list[Exercise]:
    if position := PositionInHand(game).of(keeper().record):
        with st.spinner(words.word("paper-working")):
            return exercises_of([position], words.lang)
    paragraph(words.word("paper-no-position"))
    link(words.word("tab-edit"), "set-up", {"edit": game}, width="stretch")
    return []


def _files(game: str, words: Voice) -> list[Exercise]:
    kept = PaperFiles(game)

    def add(data: bytes) -> None:
        text = decode(data)
        # A file that is refused is not kept.
        exercises_of(read_materials(text), words.lang)
        kept.keep(keeper(), (*kept.of(keeper().record), text))

    paragraph(words.word("paper-file-about"), "soft")
    file_chooser(words.word("paper-choose-file"), "paper-file", add)
    exercises = []
    if texts := kept.of(keeper().record):
        button(words.word("paper-forget-files"), "forget", partial(kept.discard, keeper()))
    for text in texts:
        try:
            with st.spinner(words.word("paper-working")):
                exercises += exercises_of(read_materials(text), words.lang)
        except BadFile as error:
            trouble(error.text(words.lang))
    return exercises
