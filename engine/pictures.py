"""Static HTML pictures, by which games, hands and verdicts draw themselves in a notebook."""

from collections.abc import Iterable
from dataclasses import replace
from html import escape

from engine.cards import Card, Suit
from engine.facts import Fact, Row
from engine.words import LANGUAGES, Voice

_INKS = {Suit.HEARTS: "#cc1f2d", Suit.DIAMONDS: "#cc1f2d", Suit.NONE: "#6b34a8"}
_CARD = (
    "display:inline-block;box-sizing:border-box;width:38px;height:54px;margin:2px;padding:5px 0;"
    "border:1px solid #999;border-radius:5px;background:#fff;font:700 19px/1.1 Arial,sans-serif;"
    "text-align:center;vertical-align:middle"
)
_PANEL = (
    "max-width:44em;margin:2px 0;padding:8px 12px;border-radius:10px;"
    "font:15px/1.5 'Pathshala Bengali',system-ui,sans-serif"
)
FELT = "background:#14603f;color:#fff"
ALLOWED = "background:#e1f3e4;color:#22201c"
REFUSED = "background:#fde7e2;color:#22201c"
_CARDS_GO_HERE = "\ue000"

_languages = list(LANGUAGES)


def draw_in(*languages: str) -> None:
    """Choose the language of the words in pictures. Until then they have both."""
    for lang in languages:
        Voice(lang).number(0)  # Raises for a language that there is not.
    _languages[:] = languages or LANGUAGES


def drawn_in() -> tuple[str, ...]:
    return tuple(_languages)


def cards_html(cards: Iterable[Card]) -> str:
    return "".join(
        f'<span data-card="{card}" style="{_CARD};color:{_INKS.get(card.suit, "#1c1c22")}">'
        f"{card.rank.code}<br>{card.suit.symbol or '★'}\ufe0e</span>"
        for card in cards
    )


def panel(inside: str, colours: str = FELT) -> str:
    return f'<div style="{_PANEL};{colours}">{inside}</div>'


def picture(facts: Iterable[Fact], colours: str = FELT, viewer: int | None = None) -> str:
    """A line for each fact, with its rows of cards drawn."""
    lines = (_line(item, viewer) for item in facts)
    return panel("".join(f"<div>{line}</div>" for line in lines), colours)


def _line(item: Fact, viewer: int | None) -> str:
    details = dict(item.details)
    row = details.get("cards")
    voices = [Voice(lang, viewer) for lang in _languages]
    if isinstance(row, Row) and row.cards and not item.rules:
        # A label and its cards: the cards are drawn once, after every language's label.
        label = replace(item, details=tuple((details | {"cards": (_CARDS_GO_HERE,)}).items()))
        labels = (words.say(label).replace(_CARDS_GO_HERE, "").strip(": ") for words in voices)
        return f"{escape(' · '.join(labels))}<br>{cards_html(row.cards)}"
    told = (words.line(item) for words in voices)
    cited = f' <small style="opacity:.75">[{", ".join(item.rules)}]</small>' if item.rules else ""
    return "<br>".join(map(escape, told)) + cited


class Hand(tuple[Card, ...]):
    """A tuple of cards that draws itself."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return panel(cards_html(self))
