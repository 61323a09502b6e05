"""What a real table asks its referee. Each is put to the judge or the scorer as a small position.

Seat 1 is the player in question. A position needs cards and figures that nobody gave, so only
sentences that name none of those are passed on.
"""

from dataclasses import dataclass, replace
from typing import Any

from engine.cards import SUITS, Card, Cards, Rank, Suit
from engine.facts import Fact, Facts, fact
from engine.fields import Fields
from engine.moves import Move
from engine.twenty_nine.moves import Ask, Bid, Play
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import HAND_SIZE, PACK, total_points
from engine.twenty_nine.pairs import points_in_play
from engine.twenty_nine.questions.scores import scored
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.state import Result, Stage, Table
from engine.twenty_nine.teams import PLAYERS
from engine.twenty_nine.tricks import last_trick_bonus
from engine.twenty_nine.view import View
from engine.verdicts import Verdict

_ABOUT_THE_FIGURES = ("t-score-bid", "t-score-target", "t-score-taken", "t-score-failed")


def _view(options: Options, hand: Cards, led: Suit | None, **known: Any) -> View:
    trick = (Play(PLAYERS, Card(Rank.SEVEN, led)),) if led else ()
    table = Table(options, PLAYERS, (0, 0), 1, Stage.PLAY, all_dealt=True, trick=trick)
    table = replace(table, **known)
    return View(1, hand, table, table.trump, None)


def may_play(
    options: Options, card: Card, others: Cards, led: Suit | None, asked: Suit | None = None
) -> Verdict:
    """`asked` is the trump, if this player has just had it shown."""
    hand = (card, *others)
    view = _view(options, hand, led)
    # A player who had no right to ask is still bound by the suit led.
    wrong_ask = view.refusal(Ask(1)) if asked is not None else None
    if asked is not None and not wrong_ask:
        view = _view(options, hand, led, trump=asked, just_asked=True)
    refusal = view.refusal(Play(1, card))
    reasons = filter(None, (refusal or _why_it_may(view, card), wrong_ask))
    return Verdict(not refusal, tuple(reasons), 1)


def _why_it_may(view: View, card: Card) -> Fact:
    led, trump = view.table.led, view.table.trump
    if led is None:
        return fact("q-t-any-lead", Rule.LEAD)
    if card.suit is led:
        return fact("d-t-follows", Rule.FOLLOW, card=card, led=led)
    if trump is Suit.NONE:
        return fact("d-t-no-trump", Rule.NO_TRUMP, Rule.FOLLOW, card=card, led=led)
    if trump is card.suit:
        return fact("d-t-trumps", Rule.MUST_TRUMP, Rule.FOLLOW, card=card, led=led)
    if trump:
        return fact("d-t-neither", Rule.MUST_TRUMP, Rule.FOLLOW, card=card, led=led, trump=trump)
    return fact("d-t-cannot-follow", Rule.FOLLOW, card=card, led=led)


def may_ask(
    options: Options, hand: Cards, led: Suit | None, is_shown: bool = False, single: bool = False
) -> Verdict:
    trump = SUITS[0] if is_shown or options.open_trump else None
    verdict = _view(options, hand, led, trump=trump, single=2 * single).verdict(Ask(1))
    if trump and not single:
        message = "d-t-open-trump" if options.open_trump else "d-t-shown-already"
        return replace(verdict, facts=(fact(message, *verdict.rules),))
    return verdict


def trick_points(options: Options, cards: Cards, is_last: bool) -> int:
    table = _view(options, (), None).table
    return total_points(cards) + last_trick_bonus(table, HAND_SIZE if is_last else 1)


@dataclass(frozen=True)
class Hand:
    """A hand that is over, as its players tell it."""

    outcome: str
    """`made`, `failed`, `all`, `none`, `single-made`, `single-failed`, or else by the figures."""
    double: str = "none"
    trump: str = "shown"
    """One of `trump_endings`."""
    bid: int = 0
    taken: int = 0
    pair: str = "none"


def calls(options: Options) -> list[str]:
    """How far the doubling can go."""
    raises = {"redouble": Rule.REDOUBLE, "set": Rule.SET_CALL}
    return ["none", "double", *(call for call, rule in raises.items() if options.plays(rule))]


def trump_endings(options: Options, with_pair: bool) -> list[str]:
    """What can have become of the trump, as far as that can change the score."""
    matters = options.unshown_trump == "void" or (with_pair and options.pair == "shown")
    hidden = ["hidden"] if matters and options.plays(Rule.HIDDEN) else []
    return ["shown", *hidden, *(["none"] if with_pair and options.plays(Rule.NO_TRUMP) else [])]


def pair_can_count(options: Options, trump: str) -> bool:
    return trump == "shown" or (trump == "hidden" and options.pair == "dealt")


def score_of(options: Options, hand: Hand, before: int) -> Result:
    """For the team that bid, whose sixes stood at `before`."""
    keys: dict[str, object] = {"before": before}
    if hand.outcome.startswith("single-"):
        return scored(Fields(keys | {"single": hand.outcome.removeprefix("single-")}), options)[0]
    keys |= {"double": hand.double, "shown": hand.trump != "hidden"}
    low = options.min_bid
    stand_ins = {"made": low, "failed": low - 1, "all": points_in_play(options), "none": 0}
    if hand.outcome in stand_ins:
        result, _ = scored(Fields(keys | {"taken": stand_ins[hand.outcome]}), options)
        lines = tuple(line for line in result.lines if line.message not in _ABOUT_THE_FIGURES)
        if result.change[0] < 0:
            failed = next(line for line in result.lines if line.message == "t-score-failed")
            lines = (replace(failed, message="d-t-failed"), *lines)
        return replace(result, lines=lines)
    pair = hand.pair if pair_can_count(options, hand.trump) else "none"
    return scored(Fields(keys | {"bid": hand.bid, "taken": hand.taken, "pair": pair}), options)[0]


def rules_broken(options: Options, mishap: str) -> Facts:
    """Each as this table plays it. The judge names those that a move broke."""
    spade, heart = (Card(Rank.ACE, suit) for suit in (Suit.SPADES, Suit.HEARTS))
    moves: dict[str, tuple[View, Move]] = {
        "revoke": (_view(options, (spade, heart), Suit.SPADES), Play(1, heart)),
        "early-card": (_view(options, PACK, Suit.SPADES, to_move=2), Play(1, spade)),
        "early-lead": (_view(options, PACK, None, to_move=2), Play(1, spade)),
        "early-bid": (
            _view(options, (), None, to_move=2, stage=Stage.AUCTION),
            Bid(1, options.min_bid),
        ),
    }
    if mishap in moves:
        view, move = moves[mishap]
        return tuple(map(options.wording, view.verdict(move).rules))
    no_moves = {
        "wrong-count": Rule.DEAL,
        "wrong-dealer": Rule.DEAL,
        "wrong-pack": Rule.PACK,
        "hand-seen": Rule.NO_PEEKING,
        "trump-seen": Rule.TRUMP,
    }
    return (options.wording(no_moves[mishap]),)
