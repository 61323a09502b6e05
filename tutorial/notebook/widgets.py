"""The table as a Jupyter widget, inside its controls."""

from collections.abc import Callable, Collection
from html import escape

import anywidget
import ipywidgets
import traitlets
from IPython.display import HTML

from engine import draw_in
from engine.catalogue import GAMES
from engine.facts import fact
from engine.fields import nearest
from engine.pictures import panel
from lessons import course
from lessons.puzzles.catalogue import puzzles
from tutorial.activities import Drilling, Studying, Testing, drill_titles, summary
from tutorial.progress.keepers import FolderKeeper, Keeper
from tutorial.puzzling import Puzzling, next_puzzle
from tutorial.sitting import Sitting
from tutorial.table.bundle import bundle
from tutorial.table.font import bengali_font
from tutorial.voices import LANGUAGE_NAMES, voice

_AGAIN = (("again", fact("control-restart")),)
_BENGALI_PAGE = """<style>
@font-face {{ font-family: "Pathshala Bengali"; font-weight: 400 700;
  unicode-range: U+0964-0965, U+0980-09FF, U+200C-200D, U+25CC;
  src: url(data:font/woff;base64,{font}); }}
.jp-Notebook {{ --jp-content-font-family: "Pathshala Bengali", system-ui, sans-serif; }}
.widget-toggle-button {{ font-family: "Pathshala Bengali", system-ui, sans-serif; }}
</style>"""


class Table(anywidget.AnyWidget):
    _esm = bundle()
    screen = traitlets.Dict().tag(sync=True)
    lang = traitlets.Unicode()

    def __init__(self, sit_down: Callable[[Keeper], Sitting], lang: str) -> None:
        self._sit_down, self._keeper = sit_down, FolderKeeper()
        self._sitting = sit_down(self._keeper)
        super().__init__(lang=lang)
        self._redraw()
        self.observe(self._redraw, "lang")
        self.on_msg(self._receive)

    def _redraw(self, _change: object = None) -> None:
        troubles = self._keeper.troubles(voice(self.lang))
        self.screen = self._sitting.screen(self.lang) | {"troubles": troubles}

    def _receive(self, _widget: object, tap: object, _buffers: object) -> None:
        if tap == {"do": "font"}:
            self.send({"font": bengali_font()})
            return
        if self._sitting.act(tap):
            self._sitting = self._sit_down(self._keeper)
        self._redraw()


def _in_controls(sit_down: Callable[[Keeper], Sitting], lang: str) -> ipywidgets.Widget:
    table = Table(sit_down, lang)
    switch = ipywidgets.ToggleButtons(
        options=[(label, code) for code, label in LANGUAGE_NAMES.items()],
        value=lang,
        style={"button_width": "6em"},
    )
    traitlets.link((switch, "value"), (table, "lang"))
    return ipywidgets.VBox([switch, table])


def _must_be_one_of(name: str, known: Collection[str], lang: str) -> None:
    if name not in known:
        raise ValueError(voice(lang).word("field-unknown", nearest=nearest(name, known)))


def lesson(name: str, lang: str = "bn") -> ipywidgets.Widget:
    """A built-in lesson, such as `"twenty-nine/first-hand"`, from where it was left."""
    _must_be_one_of(name, course(), lang)
    return _in_controls(lambda keeper: Studying(name, keeper, _AGAIN), lang)


def drill(name: str, lang: str = "bn") -> ipywidgets.Widget:
    """Endless questions: `"twenty-nine/trick"`, say, or `"continental/review"`."""
    _must_be_one_of(name, drill_titles(), lang)
    game, _, topic = name.partition("/")
    return _in_controls(lambda keeper: Drilling(game, topic, keeper), lang)


def final_test(game: str, lang: str = "bn") -> ipywidgets.Widget:
    _must_be_one_of(game, GAMES, lang)
    return _in_controls(lambda keeper: Testing(game, keeper, _AGAIN), lang)


def puzzle(name: str, lang: str = "bn") -> ipywidgets.Widget:
    """One puzzle by its id, or given a game's name the one that suits; then the next, and so on."""
    _must_be_one_of(name, [*GAMES, *puzzles()], lang)
    game, played = name.partition("/")[0], [""]

    def sit_down(keeper: Keeper) -> Sitting:
        is_asked_for = name in puzzles() and not played[-1]
        following = None if is_asked_for else next_puzzle(keeper.fresh(), game, after=played[-1])
        played.append(following or name)
        return Puzzling(played[-1], keeper)

    return _in_controls(sit_down, lang)


def start(lang: str = "bn") -> HTML:
    """Set a notebook's language for its pictures, and show the progress so far."""
    draw_in(lang)
    keeper, words = FolderKeeper(), voice(lang)
    kept_in = words.word("notebook-kept-in", file=str(keeper.path(keeper.slot)))
    told = escape(f"{words.say(summary(keeper.record))} {kept_in}")
    return HTML(_BENGALI_PAGE.format(font=bengali_font()) + panel(told))
