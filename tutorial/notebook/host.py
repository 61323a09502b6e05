"""The table as a Jupyter widget, inside its controls."""

from collections.abc import Callable, Collection

import anywidget
import ipywidgets
import traitlets

from engine.fields import nearest
from tutorial.notebook.pictures.picture import Bundle, Picture
from tutorial.notebook.pictures.tables import of_screen
from tutorial.progress.keepers import FolderKeeper, Keeper
from tutorial.table.bundle import bundle
from tutorial.table.font import bengali_font
from tutorial.table.sitting import Sitting
from tutorial.voices import LANGUAGE_NAMES, voice


class Illustrated(ipywidgets.Widget):  # type: ignore[misc]
    """Where no kernel is running, a picture stands in for it."""

    poster: Callable[[], Picture]

    def _repr_mimebundle_(self, **filters: object) -> Bundle:
        data, metadata = self.poster()._repr_mimebundle_()
        return super()._repr_mimebundle_(**filters) | data, metadata


class Page(Illustrated, ipywidgets.VBox):  # type: ignore[misc]
    pass


class Notice(Illustrated, ipywidgets.Label):  # type: ignore[misc]
    pass


def poster_of(example: Callable[[], Sitting], lang: str) -> Callable[[], Picture]:
    """The example does not depend on anyone's progress, so that every build draws the same."""
    return lambda: of_screen(example().screen(lang))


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
        self._act(tap)

    def tap(self, do: str, value: object = "") -> None:
        """As a control outside the table does."""
        self._act({"serial": self.screen["serial"], "do": do, "value": str(value)})

    def _act(self, tap: object) -> None:
        if self._sitting.act(tap):
            self._sitting = self._sit_down(self._keeper)
        self._redraw()


def in_controls(
    sit_down: Callable[[Keeper], Sitting], lang: str, example: Callable[[], Sitting] | None = None
) -> Page:
    page = with_languages(Table(sit_down, lang))
    if example:
        page.poster = poster_of(example, lang)
    return page


def with_languages(table: Table, *others: ipywidgets.Widget) -> Page:
    switch = ipywidgets.ToggleButtons(
        options=[(label, code) for code, label in LANGUAGE_NAMES.items()],
        value=table.lang,
        style={"button_width": "6em"},
    )
    traitlets.link((switch, "value"), (table, "lang"))
    page = Page([switch, *others, table])
    page.poster = lambda: of_screen(table.screen)
    return page


def must_be_one_of(name: str, known: Collection[str], lang: str) -> None:
    if name not in known:
        raise ValueError(voice(lang).word("field-unknown", nearest=nearest(name, known)))
