"""Sliders and pickers over a verdict that is drawn again at every change."""

import ipywidgets

from tutorial.notebook.explorers import continental, twenty_nine
from tutorial.notebook.host import must_be_one_of
from tutorial.voices import voice

EXPLORERS = twenty_nine.EXPLORERS | continental.EXPLORERS


def explore(name: str, lang: str = "bn") -> ipywidgets.Widget:
    """Such as `"twenty-nine/score"` or `"continental/claim"`."""
    must_be_one_of(name, EXPLORERS, lang)
    return EXPLORERS[name](voice(lang, 1))
