"""Reporting on files one by one, so that a bad file does not stop the rest."""

import json
from collections.abc import Callable, Iterable
from enum import IntEnum
from textwrap import indent
from typing import Protocol

from engine import BadFile
from engine.scenario import Replay
from engine.words import Voice


class Status(IntEnum):
    FINE = 0
    FAILED = 1
    UNREADABLE = 2


class Report(Protocol):
    @property
    def status(self) -> Status: ...

    def as_json(self) -> dict[str, object]: ...

    def as_text(self) -> str: ...


def refusal_json(replay: Replay, words: Voice) -> dict[str, object] | None:
    if not (refused := replay.refused):
        return None
    return {
        "index": refused.index,
        "move": str(refused.move),
        "rules": refused.verdict.rules,
        "text": words.tell(refused.verdict.facts),
    }


def print_reports(
    files: Iterable[str], report_on: Callable[[str, str], Report], lang: str, as_json: bool
) -> Status:
    worst = Status.FINE
    for file in files:
        try:
            report = report_on(file, lang)
        except BadFile as error:
            status, why = Status.UNREADABLE, error.text(lang)
            told = json.dumps({"file": file, "error": why}) if as_json else indent(why, "  ")
        else:
            status = report.status
            if as_json:
                told = json.dumps({"file": file, "error": None} | report.as_json())
            else:
                told = indent(report.as_text(), "  ")
        print(told if as_json else f"{file}\n{told}\n")
        worst = max(worst, status)
    return worst
