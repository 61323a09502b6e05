"""What every explorer is made of."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Any

import ipywidgets

from engine import BadFile
from engine.cards import Cards
from engine.facts import Detail
from engine.pictures import REFUSED, panel
from engine.verdicts import Unreadable
from engine.words import Voice
from tutorial.notebook.host import Page
from tutorial.notebook.pictures.picture import Picture

Explorer = Callable[[Voice], Page]
_LOOK = {"style": {"description_width": "9em"}, "layout": {"width": "min(30em, 98%)"}}


def slider(label: str, value: int, low: int, high: int) -> ipywidgets.Widget:
    return ipywidgets.IntSlider(value, low, high, description=label, **_LOOK)


def picker(
    label: str, choices: Mapping[Any, Detail], words: Voice, value: object = None
) -> ipywidgets.Widget:
    options = [(str(words.forms(said)[""]), key) for key, said in choices.items()]
    chosen = {} if value is None else {"value": value}
    return ipywidgets.Dropdown(options=options, description=label, **chosen, **_LOOK)


def card_picker(label: str, code: str, cards: Cards, words: Voice) -> ipywidgets.Widget:
    return picker(label, {str(card): card for card in cards}, words, code)


def box(label: str, text: str) -> ipywidgets.Widget:
    return ipywidgets.Text(text, description=label, **_LOOK)


def explorer(draw: Callable[..., Picture], words: Voice, **controls: ipywidgets.Widget) -> Page:
    """`draw` takes each control's value by name. A refusal is told above its last picture."""
    refusal, shown = ipywidgets.HTML(), ipywidgets.HTML()
    page = Page([*controls.values(), refusal, shown])

    def redraw(_change: object = None) -> None:
        try:
            picture = draw(**{name: control.value for name, control in controls.items()})
        except BadFile as error:
            # A defect names the key of a file, which nobody has typed here.
            causes = [dict(defect.details).get("defect", defect) for defect in error.defects]
            refusal.value = panel(escape(str(words.forms(causes[0])[""])), REFUSED)
        except Unreadable as error:
            refusal.value = panel(escape(words.say(error.reason)), REFUSED)
        else:
            refusal.value, shown.value, page.poster = "", picture.tag, lambda: picture

    for control in controls.values():
        control.observe(redraw, "value")
    redraw()
    return page
