"""`pathshala worksheet`: sheets to print, in one HTML file."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING

from engine import BadFile
from engine.catalogue import GAMES
from engine.facts import Fact, fact
from engine.house_rules import HouseRules
from engine.text_files import read_text
from engine.words import Voice
from tutorial.commands.arguments import whole_number
from tutorial.commands.causes import cause_of
from tutorial.commands.reports import Status
from tutorial.voices import BadInput, voice

if TYPE_CHECKING:
    from tutorial.paper.exercises import Exercise

_MOST = 100
_LAST_SEED = 999_999


def add_arguments(parser: ArgumentParser, words: Voice) -> None:
    number = partial(whole_number, words)
    add, word = parser.add_argument, words.word
    add("files", nargs="*", metavar="FILE", help=word("help-paper-files"))
    add("--out", required=True, type=Path, metavar="F.html", help=word("help-paper-out"))
    add("--game", choices=GAMES, help=word("help-paper-game"))
    add("--puzzles", type=number(1, _MOST), metavar="N", help=word("help-paper-puzzles"))
    add("--theme", default="", help=word("help-paper-theme"))
    add("--level", type=number(1, _MOST), default=0, metavar="N", help=word("help-paper-level"))
    add("--drills", type=number(1, _MOST), metavar="N", help=word("help-paper-drills"))
    add("--topic", default="", help=word("help-paper-topic"))
    add("--seed", type=number(0, _LAST_SEED), default=0, metavar="N", help=word("help-paper-seed"))
    add("--rule-card", action="store_true", help=word("help-paper-rule-card"))
    add("--preset", default="", help=word("help-paper-preset"))
    add("--score-sheet", action="store_true", help=word("help-paper-score-sheet"))
    add("--plan", action="store_true", help=word("help-paper-plan"))


def run(options: Namespace, lang: str) -> int:
    from tutorial.paper import sheets
    from tutorial.paper.document import document

    words, game = voice(lang), options.game
    try:
        if faults := list(_faults(options)):
            raise BadInput(faults)
        built_in = _built_in(options, lang)
    except BadFile as error:
        print(error.text(lang), file=sys.stderr)
        return Status.UNREADABLE
    exercises, status = _from_files(options.files, lang)
    exercises += built_in
    parts = [sheets.worksheet(exercises, words)] if exercises else []
    if options.rule_card:
        parts.append(sheets.rule_card(game, _house(options), words))
    if options.score_sheet:
        parts.append(sheets.score_sheet(game, _house(options), words))
    if options.plan:
        parts.append(sheets.plan(game, words))
    if not parts:
        print(words.word("paper-not-made"), file=sys.stderr)
        return status
    try:
        options.out.write_text(document(parts, words), encoding="utf-8", errors="replace")
    except (OSError, ValueError) as error:  # the second is a name that no file can have
        cause = cause_of(error)
        print(words.word("paper-unwritable", file=str(options.out), cause=cause), file=sys.stderr)
        return Status.UNREADABLE
    print(words.word("paper-written", file=str(options.out)))
    return status


def _faults(options: Namespace) -> Iterator[Fact]:
    from lessons.drills import DRILLS
    from lessons.puzzles.model import THEMES

    if any(_is_the_same(options.out, file) for file in options.files):
        yield fact("paper-out-is-input", file=str(options.out))
    if options.out.suffix.lower() == ".toml":
        yield fact("paper-out-is-toml")
    sheets = options.puzzles, options.drills, options.rule_card, options.score_sheet, options.plan
    if not (options.files or any(sheets)):
        yield fact("paper-nothing-asked")
    if not (game := options.game):
        yield from [fact("paper-needs-game", games=tuple(GAMES))] * any(sheets)
        return
    known = {
        "theme": THEMES[game],
        "topic": tuple(drill.name for drill in DRILLS[game]),
        "preset": tuple(GAMES[game].house_rules.presets),
    }
    for flag, choices in known.items():
        if getattr(options, flag) not in ("", *choices):
            yield fact("paper-flag-needs", flag=flag, choices=choices)


def _is_the_same(out: Path, file: str) -> bool:
    with suppress(OSError, ValueError):
        return out.samefile(file)
    return False


def _built_in(options: Namespace, lang: str) -> list["Exercise"]:
    from tutorial.paper.built_in import drills, puzzles

    game, seed, found = options.game, options.seed, []
    if options.puzzles:
        found = puzzles(game, options.theme, options.level, options.puzzles, seed, lang)
        if not found:
            raise BadInput([fact("paper-no-puzzle")])
    if options.drills:
        found += drills(game, options.topic, options.drills, seed, lang, _house(options))
    return found


def _house(options: Namespace) -> HouseRules:
    kind = GAMES[options.game].house_rules
    return kind(**kind.presets.get(options.preset, {}))


def _from_files(files: list[str], lang: str) -> tuple[list["Exercise"], Status]:
    from tutorial.paper.exercises import Unanswerable, exercises_of
    from tutorial.teaching.materials import RefusedMove, read_materials

    found, worst = [], Status.FINE
    for file in files:
        try:
            found += exercises_of(read_materials(read_text(file)), lang)
        except BadFile as error:
            was_read = isinstance(error, Unanswerable | RefusedMove)
            worst = max(worst, Status.FAILED if was_read else Status.UNREADABLE)
            print(f"{file}\n{indent(error.text(lang), '  ')}\n", file=sys.stderr)
    return found, worst
