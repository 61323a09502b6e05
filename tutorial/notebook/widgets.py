"""Lessons, drills, tests and puzzles, each as a widget."""

from html import escape

import ipywidgets
from IPython.display import HTML

from engine import draw_in
from engine.catalogue import GAMES
from engine.facts import fact
from engine.pictures import panel
from lessons import course
from lessons.puzzles.catalogue import puzzles
from tutorial.learning.activities import Drilling, Studying, drill_titles, summary
from tutorial.learning.final_test import Testing
from tutorial.learning.puzzling import Puzzling, next_puzzle
from tutorial.notebook.host import in_controls, must_be_one_of
from tutorial.progress.keepers import FolderKeeper, Keeper
from tutorial.table.font import bengali_font
from tutorial.table.sitting import Sitting
from tutorial.voices import voice

_AGAIN = (("again", fact("control-restart")),)
_BENGALI_PAGE = """<style>
@font-face {{ font-family: "Pathshala Bengali"; font-weight: 400 700;
  unicode-range: U+0964-0965, U+0980-09FF, U+200C-200D, U+25CC;
  src: url(data:font/woff;base64,{font}); }}
.jp-Notebook {{ --jp-content-font-family: "Pathshala Bengali", system-ui, sans-serif; }}
.jupyter-widgets :is(button, select, label), .jupyter-button,
 .widget-label, .jupyter-widget-Collapse-header {{
  font-family: "Pathshala Bengali", system-ui, sans-serif; }}
</style>"""


def lesson(name: str, lang: str = "bn") -> ipywidgets.Widget:
    """A built-in lesson, such as `"twenty-nine/first-hand"`, from where it was left."""
    must_be_one_of(name, course(), lang)
    return in_controls(lambda keeper: Studying(name, keeper, _AGAIN), lang)


def drill(name: str, lang: str = "bn") -> ipywidgets.Widget:
    """Endless questions: `"twenty-nine/trick"`, say, or `"continental/review"`."""
    must_be_one_of(name, drill_titles(), lang)
    game, _, topic = name.partition("/")
    return in_controls(lambda keeper: Drilling(game, topic, keeper), lang)


def final_test(game: str, lang: str = "bn") -> ipywidgets.Widget:
    must_be_one_of(game, GAMES, lang)
    return in_controls(lambda keeper: Testing(game, keeper, _AGAIN), lang)


def puzzle(name: str, lang: str = "bn") -> ipywidgets.Widget:
    """One puzzle by its id, or given a game's name the one that suits; then the next, and so on."""
    must_be_one_of(name, [*GAMES, *puzzles()], lang)
    game, played = name.partition("/")[0], [""]

    def sit_down(keeper: Keeper) -> Sitting:
        is_asked_for = name in puzzles() and not played[-1]
        following = None if is_asked_for else next_puzzle(keeper.fresh(), game, after=played[-1])
        played.append(following or name)
        return Puzzling(played[-1], keeper)

    return in_controls(sit_down, lang)


def start(lang: str = "bn") -> HTML:
    """Set a notebook's language for its pictures, and show the progress so far."""
    draw_in(lang)
    keeper, words = FolderKeeper(), voice(lang)
    kept_in = words.word("notebook-kept-in", file=str(keeper.path(keeper.slot)))
    told = escape(f"{words.say(summary(keeper.record))} {kept_in}")
    return HTML(_BENGALI_PAGE.format(font=bengali_font()) + panel(told))
