"""A notebook's first cell: its language, its pictures and the reader's progress."""

import os
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import HTML, display

from engine import IllegalMove, Verdict, draw_in
from engine.advice import Advice
from engine.facts import fact
from engine.game import BaseGame
from engine.pictures import REFUSED, Hand, drawn_in, panel
from engine.results import Score
from engine.verdicts import UserError
from engine.views import SeatView
from lessons.book.catalogue import exercises
from lessons.editions import is_outdated
from tutorial.learning.activities import summary
from tutorial.notebook.exercises import is_solved
from tutorial.notebook.pictures import tables
from tutorial.notebook.pictures.picture import Picture
from tutorial.notebook.styles import bengali_styles
from tutorial.progress.keepers import FolderKeeper
from tutorial.voices import voice

_PICTURES: dict[type, Callable[[Any, str], Picture]] = {
    BaseGame: lambda game, lang: tables.of_game(game, lang, lines=tables.account(game, lang)),
    SeatView: tables.of_view,
    Hand: lambda hand, lang: tables.of_cards([("", hand)], lang),
}


def start(lang: str = "bn") -> HTML:
    """Set a notebook's language for its pictures, and show the progress so far."""
    draw_in(lang)
    if shell := get_ipython():
        _draw_as_images(shell.display_formatter)
        shell.set_custom_exc((IllegalMove, UserError), _tell_refusal)
    keeper, words = FolderKeeper(), voice(lang)
    solved = sum(is_solved(name, keeper.record) for name in exercises())
    told = [
        summary(keeper.record),
        fact("notebook-solved", solved=solved, exercises=len(exercises())),
        fact("notebook-kept-in", file=str(keeper.path(keeper.slot))),
    ]
    panels = [words.tell(told)]
    if is_outdated(Path(os.environ.get("JPY_SESSION_NAME", ""))):
        panels.append(words.word("notebook-outdated"))
    return HTML(f"<style>{bengali_styles()}</style>" + "".join(panel(escape(p)) for p in panels))


def _tell_refusal(
    _shell: object, _kind: object, error: IllegalMove | UserError, *_: object, **__: object
) -> None:
    """A slip in a reader's cards or moves needs its cause, and no traceback."""
    display(HTML(panel(escape(error.text(drawn_in()[0])), REFUSED)))


def _draw_as_images(formatter: Any) -> None:
    """In place of the engine's HTML, which is nothing without the styles that GitHub strips."""
    html, plain = formatter.formatters["text/html"], formatter.formatters["text/plain"]
    for kind, draw in _PICTURES.items():
        html.for_type(kind, lambda _thing: None)
        formatter.mimebundle_formatter.for_type(
            kind, lambda thing, draw=draw, **_: draw(thing, drawn_in()[0])._repr_mimebundle_()
        )
    for worded in (Verdict, Score, Advice):
        plain.for_type(worded, lambda said, printer, _cycle: printer.text(said.text(drawn_in()[0])))
