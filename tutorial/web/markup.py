"""Small pieces of HTML. Whatever text goes in stays text."""

import re
from html import escape

import streamlit as st

from engine.card_questions import card_name
from engine.cards import SUITS, Card, Rank, Suit
from engine.facts import Fact
from engine.verdicts import UserError
from tutorial.pages.routes import find
from tutorial.voices import voice
from tutorial.web.host import deeds, showing_language, visit

_SUITS = {suit.symbol: suit for suit in SUITS}
_RANKS = {rank.code: rank for rank in Rank}
_CARD_OR_SUIT = re.compile(r"(10|[2-9AJQK])?([♠♥♦♣])")
AS_TEXT = "\ufe0e"
"""After a suit's symbol, it keeps a phone from drawing an emoji."""


def prose(text: str) -> str:
    """Each card in it takes its suit's colour, and is spoken by name in the page's language."""
    return _CARD_OR_SUIT.sub(_named, escape(text))


def _named(found: re.Match[str]) -> str:
    words, suit = voice(showing_language()), _SUITS[found[2]]
    named: Fact | Suit = card_name(Card(_RANKS[found[1]], suit)) if found[1] else suit
    spoken = f'role="img" aria-label="{words.forms(named)[""]}"'
    return f'<span data-suit="{suit.value}" {spoken}>{found[0]}{AS_TEXT}</span>'


def coloured_label(text: str) -> str:
    """`prose` for a widget's label, which is Markdown. `js/landmarks.js` names the suits in it."""
    return _CARD_OR_SUIT.sub(rf":red[\g<0>{AS_TEXT}]", text)


def tag(name: str, text: str, style: str = "") -> str:
    return f'<{name} class="{style}">{prose(text)}</{name}>'


def heading(text: str) -> None:
    st.html(tag("h2", text, "heading"))


def paragraph(text: str, style: str = "") -> None:
    st.html(tag("p", text, style))


def trouble(text: str) -> None:
    paragraph(text, "trouble announced")


def good_news(text: str) -> None:
    paragraph(text, "sound announced")


def remark(under: str = "") -> None:
    """What the last deed had to say. In a box of its own, so that no widget changes its place."""
    with st.container():
        if (said := deeds().remark) and said.under == under and said.page == find(visit().address):
            if isinstance(said.told, UserError):
                trouble(said.told.text(visit().lang))
            else:
                good_news(visit().words.say(said.told))
