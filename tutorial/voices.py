"""A voice that knows the messages of the engine, the lessons and the screens."""

from typing import TextIO

from engine.facts import Detail
from engine.verdicts import BadFile, UserError
from engine.words import LANGUAGES, Voice

LANGUAGE_NAMES = {"bn": "বাংলা", "en": "English"}
_PACKAGES = ("engine", "lessons", "tutorial")


class Refused(UserError):
    """Its causes may be worded by any of the three."""

    packages = _PACKAGES


class BadInput(Refused, BadFile):
    """A file, a link or a stored record that cannot be used."""


def voice(lang: str, viewer: int | None = None) -> Voice:
    return Voice(lang, viewer, _PACKAGES)


def say_in_both(stream: TextIO, message: str, /, **details: Detail) -> None:
    """For someone who has had no chance yet to choose a language."""
    for lang in LANGUAGES:
        print(voice(lang).word(message, **details), file=stream, flush=True)
