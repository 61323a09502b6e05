"""The arguments of Continental: the discard, melds and jokers, closing, and a sum."""

from collections.abc import Iterator
from functools import partial

from engine.card_questions import ask
from engine.cards import Card, Cards, written
from engine.continental.contracts import LAST_ROUND
from engine.continental.game import Continental
from engine.continental.melds import Meld
from engine.continental.options import Options
from engine.continental.pack import pack
from engine.continental.questions import disputes
from engine.continental.questions.cards import judge_group
from engine.continental.questions.disputes import Player
from engine.continental.rule_ids import Rule
from engine.questions import Question
from engine.solving import TooLarge
from tutorial.pages.forms import Asking, Form, numbered
from tutorial.pages.referee.desk import Matters, address
from tutorial.pages.referee.picking import rows_of_cards, some_cards
from tutorial.pages.referee.rulings import NamingVoice, brief_ruling, ruling, yes_or_no
from tutorial.pages.referee.scoring.continental import (
    GAME,
    player_names,
    players_fold,
    seated,
    type_in,
)
from tutorial.score_sheets.continental import ContinentalScore
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, button
from tutorial.voices import voice

_MOST_CARDS = 40
_MOST_WITH_THE_TABLE = 70


def _who_gets_it(form: Form, options: Options) -> Iterator[Block]:
    words, score = form.words, ContinentalScore(form.visit.keeper)
    names = dict(enumerate(player_names(score, words), 1))
    block, thrower = form.choice(words.word("referee-thrower"), "thrower", names, 0)
    yield block
    wanting = yield from form.any_of(words.word("referee-wanting"), "wants", names)
    laid: list[int] = []
    if wanting and options.plays(Rule.CLAIM_DOWN):
        among = {seat: names[seat] for seat in wanting}
        laid = yield from form.any_of(words.word("referee-who-laid"), "laid", among)
    if thrower and wanting:
        taker, reasons = disputes.who_gets(options, len(names), thrower, wanting, laid)
        gets = words.word("referee-gets", name=names[taker]) if taker else words.word("q-c-nobody")
        naming = NamingVoice(words.lang, None, words.packages, score.names)
        yield from brief_ruling(gets, reasons, naming)
    yield blocks.text(words.word("referee-playing-order", names=" → ".join(names.values())), "soft")
    yield players_fold(form, score)


def _circumstances(form: Form, options: Options, **more: str) -> Asking[list[str]]:
    words, ticks = form.words, {"not-down": "referee-not-down"}
    ticks |= {"penalty": "referee-penalised"} if options.plays(Rule.NO_CLOSE) else {}
    worded = {name: words.word(label) for name, label in (ticks | more).items()}
    return form.any_of(words.word("referee-tick"), "is", worded)


def _player(ticked: list[str], round_number: int = 1) -> Player:
    return Player("not-down" not in ticked, "penalty" in ticked, round_number)


def _as_a_meld(form: Form, options: Options, cards: Cards, key: str) -> Asking[Meld | None]:
    """One real card among jokers can be either kind, and only the table knows which."""
    words, (melds, reasons) = form.words, judge_group(cards, options)
    if not melds:
        yield from ruling(words.word("referee-no-meld-yet"), reasons, words, "waiting")
        return None
    if len(melds) == 1:
        return melds[0]
    kinds = {n: words.word("q-c-kind", kind=meld.kind.noun) for n, meld in enumerate(melds)}
    label = words.word("referee-laid-as", cards=cards)
    return melds[(yield from form.one_of(label, key, kinds))]


def _card_and_meld(form: Form, options: Options) -> Asking[tuple[Card, Meld] | None]:
    label, supply = "referee-card-then-meld", pack(options)
    cards = yield from some_cards(form, label, "onto", supply, _MOST_CARDS, "first-apart")
    meld = (yield from _as_a_meld(form, options, cards[1:], "laid-as")) if cards[1:] else None
    return (cards[0], meld) if meld else None


def _may_i_add(form: Form, options: Options) -> Iterator[Block]:
    options = seated(form, options)
    ticked = yield from _circumstances(form, options, last="referee-last-card")
    if both := (yield from _card_and_meld(form, options)):
        verdict = disputes.may_add(options, _player(ticked), *both, "last" in ticked)
        yield from yes_or_no(verdict, form.words)


def _may_i_swap(form: Form, options: Options) -> Iterator[Block]:
    options = seated(form, options)
    ticked = yield from _circumstances(form, options)
    if both := (yield from _card_and_meld(form, options)):
        yield from yes_or_no(disputes.may_swap(options, _player(ticked), *both), form.words)


def _round(form: Form) -> Asking[int]:
    """The sheet's, unless another is chosen during it."""
    words, now = form.words, min(ContinentalScore(form.visit.keeper).next_round, LAST_ROUND)
    rounds = numbered(range(1, LAST_ROUND + 1), words)
    block, number = form.choice(words.word("referee-round"), "round", rounds, now)
    yield block
    return number


def _may_i_close(form: Form, options: Options) -> Iterator[Block]:
    words, options = form.words, seated(form, options)
    ticked = yield from _circumstances(form, options)
    player = _player(ticked, (yield from _round(form)) if "not-down" in ticked else 1)
    label, more = "referee-hand-then-melds", "referee-another-meld"
    hand, *rows = yield from rows_of_cards(
        form, label, "close", pack(options), _MOST_WITH_THE_TABLE, more
    )
    melds = []
    for number, row in enumerate(filter(None, rows), 1):
        if not (meld := (yield from _as_a_meld(form, options, row, f"laid-as-{number}"))):
            return
        melds.append(meld)
    if not hand:
        return
    try:
        verdict = disputes.may_close(options, player, hand, tuple(melds))
    except TooLarge:
        yield from ruling(words.word("referee-too-hard"), (), words, "waiting")
    else:
        yield from yes_or_no(verdict, words)


def _about_cards(
    form: Form, options: Options, name: str, label: str, **keys: object
) -> Asking[Question | None]:
    options = seated(form, options)
    if not (cards := (yield from some_cards(form, label, name, pack(options), _MOST_CARDS))):
        return None
    return ask(Continental, question=name, cards=written(cards), options=options.changed(), **keys)


def _choice_ruling(form: Form, question: Question | None) -> Iterator[Block]:
    if question:
        answers = tuple(dict(question.options)[key] for key in question.right)
        style = "refused" * (question.right[0] in ("no", "none"))
        headline = form.words.word("referee-answer", answers=answers)
        yield from ruling(headline, question.reasons, form.words, style)


def _is_it_a_meld(form: Form, options: Options) -> Iterator[Block]:
    question = yield from _about_cards(form, options, "meld", "referee-meld-cards")
    yield from _choice_ruling(form, question)


def _can_it_lay_down(form: Form, options: Options) -> Iterator[Block]:
    number = yield from _round(form)
    question = yield from _about_cards(form, options, "can-lay", "referee-hand-cards", round=number)
    yield from _choice_ruling(form, question)


def _what_it_costs(form: Form, options: Options) -> Iterator[Block]:
    visit, words, score = form.visit, form.words, ContinentalScore(form.visit.keeper)
    if not (question := (yield from _about_cards(form, options, "cost", "referee-left-cards"))):
        return
    points = int(question.right[0])

    def use(column: int) -> None:
        type_in(form, column, points)
        form.forget("cost")
        visit.go(address(GAME))

    headline = words.word("referee-costs", points=points)
    yield from ruling(headline, question.reasons, voice(words.lang, 1))
    if not score.winners:
        players = (
            button(name, visit.offer(f"use-{column + 1}", partial(use, column)), "main")
            for column, name in enumerate(player_names(score, words))
        )
        yield blocks.text(words.word("referee-whose-sum"))
        yield blocks.group("across close", players)


ARGUMENTS: Matters[Options] = {
    "discard": ("referee-who-gets", _who_gets_it),
    "add": ("referee-may-add", _may_i_add),
    "swap": ("referee-may-swap", _may_i_swap),
    "close": ("referee-may-close", _may_i_close),
    "meld": ("drill-meld", _is_it_a_meld),
    "lay": ("drill-can-lay", _can_it_lay_down),
    "cost": ("referee-what-cost", _what_it_costs),
}
