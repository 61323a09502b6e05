"""The referee's controls: the pack, the ruling and the score sheet."""

from collections.abc import Callable, Mapping

import streamlit as st

from engine.cards import Card, Cards, without
from engine.facts import Fact
from engine.questions import Question
from engine.rulebook import rule_fact
from engine.words import Voice
from tutorial.score_sheets.kept import Score
from tutorial.web import address
from tutorial.web.cards import faces, pack
from tutorial.web.choices import ask_twice, choose, chosen
from tutorial.web.markup import figures, paragraph, tag
from tutorial.web.tappable import button, tappable

Matters = Mapping[str, tuple[Fact, Callable[[Voice], None]]]
"""What can be asked: by name, its title and the form that asks it."""


def some_cards(label: str, key: str, supply: Cards, most: int, words: Voice) -> Cards:
    """Cards in the order tapped."""

    def spare() -> dict[str, Card]:
        picked: Cards = chosen(key, ())
        left = without(supply, picked) if len(picked) < most else ()
        return {f"put {card}": card for card in left}

    def take(tap: str) -> None:
        picked: Cards = chosen(key, ())
        if card := spare().get(tap):
            choose(key, (*picked, card))
        elif tap in ("undo", "clear"):
            choose(key, picked[:-1] if tap == "undo" else ())

    cards: Cards = chosen(key, ())
    free = set(spare().values())
    undo = button("undo", words.word("referee-undo"))
    clear = button("clear", words.word("referee-clear"))
    paragraph(label)
    markup = (
        f'<div class="felt"><div class="cards picked" role="status">{faces(cards, words)}</div>'
        f'<div class="picks">{undo}{clear}</div>{pack(supply, free.__contains__, words)}</div>'
    )
    tappable(f"pack-{key}", markup, take)
    return cards


def ruling(headline: str, question: Question, words: Voice) -> None:
    """The answer, with its reasoning and links to its rules."""
    reasoning = tag("p", words.tell(question.reasons))
    st.html(f'<div class="ruling announced">{tag("h2", headline, "heading")}{reasoning}</div>')
    if question.score:
        st.html(figures(question.score.rows(words)))
    with st.container(key="cited", horizontal=True, gap="xxsmall"):
        for rule in question.rules:
            address.link(words.say(rule_fact(rule)), f"cited-{rule}", rule=rule)


def sheet_table(
    heads: list[str], columns: list[list[str]], totals: list[str], words: Voice
) -> None:
    depth = max(map(len, columns))
    rows = [[column[n] if n < len(column) else "" for column in columns] for n in range(depth)]
    counted = (("td", [words.number(number), *row]) for number, row in enumerate(rows, 1))
    lines = [*counted, ("th", [words.word("sheet-total"), *totals])]
    head = "<td></td>" + "".join(tag("th", text) for text in heads)
    cells = (head, *("".join(tag(cell, text) for text in row) for cell, row in lines))
    st.html(f'<table class="score-sheet">{"".join(f"<tr>{row}</tr>" for row in cells)}</table>')


def sheet_buttons(kept: Score, words: Voice) -> None:
    is_blank = kept.is_blank
    with st.container(horizontal=True):
        st.button(words.word("sheet-undo"), "sheet-undo", on_click=kept.undo, disabled=is_blank)
        label, sure = words.word("sheet-new"), words.word("sheet-wipe")
        ask_twice(label, sure, "sheet-wipe", kept.wipe, disabled=is_blank)
