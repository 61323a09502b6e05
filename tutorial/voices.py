"""A voice that knows the messages of the engine, the lessons and the screens."""

from typing import TextIO

from engine.facts import Detail
from engine.words import LANGUAGES, Voice

LANGUAGE_NAMES = {"bn": "বাংলা", "en": "English"}


def voice(lang: str, viewer: int | None = None) -> Voice:
    return Voice(lang, viewer, ("engine", "lessons", "tutorial"))


def say_in_both(stream: TextIO, message: str, /, **details: Detail) -> None:
    """For someone who has had no chance yet to choose a language."""
    for lang in LANGUAGES:
        print(voice(lang).word(message, **details), file=stream, flush=True)
