"""Pieces of a printed page. Text goes in by `text` or `tag`, and stays text."""

import re
from collections.abc import Iterable, Sequence
from html import escape

from engine.cards import JOKER, SUITS
from engine.notation import read_card
from engine.words import Voice

_SUITS = {suit.symbol: suit for suit in SUITS}
_SYMBOL = re.compile("([0-9AJQK]*)([♠♥♦♣])[\ufe0e\ufe0f]?")


def _pip(shape: str, spoken: str) -> str:
    """Drawn, because a font may lack the symbol, or have only a filled or a coloured one."""
    return f'<svg class="pip" role="img" aria-label="{spoken}"><use href="#pip-{shape}"/></svg>'


def text(words: str) -> str:
    def drawn(found: re.Match[str]) -> str:
        return f'<span class="named">{found[1]}{_pip(_SUITS[found[2]], found[2])}</span>'

    return _SYMBOL.sub(drawn, escape(words))


def box(name: str, style: str, *inner: str) -> str:
    """Round pieces that are HTML already."""
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{''.join(inner)}</{name}>"


def tag(name: str, words: str, style: str = "") -> str:
    return box(name, style, text(words)) if words else ""


def card(code: str | None, caption: str = "") -> str:
    """Face down if it has no code."""
    if code is None:
        face = '<span class="card back"></span>'
    else:
        shown = read_card(code.lower())
        pip = _pip(shown.suit or "JK", shown.suit.symbol or "★")
        style = "card joker" if shown == JOKER else "card"
        face = f'<span class="{style}" data-card="{shown}"><b>{shown.rank.code}</b>{pip}</span>'
    return box("span", "place", face, tag("small", caption))


def row(codes: Iterable[str | None], label: str = "") -> str:
    return box("div", "row", tag("p", label, "label"), box("div", "cards", *map(card, codes)))


def grid(head: Sequence[str], rows: Iterable[Sequence[str]], style: str) -> str:
    def line(cell: str, cells: Sequence[str]) -> str:
        return box("tr", "", *(box(cell, "", text(words)) for words in cells))

    body = box("tbody", "", *(line("td", cells) for cells in rows))
    return box("table", style, box("thead", "", line("th", head)), body)


def blanks(*labels: str) -> str:
    return box("div", "blanks", *(tag("span", label) for label in labels))


def suit_legend(words: Voice, with_joker: bool) -> str:
    named = (tag("span", f"{suit.symbol} {words.forms(suit)['']}") for suit in SUITS)
    joker = box("span", "", _pip("JK", "★"), " JK ", words.word("joker"))
    return box("p", "legend", *named, *[joker] * with_joker)
