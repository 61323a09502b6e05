"""Picking cards from the pack, and answers from a few."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from engine.card_questions import card_name
from engine.cards import SUITS, Cards, Suit, of_suit, without, written
from engine.notation import cards_in
from engine.verdicts import Unreadable
from tutorial.pages.forms import Asking, Form, T
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, button

_NEW_ROW = "/"


def answer(form: Form, label: str, key: str, answers: Mapping[T, str]) -> Asking[T]:
    """The label and the answers are message ids. Where there is one answer, nothing is asked."""
    if len(answers) == 1:
        return next(iter(answers))
    worded = {value: form.words.word(message) for value, message in answers.items()}
    return (yield from form.one_of(form.words.word(label), key, worded))


def some_cards(
    form: Form, label: str, key: str, supply: Cards, most: int, style: str = ""
) -> Asking[Cards]:
    """Cards in the order tapped. The style `first-apart` marks the first as the one in question."""
    return (yield from rows_of_cards(form, label, key, supply, most, style=style))[0]


def rows_of_cards(
    form: Form, label: str, key: str, supply: Cards, most: int, more: str = "", style: str = ""
) -> Asking[list[Cards]]:
    """`more` labels a button that begins another row. A card goes to the last row."""
    visit, words, rows = form.visit, form.words, _picked(form, key, supply, most)
    picked = tuple(card for row in rows for card in row)
    spare = {str(card): card for card in without(supply, picked) if len(picked) < most}

    def keep(kept: Sequence[Cards]) -> None:
        form.set(key, _NEW_ROW.join(map(written, kept)))

    def put(code: str) -> None:
        if code in spare:
            keep([*rows[:-1], (*rows[-1], spare[code])])

    def take_back() -> None:
        keep([*rows[:-1], rows[-1][:-1]] if rows[-1] else rows[:-1])

    changes = [
        button(words.word("referee-undo"), visit.offer("take-back", take_back), "repeats"),
        button(words.word("referee-clear"), visit.offer("clear", lambda: form.forget(key))),
    ]
    if more:
        begin = visit.offer("new-row", lambda: keep([*rows, ()] if rows[-1] else rows))
        changes.append(button(words.word(more), begin, "", bool(rows[-1])))
    shown: list[Block] = [blocks.cards(rows[0], f"picked {style}".strip())]
    shown += [blocks.cards(row, f"picked further row-{n}") for n, row in enumerate(rows[1:], 2)]
    kinds = tuple(dict.fromkeys(supply))
    used = {
        str(c): words.word("pack-used", card=card_name(c)) for c in kinds if str(c) not in spare
    }
    suits = (of_suit(kinds, suit) for suit in (*SUITS, Suit.NONE))
    pack = blocks.pack(words.word("pack-name"), visit.accept("put", put), suits, used)
    yield blocks.text(words.word(label), "asks")
    yield blocks.group("felt", [*shown, blocks.group("picks", changes), pack])
    return rows


def _picked(form: Form, key: str, supply: Cards, most: int) -> list[Cards]:
    """None, if other house rules have fewer jokers than are already picked."""
    with suppress(Unreadable):
        rows = [cards_in(row)[:most] for row in form.value(key).split(_NEW_ROW)]
        if not without(tuple(card for row in rows for card in row), supply):
            return rows
    return [()]
