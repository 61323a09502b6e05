"""A voice that knows the messages of the engine, the lessons and the screens."""

from typing import TextIO

from engine import BadFile
from engine.facts import Detail
from engine.words import LANGUAGES, Voice

LANGUAGE_NAMES = {"bn": "বাংলা", "en": "English"}
_PACKAGES = ("engine", "lessons", "tutorial")


class BadInput(BadFile):
    """Its defects may be worded by any of the three."""

    packages = _PACKAGES


def voice(lang: str, viewer: int | None = None) -> Voice:
    return Voice(lang, viewer, _PACKAGES)


def say_in_both(stream: TextIO, message: str, /, **details: Detail) -> None:
    """For someone who has had no chance yet to choose a language."""
    for lang in LANGUAGES:
        print(voice(lang).word(message, **details), file=stream, flush=True)
