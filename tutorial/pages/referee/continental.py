"""The referee's forms for Continental."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import cast

from engine.card_questions import ask
from engine.cards import written
from engine.continental.contracts import LAST_ROUND
from engine.continental.game import Continental
from engine.continental.options import Options
from engine.continental.pack import pack
from engine.facts import fact
from engine.questions import Question
from engine.words import Voice
from tutorial.pages.forms import Asking, Form, numbered
from tutorial.pages.referee import controls
from tutorial.pages.referee.controls import Matters
from tutorial.progress.my_table import my_table
from tutorial.score_sheets.continental import LONGEST_NAME, ContinentalScore
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, button
from tutorial.voices import voice

_MOST_CARDS = 40


def _about_cards(
    form: Form, name: str, label: str, options: Options, **keys: object
) -> Asking[Question | None]:
    asked = form.words.word(label)
    if not (
        cards := (yield from controls.some_cards(form, asked, name, pack(options), _MOST_CARDS))
    ):
        return None
    return ask(Continental, question=name, cards=written(cards), options=options.changed(), **keys)


def _choice_ruling(question: Question | None, words: Voice) -> Iterator[Block]:
    if question:
        answers = tuple(dict(question.options)[key] for key in question.right)
        yield from controls.ruling(words.word("referee-answer", answers=answers), question, words)


def _is_it_a_meld(form: Form) -> Iterator[Block]:
    options = yield from form.house_rules(
        cast(Options, my_table(form.visit.keeper.record, "continental"))
    )
    question = yield from _about_cards(form, "meld", "referee-meld-cards", options)
    yield from _choice_ruling(question, form.words)


def _can_it_lay_down(form: Form) -> Iterator[Block]:
    options = yield from form.house_rules(
        cast(Options, my_table(form.visit.keeper.record, "continental"))
    )
    rounds = numbered(range(1, LAST_ROUND + 1), form.words)
    number = yield from form.one_of(form.words.word("referee-round"), "round", rounds)
    question = yield from _about_cards(form, "can-lay", "referee-hand-cards", options, round=number)
    yield from _choice_ruling(question, form.words)


def _closing(form: Form, options: Options) -> Asking[Question | None]:
    words, at_once = form.words, False
    if not form.value("closed"):
        closing = form.visit.offer("closed", lambda: form.set("closed", "yes"))
        yield button(words.word("referee-closed"), closing)
        return None
    if options.clean_close_bonus:
        ways = {False: words.word("q-no"), True: words.word("q-yes")}
        at_once = yield from form.one_of(words.word("referee-at-once"), "at-once", ways)
    return ask(Continental, question="closing", at_once=at_once, options=options.changed())


def _what_it_costs(form: Form) -> Iterator[Block]:
    options = yield from form.house_rules(
        cast(Options, my_table(form.visit.keeper.record, "continental"))
    )
    held = yield from _about_cards(form, "cost", "referee-left-cards", options)
    if not (question := held or (yield from _closing(form, options))):
        return
    words, score, points = form.words, ContinentalScore(form.visit.keeper), int(question.right[0])
    headline, names = words.word("referee-costs", points=points), _names(score, words)
    yield from controls.ruling(headline, question, voice(words.lang, 1))

    def entering(action: str, write: Callable[[int], None]) -> str:
        def enter() -> None:
            write(points)
            form.forget("cost", "closed", "at-once")

        return form.visit.offer(action, enter)

    adding = (
        button(
            words.word("sheet-add-for", name=name),
            entering(f"add-{column + 1}", partial(score.enter, column)),
            "main",
        )
        for column, name in enumerate(names)
    )
    yield blocks.group("across", adding)
    if points > 0 and (last := score.presumed_closer) is not None and not score.winners:
        label = words.word("sheet-no-closer", name=names[last])
        yield button(label, entering("no-closer", score.enter_with_no_closer))


def _names(score: ContinentalScore, words: Voice) -> list[str]:
    return [name or words.word("seat-other", seat=n) for n, name in enumerate(score.names, 1)]


def score_sheet(form: Form) -> Iterator[Block]:
    words, score = form.words, ContinentalScore(form.visit.keeper)
    names = _names(score, words)
    rows = [["" if n is None else words.number(n) for n in row] for row in score.rounds()]
    totals = [words.number(score.total(column)) for column in range(len(names))]
    yield controls.sheet(names, rows, totals, words)
    if winners := tuple(names[column] for column in score.winners):
        yield blocks.good_news(words.word("sheet-winners", names=winners))
    yield controls.sheet_buttons(form, score)
    yield blocks.fold(words.word("sheet-players"), _players(form, score))


def _players(form: Form, score: ContinentalScore) -> Iterator[Block]:
    visit, words = form.visit, form.words
    for column, name in enumerate(score.names):
        renaming = visit.accept(f"name-{column + 1}", partial(score.rename, column))
        # Longer than a name may be, so that one that is too long is refused and not cut.
        yield blocks.field(
            words.word("seat-other", seat=column + 1), renaming, name, 10 * LONGEST_NAME
        )
    fewer, more = visit.offer("fewer", score.drop_a_player), visit.offer("more", score.add_a_player)
    changes = [
        button(words.word("sheet-fewer"), fewer, enabled=score.can_drop_a_player),
        button(words.word("sheet-more"), more, enabled=score.can_add_a_player),
    ]
    yield blocks.group("across", changes)
    if score.last_has_scored:
        yield blocks.text(
            words.word("sheet-last-has-scored", name=_names(score, words)[-1]), "soft"
        )


MATTERS: Matters = {
    "meld": (fact("drill-meld"), _is_it_a_meld),
    "lay": (fact("drill-can-lay"), _can_it_lay_down),
    "cost": (fact("referee-what-cost"), _what_it_costs),
}
