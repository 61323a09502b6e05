"""`pathshala bundle`: its flags and its report."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine import BadFile
from engine.words import Voice
from tutorial.commands.causes import cause_of
from tutorial.commands.reports import Status
from tutorial.stick.systems import PYTHONS, SYSTEMS, USUAL_SYSTEMS
from tutorial.voices import voice


def add_arguments(parser: ArgumentParser, words: Voice) -> None:
    add, word = parser.add_argument, words.word
    add("folder", type=Path, metavar="DIR", help=word("help-bundle-folder"))
    systems = word("help-bundle-system", usual=USUAL_SYSTEMS)
    add("--system", nargs="+", choices=SYSTEMS, default=USUAL_SYSTEMS, help=systems)
    add("--python", nargs="+", choices=PYTHONS, default=PYTHONS, help=word("help-bundle-python"))


def run(options: Namespace, lang: str) -> Status:
    from tutorial.stick.building import build

    words, folder = voice(lang), options.folder
    systems, pythons = list(dict.fromkeys(options.system)), sorted(set(options.python))
    try:
        size = build(folder, systems, pythons, words)
    except BadFile as error:
        print(error.text(lang), file=sys.stderr)
        return Status.FAILED
    except OSError as error:
        cause = cause_of(error)
        print(words.word("bundle-unwritable", folder=str(folder), cause=cause), file=sys.stderr)
        return Status.UNREADABLE
    print(words.word("bundle-built", folder=str(folder), megabytes=round(size / 1e6)))
    return Status.FINE
