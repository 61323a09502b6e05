"""The referee's controls: the pack, the ruling and the score sheet."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from engine.cards import SUITS, Card, Cards, Suit, of_suit, without
from engine.facts import Fact
from engine.pictures import cards_html
from engine.questions import Question
from engine.rulebook import rule_fact
from engine.words import Voice
from tutorial.progress.record import Sheet
from tutorial.web import address
from tutorial.web.choices import choose, chosen
from tutorial.web.markup import figures, paragraph, tag
from tutorial.web.storage import keeper

Matters = Mapping[str, tuple[Fact, Callable[[Voice], None]]]
"""What can be asked: by name, its title and the form that asks it."""


def suit_label(suit: Suit, text: str = "") -> str:
    label = f"{text}{suit.symbol}\ufe0e"
    return f":red[{label}]" if suit in (Suit.HEARTS, Suit.DIAMONDS) else label


def some_cards(label: str, key: str, pack: Cards, most: int, words: Voice) -> Cards:
    """Cards in the order tapped."""
    cards: Cards = chosen(key, ())
    paragraph(label)
    st.html(f'<div class="picked">{cards_html(cards)}</div>')
    with st.container(horizontal=True):
        for name, text, left in (
            ("undo", "referee-undo", cards[:-1]),
            ("clear", "referee-clear", ()),
        ):
            st.button(
                words.word(text),
                f"{key}-{name}",
                on_click=choose,
                args=(key, left),
                disabled=not cards,
            )
    spare = set(without(pack, cards)) if len(cards) < most else set()
    with st.container(key=f"pack-{key}", gap="xxsmall"):
        for suit in (*SUITS, Suit.NONE):
            with st.container(horizontal=True, gap=None):
                for card in dict.fromkeys(of_suit(pack, suit)):
                    _card_button(card, key, (*cards, card), card in spare, words)
    return cards


def _card_button(card: Card, key: str, after: Cards, is_free: bool, words: Voice) -> None:
    label = suit_label(card.suit, card.rank.code) if card.suit else words.word("joker")
    st.button(label, f"{key}-{card}", on_click=choose, args=(key, after), disabled=not is_free)


def ruling(headline: str, question: Question, words: Voice) -> None:
    """The answer, with its reasoning and links to its rules."""
    reasoning = tag("p", words.tell(question.reasons))
    st.html(f'<div class="ruling" role="status">{tag("h2", headline, "heading")}{reasoning}</div>')
    if question.score:
        st.html(figures(question.score.rows(words)))
    with st.container(key="cited", horizontal=True, gap="xxsmall"):
        for rule in question.rules:
            address.link(words.say(rule_fact(rule)), f"cited-{rule}", rule=rule)


def sheet(name: str) -> Sheet:
    return keeper().record.sheet(name)


def rewrite(name: str, **parts: Any) -> None:
    changed = sheet(name)._replace(**parts)
    keeper().keep(keeper().record.with_sheet(name, changed))


def enter(name: str, column: int, figure: int) -> None:
    rewrite(name, entries=(*sheet(name).entries, (column, figure)))


def sheet_table(
    heads: list[str], columns: list[list[str]], totals: list[str], words: Voice
) -> None:
    depth = max(map(len, columns))
    rows = [[column[n] if n < len(column) else "" for column in columns] for n in range(depth)]
    counted = (("td", [words.number(number), *row]) for number, row in enumerate(rows, 1))
    lines = [("th", ["", *heads]), *counted, ("th", [words.word("sheet-total"), *totals])]
    cells = ("".join(tag(cell, text) for text in row) for cell, row in lines)
    st.html(f'<table class="score-sheet">{"".join(f"<tr>{row}</tr>" for row in cells)}</table>')


def sheet_buttons(name: str, words: Voice) -> None:
    entries = sheet(name).entries
    with st.container(horizontal=True):
        undone = {"entries": entries[:-1]}
        label = words.word("sheet-undo")
        st.button(
            label, "sheet-undo", on_click=rewrite, args=(name,), kwargs=undone, disabled=not entries
        )
        # Two taps, because a whole evening's score goes with it.
        with st.popover(words.word("sheet-new"), disabled=not entries):
            label = words.word("sheet-wipe")
            st.button(label, "sheet-wipe", on_click=rewrite, args=(name,), kwargs={"entries": ()})
