"""The referee's controls: the pack, the ruling and the score sheet."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress

from engine.card_questions import card_name
from engine.cards import SUITS, Cards, Suit, of_suit, without, written
from engine.facts import Fact
from engine.notation import cards_in
from engine.questions import Question
from engine.rulebook import rule_fact
from engine.verdicts import Unreadable
from engine.words import Voice
from tutorial.pages.forms import Asking, Form
from tutorial.score_sheets.kept import Score
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, button

Matters = Mapping[str, tuple[Fact, Callable[[Form], Iterator[Block]]]]
"""What can be asked: by name, its title and the form that asks it."""


def some_cards(form: Form, label: str, key: str, supply: Cards, most: int) -> Asking[Cards]:
    """Cards in the order tapped."""
    visit, words, picked = form.visit, form.words, _picked(form, key, supply)[:most]
    spare = {str(card): card for card in without(supply, picked) if len(picked) < most}

    def put(code: str) -> None:
        if code in spare:
            form.set(key, written((*picked, spare[code])))

    undo = visit.offer("take-back", lambda: form.set(key, written(picked[:-1])))
    clear = visit.offer("clear", lambda: form.forget(key))
    changes = [
        button(words.word("referee-undo"), undo, "repeats"),
        button(words.word("referee-clear"), clear),
    ]
    kinds = tuple(dict.fromkeys(supply))
    used = {
        str(c): words.word("pack-used", card=card_name(c)) for c in kinds if str(c) not in spare
    }
    suits = (of_suit(kinds, suit) for suit in (*SUITS, Suit.NONE))
    pack = blocks.pack(words.word("pack-name"), visit.accept("put", put), suits, used)
    yield blocks.text(label)
    yield blocks.group(
        "felt", [blocks.cards(picked, "picked"), blocks.group("picks", changes), pack]
    )
    return picked


def _picked(form: Form, key: str, supply: Cards) -> Cards:
    """None, if other house rules have fewer jokers than are already picked."""
    with suppress(Unreadable):
        if not without(cards := cards_in(form.value(key)), supply):
            return cards
    return ()


def ruling(headline: str, question: Question, words: Voice) -> Iterator[Block]:
    """The answer, with its reasoning and links to its rules."""
    told = [blocks.heading(headline), blocks.text(words.tell(question.reasons))]
    yield blocks.group("ruling announced", told)
    if question.score:
        yield blocks.figures(question.score.rows(words))
    cited = (blocks.link(words.say(rule_fact(rule)), {"rule": rule}) for rule in question.rules)
    yield blocks.group("across close", cited)


def sheet(
    heads: Sequence[str], rows: Sequence[Sequence[str]], totals: Sequence[str], words: Voice
) -> Block:
    counted = ([words.number(number), *row] for number, row in enumerate(rows, 1))
    return blocks.sheet([["", *heads], *counted, [words.word("sheet-total"), *totals]])


def sheet_buttons(form: Form, score: Score) -> Block:
    visit, words, has_entries = form.visit, form.words, not score.is_blank
    undo = button(words.word("sheet-undo"), visit.offer("sheet-undo", score.undo), "", has_entries)
    sure = button(words.word("sheet-wipe"), visit.offer("sheet-wipe", score.wipe), "", has_entries)
    return blocks.group("across", [undo, blocks.asking_first(words.word("sheet-new"), sure)])
