"""From a file as people really save it to TOML or JSON data."""

import json
import os
import re
import tomllib
from os import PathLike
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from engine.facts import Fact, fact
from engine.notation import BENGALI_DIGITS, INVISIBLE, JOINERS, quoted
from engine.verdicts import BadFile
from engine.words import LANGUAGES

MOST_BYTES = 1024 * 1024
LONGEST_TEXT = 10_000
CURLY_QUOTES = "“”„‟«»‘’‚‛"

_DEEPEST = 20
# The last is what Notepad calls ANSI.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_MOST_ODDNESS = 0.5
"""At the library's usual 0.2, a hand typed with suit symbols does not pass for text."""
_MENDED = str.maketrans(
    CURLY_QUOTES + BENGALI_DIGITS + "−–", '""""""\'\'\'\'0123456789--', INVISIBLE + JOINERS
)
# What a file copied from a chat or from the docs is wrapped in.
_FENCE = re.compile(r"^[ \t]*```\w*[ \t]*$", re.MULTILINE)
# tomllib needs time and memory by the square of the number of parts in a dotted key.
_ENDLESS_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){50}""", re.ASCII
)


def read_text(path: str | PathLike[str]) -> str:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (FileNotFoundError, ValueError):  # the second is a name that no file can have
        raise BadFile([fact("file-missing")]) from None
    except OSError as error:
        # Path.is_dir would itself raise for a name that is too long or out of reach.
        if os.path.isdir(path):  # noqa: PTH112
            raise BadFile([fact("file-is-folder")]) from None
        raise BadFile([fact("file-closed", cause=quoted(error.strerror))]) from None
    return decode(data)


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise BadFile([fact("file-too-large")])
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_MOST_ODDNESS)
    # Any bytes pass for ANSI, and the library may like an English file better that way.
    found = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if found is None or "\0" in str(found):
        raise BadFile([fact("file-not-text")])
    return str(found)


def read_json(text: str) -> Any:
    """Raises `ValueError`, also for half of a character, which JSON can hold and no page can."""
    try:
        data = json.loads(text.lstrip("\ufeff"))
        json.dumps(data, ensure_ascii=False).encode()
    except RecursionError as error:
        raise ValueError(error) from None
    return data


def read_toml(text: str, *, mend: bool) -> dict[str, object]:
    """`mend` first straightens quotes and digits; leave it off for a file that holds prose."""
    if len(text) > MOST_BYTES:
        raise BadFile([fact("file-too-large")])
    text = re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff"))
    text = _FENCE.sub("", re.sub("[\u00a0\u202f\u2009\u3000]", " ", text))
    if mend:
        text = text.translate(_MENDED)
    if _ENDLESS_KEY.search(text):
        raise BadFile([fact("file-too-deep")])
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadFile([_syntax_defect(text, str(error))]) from None
    except (RecursionError, ValueError):
        raise BadFile([fact("file-too-deep")]) from None
    if not data:
        raise BadFile([fact("file-empty")])
    _refuse_endless(data)
    return data


def _refuse_endless(value: object, depth: int = 0) -> None:
    """So that no later reader need fear for its stack, or for the length of a text."""
    if depth > _DEEPEST:
        raise BadFile([fact("file-too-deep")])
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        raise BadFile([fact("file-text-too-long", text=quoted(value), most=LONGEST_TEXT)])
    if isinstance(value, dict):
        # Prose is only shown, so only each of its words is held to the limit.
        parts = (
            v.split() if k in LANGUAGES and isinstance(v, str) else v for k, v in value.items()
        )
        value = [*value, *parts]
    for inner in value if isinstance(value, list) else ():
        _refuse_endless(inner, depth + 1)


def _syntax_defect(text: str, complaint: str) -> Fact:
    lines = text.rstrip().split("\n")
    place = re.search(r"at line (\d+)", complaint)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1]
    return fact("toml-broken", line=number, text=quoted(line), cause=_cause(line, complaint))


def _cause(line: str, complaint: str) -> Fact:
    if re.search(rf"(^|[=\[,])\s*[{CURLY_QUOTES}]", line):
        return fact("toml-curly-quotes")
    causes = {
        "overwrite|twice|Duplicate": fact("toml-repeated"),
        "Unescaped|Invalid hex|Escaped character": fact("toml-backslash"),
        "Unclosed array": fact("toml-list"),
        'Unterminated|Illegal character|Expected "\'"': fact("toml-open-quote"),
        "Invalid value|Expected newline": fact("toml-value"),
    }
    found = (cause for pattern, cause in causes.items() if re.search(pattern, complaint))
    return next(found, fact("toml-shape"))
