"""An exercise, answered by typing: a card, a number, a move, or the words on a button."""

import re
from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from engine import Move
from engine.card_questions import card_name
from engine.cards import Cards
from engine.facts import Fact, fact
from engine.notation import canonical_words, plain, quoted, read_number, words_of
from engine.questions import Form, Question
from engine.verdicts import Unreadable
from engine.words import LANGUAGES
from lessons.model import Lesson
from tutorial.learning.runner import Phase, Run
from tutorial.table.layouts import LAYOUTS
from tutorial.table.questions import in_words
from tutorial.voices import voice

LONGEST_ANSWER = 200
_MOST_BUTTONS = 9
_FEW_OPTIONS = 3


class Mark(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNREAD = "unread"
    """No answer at all, so it counts for nothing."""


class Marked(NamedTuple):
    mark: Mark
    why: str


class Examiner:
    """For a lesson of one step, which one answer or one move decides."""

    def __init__(self, lesson: Lesson, lang: str) -> None:
        self.run, self._lang = Run.begin(lesson), lang
        self._step = self.run.step
        self._words = voice(lang, self._step.seat)
        self._has_erred = False

    def choices(self) -> list[str]:
        """The answers that are words, which are easier to press than to type."""
        if question := self.run.question:
            labels = [label for _, label in question.options]
        else:
            labels = [self._label(move) for move in self._calls()]
        return [self._words.say(label) for label in labels]

    def how(self) -> str:
        """What kind of thing to type."""
        if question := self.run.question:
            return self._words.word("exercise-how", form=question.form.value)
        calls = self._calls()
        others = [move for move in self.run.game.legal_moves() if move not in calls]
        if not others:
            return self._words.word("exercise-how", form=Form.CHOICE.value)
        kind = fact("exercise-a-card" if others[0].cards else "exercise-a-number")
        return self._words.word("exercise-type-or-press" if calls else "exercise-type", kind=kind)

    def hint(self) -> str:
        return self._step.hint(self._lang)

    def solution(self) -> str:
        if question := self.run.question:
            answer, why = in_words(question, question.right[0]), self._reasons(question)
        else:
            answer = self._label(move := self.run.script[0])
            why = self.run.game.check(move).text(self._lang)
        return _joined(self._words.word("coach-answer", answer=answer), why, self._then())

    def mark(self, typed: str) -> Marked:
        if len(typed) > LONGEST_ANSWER:
            return Marked(Mark.UNREAD, self._words.word("exercise-too-long", most=LONGEST_ANSWER))
        question, text = self.run.question, plain(typed).strip(" .।!\"'“”`")
        text = _with_codes(text, question.cards if question else self.run.view.hand)
        if not canonical_words(text):
            return Marked(Mark.UNREAD, self.how())
        marked = self._mark_answer(question, text) if question else self._mark_move(text)
        unread = self._words.word("exercise-unread", text=quoted(typed))
        return marked or Marked(Mark.UNREAD, _joined(unread, self.how()))

    def _calls(self) -> list[Move]:
        calls = [move for move in self.run.game.legal_moves() if not move.cards]
        return calls if len(calls) <= _MOST_BUTTONS else [m for m in calls if not _has_number(m)]

    def _mark_answer(self, question: Question, text: str) -> Marked | None:
        if question.form is Form.NUMBER:
            text = _without_unit(text)
        given = question.spelled(text) or self._the_one_named(text, dict(question.options))
        if not given:
            return None
        run = self.run.answer(given)
        if run.phase is Phase.RIGHT:
            return Marked(Mark.RIGHT, _joined(self._reasons(question), self._then()))
        # The reasons give the answer away, so they wait while a second try is worth having.
        is_told = self._has_erred or 0 < len(question.options) <= _FEW_OPTIONS
        self._has_erred = True
        if run.reply:
            return Marked(Mark.WRONG, run.reply.say(self._lang))
        rule = self._words.tell(map(self.run.view.house_rules.wording, self._step.rules[:1]))
        return Marked(
            Mark.WRONG, self._reasons(question) if is_told else _joined(rule, self.hint())
        )

    def _mark_move(self, text: str) -> Marked | None:
        if not (move := self._read_move(text)):
            return None
        verdict, run = self.run.game.check(move), self.run.play(move)
        why = verdict.text(self._lang)
        if run.phase is Phase.RIGHT:
            return Marked(Mark.RIGHT, _joined(why, self._then()))
        if verdict:
            why = (
                run.reply.say(self._lang)
                if run.reply
                else _joined(why, self._words.word("coach-wrong"))
            )
        return Marked(Mark.WRONG, why)

    def _read_move(self, text: str) -> Move | None:
        """A bare card or number takes the verb that is due."""
        game, seat = self.run.game, self._step.seat
        legal = game.legal_moves()
        verbs = dict.fromkeys(move.verb for move in legal)
        for spelling in (f"{seat} {text}", text, *(f"{seat} {verb} {text}" for verb in verbs)):
            with suppress(Unreadable):
                return game.read_move(spelling).by(seat)
        tries = (*legal, *self.run.view.candidates())
        named = self._the_one_named(text, {str(move): self._label(move) for move in tries})
        return game.read_move(named) if named else None

    def _the_one_named(self, text: str, labels: Mapping[str, Fact]) -> str | None:
        """The key whose label, in either language, is these words or alone has them all."""
        typed = canonical_words(text)
        # With no viewer, the reader's own seat goes by its number.
        voices = [voice(lang, seat) for lang in LANGUAGES for seat in (self._step.seat, None)]
        said = [(key, canonical_words(each.say(labels[key]))) for key in labels for each in voices]
        found = {key for key, words in said if words == typed}
        wider = [(key, set(words)) for key, words in said if set(typed) <= set(words)]
        # "Diamonds" means the plain trump, though "diamonds, in reverse" has the word too.
        found = found or {key for key, words in wider if not any(w < words for _, w in wider)}
        return found.pop() if len(found) == 1 else None

    def _label(self, move: Move) -> Fact:
        return LAYOUTS[self.run.game.name].label(self.run.view, move)

    def _reasons(self, question: Question) -> str:
        lines = question.score.lines if question.score else ()
        stop = self._words.word("full-stop")
        sums = (self._words.line(line).rstrip(stop) + stop for line in lines)
        return _joined(self._words.tell(question.reasons), *sums)

    def _then(self) -> str:
        return self._step.then(self._lang)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _has_number(move: Move) -> bool:
    return read_number(words_of(str(move))[-1]) is not None


def _with_codes(text: str, cards: Cards) -> str:
    """A card may be called by its name, and a list may end with "and"."""
    for lang in LANGUAGES:
        words = voice(lang)
        for card in cards:
            names = [plain(words.say(card_name(card)))]
            if card.suit:
                sign, letter = str(card)[:-1].lower(), str(card)[-1].lower()
                in_figures = fact("card-of-suit", rank=sign, suit=card.suit)
                names += [plain(words.say(in_figures)), f"{sign} {letter}"]
            for name in names:
                text = re.sub(rf"(?<!\w)(the )?{re.escape(name)}(?![a-z])", str(card), text)
        text = text.replace(f" {plain(words.word('list-and'))} ", " ")
    return text


def _without_unit(text: str) -> str:
    """“6 points” is 6, and so is “৬টি”, but “6H” and “6 or more” are not."""
    units = {
        unit for lang in LANGUAGES for unit in plain(voice(lang).word("exercise-units")).split()
    }
    found = re.fullmatch(r"(\d+)(\D*)", text)
    return found[1] if found and set(found[2].split()) <= units else text
