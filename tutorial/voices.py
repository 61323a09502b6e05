"""A voice that knows the messages of the engine, the lessons and the screens."""

from engine.words import Voice

LANGUAGE_NAMES = {"bn": "বাংলা", "en": "English"}


def voice(lang: str, viewer: int | None = None) -> Voice:
    return Voice(lang, viewer, ("engine", "lessons", "tutorial"))
