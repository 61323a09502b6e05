"""The `pathshala` command. Each command imports only what it needs, so that all start quickly."""

import io
import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from engine.words import LANGUAGES, Voice
from tutorial.commands import bundle, worksheet
from tutorial.commands.arguments import argparse_speaking, whole_number
from tutorial.commands.causes import cause_of
from tutorial.commands.reports import Status, print_reports
from tutorial.voices import say_in_both, voice

_LAST_PORT = 65535
_LAST_SEAT = 4
_USUAL_BASE = "http://127.0.0.1:8501"
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # The language comes first, because the help is written in it.
    words = voice(_language(arguments))
    with argparse_speaking(words):
        options = _parser(words).parse_args(arguments, Namespace(port=None, no_browser=False))
    try:
        status = int(options.run(options, words.lang))
        print(end="", flush=True)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # A reader such as `head` has left.
        _abandon_output()
        return 0
    except OSError as error:  # A full disk, a current folder that is gone, and the like.
        where = f"{error.filename}: " if error.filename else ""
        print(where + words.word("system-refused", cause=cause_of(error)), file=sys.stderr)
        _abandon_output()
        return Status.UNREADABLE
    return status


def _abandon_output() -> None:
    """If it cannot be written, Python would complain again on its way out."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _language(arguments: Sequence[str] | None) -> str:
    """A wrong or missing one is left for the whole parser to report."""
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", nargs="?")
    lang = parser.parse_known_args(arguments)[0].lang
    return str(lang) if lang in LANGUAGES else "en"


def _parser(words: Voice) -> ArgumentParser:
    shared = ArgumentParser(add_help=False)
    shared.add_argument("--lang", choices=LANGUAGES, help=words.word("help-lang"))
    reporting = ArgumentParser(add_help=False, parents=[shared])
    reporting.add_argument("--json", action="store_true", help=words.word("help-json"))
    # With no default, a flag counts whether it comes before the command or after it.
    serving = ArgumentParser(add_help=False, parents=[shared], argument_default=SUPPRESS)
    port = whole_number(words, 1, _LAST_PORT)
    serving.add_argument("--port", type=port, help=words.word("help-port"))
    serving.add_argument("--no-browser", action="store_true", help=words.word("help-no-browser"))

    parser = ArgumentParser("pathshala", parents=[serving], description=words.word("help-app"))
    parser.add_argument("--lan", action="store_true", help=words.word("help-lan"))
    parser.add_argument("--lessons", type=Path, metavar="DIR", help=words.word("help-lessons"))
    parser.add_argument("--data", type=Path, metavar="DIR", help=words.word("help-data"))
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(metavar="COMMAND")

    explain = commands.add_parser("explain", parents=[reporting], help=words.word("help-explain"))
    explain.add_argument("files", nargs="+", metavar="FILE")
    explain.set_defaults(run=_explain)

    solve = commands.add_parser("solve", parents=[reporting], help=words.word("help-solve"))
    solve.add_argument("files", nargs="+", metavar="FILE")
    solve.set_defaults(run=_solve)

    check = commands.add_parser("check", parents=[reporting], help=words.word("help-check"))
    check.add_argument("paths", nargs="*", metavar="PATH")
    check.add_argument("--one-language", action="store_true", help=words.word("help-one-language"))
    check.set_defaults(run=_check)

    notebook = commands.add_parser("notebook", parents=[serving], help=words.word("help-notebook"))
    notebook.add_argument(
        "folder", nargs="?", type=Path, default=Path("pathshala-notebooks"), metavar="DIR"
    )
    notebook.add_argument("--copy-only", action="store_true", help=words.word("help-copy-only"))
    notebook.set_defaults(run=_notebook)

    link = commands.add_parser("link", parents=[shared], help=words.word("help-link"))
    link.add_argument("file", metavar="FILE")
    seat = whole_number(words, 1, _LAST_SEAT)
    link.add_argument("--seat", type=seat, default=0, metavar="N", help=words.word("help-seat"))
    link.add_argument("--base", default=_USUAL_BASE, metavar="URL", help=words.word("help-base"))
    link.set_defaults(run=_link)

    sheet = commands.add_parser("worksheet", parents=[shared], help=words.word("help-worksheet"))
    worksheet.add_arguments(sheet, words)
    sheet.set_defaults(run=worksheet.run)

    stick = commands.add_parser("bundle", parents=[shared], help=words.word("help-bundle"))
    bundle.add_arguments(stick, words)
    stick.set_defaults(run=bundle.run)

    site = commands.add_parser("site", parents=[shared], help=words.word("help-site"))
    site.add_argument("folder", type=Path, metavar="DIR")
    site.set_defaults(run=_site)
    return parser


def _link(options: Namespace, lang: str) -> int:
    from tutorial.commands.link import link

    return link(options.file, options.seat, options.base, lang)


def _site(options: Namespace, lang: str) -> int:
    from tutorial.commands.site import site

    return site(options.folder, lang)


def _serve(options: Namespace, lang: str) -> int:
    from tutorial import data_folder
    from tutorial.web.launch import serve

    if options.data:
        os.environ[data_folder.VARIABLE] = str(options.data.resolve())
    if not data_folder.can_be_written(folder := data_folder.data_folder()):
        say_in_both(sys.stderr, "data-unwritable", folder=str(folder))
    return serve(options.port, not options.no_browser, options.lan, options.lessons)


def _explain(options: Namespace, lang: str) -> int:
    from tutorial.commands.explain import explain

    return print_reports(options.files, explain, lang, options.json)


def _solve(options: Namespace, lang: str) -> int:
    from tutorial.commands.solve import solve

    return print_reports(options.files, solve, lang, options.json)


def _check(options: Namespace, lang: str) -> int:
    from tutorial.commands.check import check, lesson_files

    checked = partial(check, one_language=options.one_language)
    return print_reports(lesson_files(options.paths), checked, lang, options.json)


def _notebook(options: Namespace, lang: str) -> int:
    from tutorial.commands.notebook import copy_notebooks, open_lab

    if (status := copy_notebooks(options.folder)) or options.copy_only:
        return status
    first_lang = getattr(options, "lang", None) or "bn"
    return open_lab(options.folder, options.port, not options.no_browser, first_lang)
