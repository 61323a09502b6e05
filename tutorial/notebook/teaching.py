"""The projector in a notebook, and files of a teacher's own."""

from os import PathLike
from typing import Any

import ipywidgets

from engine import Game
from engine.game import BaseGame
from engine.text_files import read_text
from lessons.demos.catalogue import demo_data, demo_of
from tutorial.notebook.host import Table, must_be_one_of, with_languages
from tutorial.teaching.materials import Material, read_materials
from tutorial.teaching.opening import sit_down_to
from tutorial.voices import voice

_STEPS = {"back": "control-back", "forward": "control-forward", "main": "control-main-line"}


class _Controls:
    """Widgets that follow the table's own switches, and work them."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._steps = {do: ipywidgets.Button() for do in _STEPS}
        for do, button in self._steps.items():
            button.on_click(lambda _button, do=do: table.tap(do))
        self._rows = [[self._toggle(a) for a in row["actions"]] for row in table.screen["tools"]]
        self._hands = ipywidgets.Label()
        hands, switches = self._rows
        self.widget = ipywidgets.HBox(
            [*self._steps.values(), self._hands, *hands, *switches], layout={"flex_flow": "wrap"}
        )
        table.observe(self._follow, "screen")
        self._follow()

    def _toggle(self, action: dict[str, Any]) -> ipywidgets.Button:
        button = ipywidgets.Button(layout={"width": "auto", "min_width": "3em"})
        button.on_click(lambda _button: self._table.tap(action["do"], action["value"]))
        return button

    def _follow(self, _change: object = None) -> None:
        screen, words = self._table.screen, voice(self._table.lang)
        for do, button in self._steps.items():
            button.description = words.word(_STEPS[do])
        self._steps["main"].disabled = "main" not in [c["do"] for c in screen["controls"]]
        self._hands.value = screen["tools"][0]["text"]
        for buttons, row in zip(self._rows, screen["tools"], strict=True):
            for button, action in zip(buttons, row["actions"], strict=True):
                button.description = action["label"]
                button.button_style = "success" if action["on"] else ""


def demonstrate(what: Game | str | PathLike[str], lang: str = "bn") -> ipywidgets.Widget:
    """A rule by its id, such as `"t.follow"`; a game; or the first thing in one of our files."""
    material: Material
    if isinstance(what, BaseGame):
        material = what
    elif isinstance(what, str) and what[1:2] == "." and not what.endswith((".toml", ".txt")):
        must_be_one_of(what, demo_data(), lang)
        material = demo_of(what)
    else:
        material = read_materials(read_text(what))[0]
    table = Table(lambda _keeper: sit_down_to(material, 0, (), ()), lang)
    controls = [_Controls(table).widget] if "tools" in table.screen else []
    return with_languages(table, *controls)
