"""Undoing what a word processor or a chat does to TOML, and leaving the prose in it alone."""

import re

from engine.notation import BENGALI_DIGITS, INVISIBLE, JOINERS, plain, quoted
from engine.text_files import CURLY_QUOTES
from engine.words import LANGUAGES

_STRAIGHT = str.maketrans(
    CURLY_QUOTES + BENGALI_DIGITS + "−–", '"' * len(CURLY_QUOTES) + "0123456789--", JOINERS
)
_ONLY_VISIBLE = str.maketrans("", "", INVISIBLE)
_ANY_QUOTE = f'"{CURLY_QUOTES}'
_PROSE_ELSEWHERE = re.compile(r"\"{3}|'{3}|[{,] *(?:en|bn) *=")


def can_be_mended(text: str) -> bool:
    """In a text of several lines, or between braces, prose cannot be told from the rest."""
    return not _PROSE_ELSEWHERE.search(text)


def mended(text: str) -> str:
    return "".join(map(_mended_line, re.split(r"([\r\n])", text)))


def _mended_line(line: str) -> str:
    """Quotation marks and digits inside a text are the author's, and stay as they are."""
    key, equals, value = line.translate(_ONLY_VISIBLE).partition("=")
    if plain(quoted(key)).rpartition(".")[2].strip() not in LANGUAGES:
        return key.translate(_STRAIGHT) + equals + value.translate(_STRAIGHT)
    prose = value.strip()
    if len(prose) > 1 and {prose[0], prose[-1]} & set(CURLY_QUOTES) and prose[-1] in _ANY_QUOTE:
        # A mark that was escaped before it was curled needs no escape now.
        inside = re.sub(r"\\(.)", lambda m: m[1] if m[1] in CURLY_QUOTES else m[0], prose[1:-1])
        return f'{key}= "{inside}"' if prose[0] in _ANY_QUOTE else line
    return key + equals + value
