"""Questions whose answers the engine works out. Lessons, drills and the referee all ask these."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from engine.cards import Cards, written
from engine.facts import Fact, Facts, Who, cited, fact
from engine.fields import Fields
from engine.moves import Move
from engine.notation import cards_in, plain, read_number, words_of
from engine.results import Score
from engine.verdicts import Unreadable

MOST_CARDS = 70


class Form(StrEnum):
    NUMBER = "number"
    PICK = "pick"
    ORDER = "order"
    CHOICE = "choice"


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    """One that is not `on_table` is worded for seat 1."""

    form: Form
    prompt: Fact
    right: tuple[str, ...]
    """Every accepted answer, as `spelled` writes it."""
    reasons: Facts = ()
    score: Score | None = None
    cards: Cards = ()
    options: tuple[tuple[str, Fact], ...] = ()
    givens: Facts = ()
    rows: tuple[tuple[Fact, Cards], ...] = ()
    """Other cards to show, each row with its label."""
    on_table: bool = False
    move: Move | None = None
    """The move that it asks about."""
    seats: int = 0
    """If it is about who sits where: how many sit there. Its first given then says so in words."""
    marked: tuple[int, ...] = ()
    """The seats that it starts from, such as the dealer's."""

    @property
    def rules(self) -> tuple[str, ...]:
        return cited((*self.reasons, *(self.score.lines if self.score else ())))

    @property
    def is_worth_asking(self) -> bool:
        """Not if it has no answer, or the cards are in order already."""
        is_sorted = self.form is Form.ORDER and written(self.cards) in self.right
        return any(self.right) and not is_sorted

    def spelled(self, answer: str) -> str | None:
        """An answer in its canonical form, or None if it is no answer to this question."""
        if self.form is Form.NUMBER:
            number = read_number(plain(answer))
            return None if number is None else str(number)
        if self.form is Form.CHOICE:
            key = "-".join(words_of(answer))
            return key if key in dict(self.options) else None
        try:
            cards = cards_in(answer)
        except Unreadable:
            return None
        if any(cards.count(card) > self.cards.count(card) for card in cards):
            return None
        if self.form is Form.PICK:
            return written(sorted(cards)) or None
        return written(cards) if len(cards) == len(self.cards) else None

    def accepts(self, answer: str) -> bool:
        return self.spelled(answer) in self.right


Asker = Callable[[Any], Question]
"""Puts a question about the position in a seat's view."""

Reader = Callable[[Fields, Any], Question | Asker]
"""Reads a question's keys, under a game's house rules. Sound only if `Fields` noted no defect."""


def number(prompt: Fact, answer: int, **rest: Any) -> Question:
    return Question(form=Form.NUMBER, prompt=prompt, right=(str(answer),), **rest)


def pick(prompt: Fact, cards: Cards, answer: Iterable[Any], **rest: Any) -> Question:
    right = (written(sorted(answer)),)
    return Question(form=Form.PICK, prompt=prompt, cards=cards, right=right, **rest)


def order(prompt: Fact, cards: Cards, answers: Iterable[Cards], **rest: Any) -> Question:
    right = tuple(map(written, answers))
    return Question(form=Form.ORDER, prompt=prompt, cards=cards, right=right, **rest)


def choice(prompt: Fact, options: Mapping[str, Fact], *right: str, **rest: Any) -> Question:
    listed = tuple(options.items())
    return Question(form=Form.CHOICE, prompt=prompt, options=listed, right=right, **rest)


def yes_or_no(prompt: Fact, answer: bool, **rest: Any) -> Question:
    options = {"yes": fact("q-yes"), "no": fact("q-no")}
    return choice(prompt, options, "yes" if answer else "no", **rest)


def seat_options(seats: Iterable[Who]) -> dict[str, Fact]:
    return {str(who.seat): fact("q-seat", seat=who) for who in seats}


def flag(fields: Fields, key: str, default: bool = False) -> bool:
    return fields.choice(key, default, (False, True))


def cards_from(
    fields: Fields, key: str, pack: Cards, least: int = 1, most: int = MOST_CARDS
) -> Cards:
    """So many cards out of a pack. If they are not, the pack's first cards stand in."""
    known = len(fields.defects)
    cards = fields.cards(key)
    if not least <= len(cards) <= most:
        fields.complain(key, fact("q-needs-cards", found=len(cards), least=least, most=most))
    for card in dict.fromkeys(cards):
        if card not in pack:
            fields.complain(key, fact("pack-lacks-card", card=card))
        elif (times := cards.count(card)) > (supply := pack.count(card)):
            fields.complain(key, fact("pack-too-often", card=card, times=times, supply=supply))
    return cards if len(fields.defects) == known else pack[:least]
