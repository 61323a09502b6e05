"""The referee's controls. What is chosen is kept apart from them, so it outlives their labels."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any, TypeVar

import streamlit as st

from engine.cards import SUITS, Card, Cards, Suit, of_suit, without
from engine.facts import Fact
from engine.house_rules import HouseRules, option_fact
from engine.pictures import cards_html
from engine.questions import Question
from engine.rulebook import rule_fact
from engine.words import Voice
from tutorial.progress.record import Sheet
from tutorial.web import address
from tutorial.web.markup import figures, paragraph, tag
from tutorial.web.storage import keeper

T = TypeVar("T")
RulesT = TypeVar("RulesT", bound=HouseRules)

Matters = Mapping[str, tuple[Fact, Callable[[Voice], None]]]
"""What can be asked: by name, its title and the form that asks it."""


def chosen(key: str, default: T) -> T:
    value: T = st.session_state.get(f"chosen-{key}", default)
    return value


def choose(key: str, value: object) -> None:
    st.session_state[f"chosen-{key}"] = value


def _bound(key: str, value: object) -> tuple[str, Callable[[], None]]:
    """A widget's key, set to the value, and the callback that keeps a new one."""
    widget = f"{key}-{address.language()}"
    st.session_state[widget] = value

    def keep() -> None:
        if st.session_state[widget] is not None:
            choose(key, st.session_state[widget])

    return widget, keep


def maybe_one_of(label: str, key: str, options: Mapping[T, str], default: T | None) -> T | None:
    kept = next((value for value in (chosen(key, None), default) if value in options), None)
    widget, keep = _bound(key, kept)
    st.pills(label, list(options), format_func=options.__getitem__, key=widget, on_change=keep)
    return kept


def one_of(label: str, key: str, options: Mapping[T, str]) -> T:
    first = next(iter(options))
    kept = maybe_one_of(label, key, options, first)
    return first if kept is None else kept


def numbered(numbers: range, words: Voice) -> dict[int, str]:
    return {number: words.number(number) for number in numbers}


def a_name(label: str, key: str, value: str, most: int, keep: Callable[[str], None]) -> None:
    widget, _ = _bound(key, value)
    st.text_input(
        label, key=widget, max_chars=most, on_change=lambda: keep(st.session_state[widget])
    )


def house_rules(kind: type[RulesT], words: Voice) -> RulesT:
    presets = {name: words.word(f"preset-{name}") for name in kind.presets}
    choices = {"default": words.word("preset-default")} | presets
    preset = one_of(words.word("referee-rules"), f"preset-{'-'.join(presets)}", choices)
    options = asdict(kind(**kind.presets.get(preset, {})))
    with st.expander(words.word("referee-more-rules")):
        for name, values in kind.choices().items():
            key = f"option-{preset}-{name}"
            options[name] = chosen(key, options[name])
            widget, keep = _bound(key, options[name])
            worded = {value: words.say(option_fact(name, value)) for value in values}
            label = words.say(rule_fact(kind.rule_of(name)))
            st.radio(label, values, format_func=worded.__getitem__, key=widget, on_change=keep)
    return kind(**options)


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
