"""The table as a Jupyter widget, inside its controls."""

import anywidget
import ipywidgets
import traitlets

from engine.facts import fact
from engine.fields import nearest
from lessons import Lesson, course
from tutorial.sitting import Sitting
from tutorial.table.bundle import bundle
from tutorial.table.font import bengali_font
from tutorial.voices import LANGUAGE_NAMES, voice

_EXITS = (("restart", fact("control-restart")),)


class Table(anywidget.AnyWidget):
    _esm = bundle()
    screen = traitlets.Dict().tag(sync=True)
    lang = traitlets.Unicode()

    def __init__(self, taught: Lesson, lang: str) -> None:
        self._sitting = Sitting(taught, _EXITS)
        super().__init__(lang=lang, screen=self._sitting.screen(lang))
        self.observe(self._redraw, "lang")
        self.on_msg(self._receive)

    def _redraw(self, _change: object = None) -> None:
        self.screen = self._sitting.screen(self.lang)

    def _receive(self, _widget: object, tap: object, _buffers: object) -> None:
        if tap == {"do": "font"}:
            self.send({"font": bengali_font()})
            return
        if self._sitting.act(tap):
            self._sitting.restart()
        self._redraw()


def lesson(name: str, lang: str = "bn") -> ipywidgets.Widget:
    """A built-in lesson, such as `"twenty-nine/first-hand"`, to show as a cell's output."""
    words = voice(lang)
    if name not in course():
        raise ValueError(words.word("field-unknown", nearest=nearest(name, course())))
    table = Table(course()[name], lang)
    switch = ipywidgets.ToggleButtons(
        options=[(label, code) for code, label in LANGUAGE_NAMES.items()],
        value=lang,
        style={"button_width": "6em"},
    )
    traitlets.link((switch, "value"), (table, "lang"))
    return ipywidgets.VBox([switch, table])
