"""The arguments of Twenty-Nine: a card, asking for the trump, and a trick."""

from collections.abc import Iterator
from functools import partial

from engine.card_questions import ask
from engine.cards import SUITS, Suit, written
from engine.facts import fact
from engine.notation import cards_in
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import HAND_SIZE, PACK, strongest_first, total_points
from engine.twenty_nine.questions import disputes
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.teams import PLAYERS
from engine.twenty_nine.trumps import trump_choices
from engine.words import Voice
from tutorial.pages.forms import Asking, Form
from tutorial.pages.referee.desk import Matters
from tutorial.pages.referee.mistakes.twenty_nine import remedies_for_a_wrong_card
from tutorial.pages.referee.picking import answer, some_cards
from tutorial.pages.referee.rulings import brief_ruling, ruling, yes_or_no
from tutorial.pages.referee.scoring.twenty_nine import team_names, tricks_so_far
from tutorial.score_sheets.twenty_nine import TwentyNineScore
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, button

_PACK = strongest_first(PACK)
_SUITS = {suit.value: suit.symbol for suit in SUITS}
_NOT_SAID = "?"


def _suit_led(form: Form) -> Asking[tuple[bool, Suit | None]]:
    """Whether it has been said, and the suit if one was led."""
    words = form.words
    suits = _SUITS | {"lead": words.word("referee-no-lead")}
    block, led = form.choice(words.word("referee-led"), "led", suits, _NOT_SAID, "pills suits")
    yield block
    return led != _NOT_SAID, Suit(led) if led in _SUITS else None


def _trump_label(trump: Suit, reverse: bool, words: Voice) -> str:
    if trump is Suit.NONE:
        return words.word("referee-none")
    return words.word("referee-reversed", suit=trump.symbol) if reverse else trump.symbol


def _may_it_be_played(form: Form, options: Options) -> Iterator[Block]:
    words, trump = form.words, None
    is_said, led = yield from _suit_led(form)
    if options.plays(Rule.MUST_TRUMP):
        # Reverse changes which trump wins, and never which may be played.
        trumps = {key: suit for key, (suit, back) in trump_choices(options).items() if not back}
        ways = {"": words.word("q-no")} | {
            k: _trump_label(s, False, words) for k, s in trumps.items()
        }
        block, key = form.choice(words.word("referee-just-asked"), "asked", ways, "", "pills suits")
        yield block
        trump = trumps.get(key)
    hand = yield from some_cards(
        form, "referee-card-then-hand", "hand", _PACK, HAND_SIZE, "first-apart"
    )
    if hand and not is_said:
        yield from ruling(words.word("referee-choose-led"), (), words, "waiting")
    elif hand:
        verdict = disputes.may_play(options, hand[0], hand[1:], led, trump)
        yield from yes_or_no(verdict, words)
        if not verdict.legal:
            remedies = remedies_for_a_wrong_card(form)
            yield blocks.fold(words.word("referee-played-already"), remedies)


def _may_they_ask(form: Form, options: Options) -> Iterator[Block]:
    words = form.words
    if not options.plays(Rule.ASK):
        yield from yes_or_no(disputes.may_ask(options, (), None), words)
        return
    states = {"hidden": "referee-not-shown", "shown": "referee-was-shown"} | _single(options)
    state = yield from answer(form, "referee-trump", "state", states)
    if state != "hidden":
        verdict = disputes.may_ask(options, (), None, state == "shown", state == "single")
        yield from yes_or_no(verdict, words)
        return
    is_said, led = yield from _suit_led(form)
    hand = yield from some_cards(form, "referee-whole-hand", "hand", _PACK, HAND_SIZE)
    verdict = disputes.may_ask(options, hand, led)
    if is_said and (hand or not verdict.legal):
        yield from yes_or_no(verdict, words)
    elif hand:
        yield from ruling(words.word("referee-choose-led"), (), words, "waiting")


def _single(options: Options) -> dict[str, str]:
    """A single has tricks only where it is played out."""
    return {"single": "referee-a-single"} if options.single_catch == "played" else {}


def _who_took_it(form: Form, options: Options) -> Iterator[Block]:
    words, trumps = form.words, trump_choices(options)
    ways = {"": words.word("referee-not-shown")} if options.plays(Rule.HIDDEN) else {}
    ways |= {key: _trump_label(*way, words) for key, way in trumps.items()}
    ways |= {key: words.word(label) for key, label in _single(options).items()}
    block, trump = form.choice(words.word("referee-trump"), "trump", ways, "", "pills suits")
    yield block
    is_single = trump == "single"
    label = "referee-single-cards" if is_single else "referee-trick-cards"
    cards = yield from some_cards(form, label, "trick", _PACK, PLAYERS - is_single)
    if len(cards) == PLAYERS - is_single and trump not in ways:
        yield from ruling(words.word("referee-choose-trump"), (), words, "waiting")
    elif len(cards) == PLAYERS - is_single:
        named = trump if trump in trumps else None
        question = ask(TwentyNine, question="trick", cards=written(cards), trump=named)
        headline = words.word("referee-takes", card=cards_in(question.right[0])[0])
        if is_single:
            yield from ruling(headline, question.reasons[:-1], words)
            return
        points = disputes.trick_points(options, cards, (yield from _is_last(form, options)))
        extra = (fact("t-last-trick", Rule.POINTS),) * (points > total_points(cards))
        yield from brief_ruling(
            headline, question.reasons + extra, words, [_counting(form, points)]
        )
    yield from tricks_so_far(form, options)


def _is_last(form: Form, options: Options) -> Asking[bool]:
    """Asked and not just counted, since few people enter a trick that has no points."""
    if not options.last_trick_point:
        return False
    words, counted = form.words, len(TwentyNineScore(form.visit.keeper).tricks.sheet.entries)
    ways = {False: words.word("q-no"), True: words.word("q-yes")}
    block, is_last = form.choice(
        words.word("referee-is-last"), "last", ways, counted == HAND_SIZE - 1
    )
    yield block
    return is_last


def _counting(form: Form, points: int) -> Block:
    visit, words = form.visit, form.words

    def count(team: int) -> None:
        TwentyNineScore(visit.keeper).tricks.enter(team, points)
        form.forget("trick", "taken", "last")

    buttons = (
        button(
            words.word("referee-count-for", team=name, points=points),
            visit.offer(f"count-{team + 1}", partial(count, team)),
            "main",
        )
        for team, name in team_names(words).items()
    )
    return blocks.group("across close", buttons)


ARGUMENTS: Matters[Options] = {
    "play": ("referee-may-play", _may_it_be_played),
    "ask": ("referee-may-ask", _may_they_ask),
    "trick": ("referee-who-took", _who_took_it),
}
