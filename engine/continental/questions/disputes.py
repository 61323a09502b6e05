"""What a real table asks its referee. Each is put to the judge or the scorer as a small position.

Seat 1 is the player in question. A position needs seats, meld numbers and cards that nobody
gave, so a sentence that would name one of those is told another way.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from math import gcd

from engine.cards import DECK, JOKER, Card, Cards
from engine.continental import flow, scoring
from engine.continental.melds import Meld
from engine.continental.moves import Add, Claim, Discard, Draw, Lay, Swap
from engine.continental.options import Options
from engine.continental.pack import pack, total_value, value
from engine.continental.previews import jokers_of
from engine.continental.questions import rounds
from engine.continental.rule_ids import Rule
from engine.continental.solver import best_turn, can_lay
from engine.continental.state import Habits, Stage, State, Table
from engine.continental.view import view_of
from engine.facts import Detail, Fact, Facts, Row, Who, fact
from engine.fields import Fields
from engine.moves import Move
from engine.verdicts import Verdict

_PLAYERS = 3
_MOST_NODES = 100_000
"""Less than a puzzle gets, since a table is waiting."""
_RETOLD = {
    "c-no-not-down": "d-c-not-down",
    "c-no-meld-full": "d-c-full",
    "c-no-add-set": "d-c-no-add-set",
    "c-no-add-run": "d-c-no-add-run",
    "c-no-swap-from-set": "d-c-no-swap-from-set",
    "c-no-swap-no-joker": "d-c-no-joker",
    "c-no-swap-set": "d-c-no-swap-set",
    "c-no-swap-run": "d-c-no-swap-run",
    "c-may-add": "d-c-may-add",
    "c-may-swap": "d-c-may-swap",
}


@dataclass(frozen=True)
class Player:
    """Someone in their own turn, who has had its card."""

    has_laid: bool = True
    is_penalised: bool = False
    round: int = 1


def _state(options: Options, player: Player, hand: Cards, melds: tuple[Meld, ...] = ()) -> State:
    table = Table(options, player.round, _PLAYERS, (0,) * _PLAYERS, 1, 1, DECK[:1], melds)
    table = replace(
        table,
        stage=Stage.PLAY,
        owners=(1 if player.has_laid else 2,) * max(1, len(melds)),
        penalised=(1,) * player.is_penalised,
        habits=(Habits(),) * _PLAYERS,
    )
    return State(table, 0, (hand, *[DECK[:1]] * (_PLAYERS - 1)), DECK)


def _with(item: Fact, **details: Detail) -> Fact:
    return replace(item, details=tuple((dict(item.details) | details).items()))


def _on_a_meld(state: State, move: Add | Swap) -> Verdict:
    verdict, meld = view_of(state, 1).verdict(move), state.table.melds[move.meld - 1]
    told = (
        _with(replace(item, message=_RETOLD[item.message]), cards=Row(meld.cards))
        if item.message in _RETOLD
        else item
        for item in verdict.facts
    )
    return replace(verdict, facts=tuple(told))


def may_add(options: Options, player: Player, card: Card, meld: Meld, is_last: bool) -> Verdict:
    hand = (card,) if is_last else (card, JOKER)
    verdict = _on_a_meld(_state(options, player, hand, (meld,)), Add(1, card, 1))
    # A new joker could go at either end, and where the old ones lie decides what fits.
    return replace(verdict, facts=(*verdict.facts[:1], *(jokers_of(meld) if card != JOKER else ())))


def may_swap(options: Options, player: Player, card: Card, meld: Meld) -> Verdict:
    return _on_a_meld(_state(options, player, (card,), (meld,)), Swap(1, card, 1))


def may_close(options: Options, player: Player, hand: Cards, melds: tuple[Meld, ...]) -> Verdict:
    """In this turn, by any moves, with these melds on the table. Raises `TooLarge`."""
    state = _state(options, player, hand, melds)
    view, table = view_of(state, 1), state.table
    if table.must_keep(1) > 1:
        return Verdict(False, (fact("d-c-held-back", Rule.NO_CLOSE),), 1)
    if not player.has_laid and not can_lay(view):
        needs, rules = table.contract.parts, (Rule.CLOSE, Rule.CONTRACT)
        return Verdict(False, (fact("d-c-no-contract", *rules, cards=Row(hand), needs=needs),), 1)
    turn = best_turn(view, _MOST_NODES)
    steps: list[Fact] = []
    for move in turn.line[:-1]:
        steps += _step(state, move)
        state = flow.after(state, move)
    if turn.least:
        left = fact("d-c-too-many-left", Rule.CLOSE, cards=view_of(state, 1).hand)
        limits = [Rule.MORE_MELDS] * (not options.plays(Rule.MORE_MELDS))
        return Verdict(False, (left, *(fact("d-c-no-more-melds", rule) for rule in limits)), 1)
    closing = view_of(state, 1).verdict(turn.line[-1])
    bonus = [options.wording(Rule.CLOSE_BONUS)] if options.plays(Rule.CLOSE_BONUS) else []
    return replace(closing, facts=(*steps, *closing.facts, *bonus))


def _step(state: State, move: Move) -> Iterator[Fact]:
    rules = view_of(state, 1).verdict(move).rules[:1]
    match move:
        case Lay(melds=melds):
            yield fact("d-c-step-lay", *rules, melds=tuple(Row(meld.cards) for meld in melds))
        case Add(card=card, meld=number) | Swap(card=card, meld=number):
            message = "d-c-step-add" if isinstance(move, Add) else "d-c-step-swap"
            yield fact(message, *rules, card=card, cards=Row(state.table.melds[number - 1].cards))


def who_gets(
    options: Options, players: int, thrower: int, wanting: Collection[int], laid: Collection[int]
) -> tuple[int, Facts]:
    """The seat that gets the discard, or 0, and why. Which card it is makes no difference."""
    seats = {"wanted": " ".join(map(str, wanting)), "laid": " ".join(map(str, laid))}
    keys = {"players": players, "thrower": thrower, "card": str(DECK[0]), **seats}
    question = rounds.who_gets(Fields(keys), options)
    taker, told = int(question.right[0]), []
    for item in question.reasons:
        is_a_pass = item.message in ("c-passed", "c-passed-down")
        if not is_a_pass or dict(item.details)["seat"] in tuple(map(Who, wanting)):
            told.append(_with(item, card=fact("d-c-the-card")))
    if any(item.message in ("c-claimed", "c-claimed-back") for item in told):
        told += [fact("d-c-in-order", Rule.CLAIM)] * (len(wanting) > 1)
        told.append(fact("d-c-penalty", Rule.PENALTY, seat=Who(taker)))
        told += [fact("d-c-next-turn", Rule.NO_CLOSE)] * options.plays(Rule.NO_CLOSE)
    return taker, tuple(told)


def closers_score(options: Options, at_once: bool) -> int:
    state = _state(options, Player(), ())
    return scoring.score(replace(state.table, laid_this_turn=at_once), state.hands, 1).scores[0]


def could_cost(options: Options, points: int) -> bool:
    """Whether any cards add up to so many points."""
    values = {value(card, options) for card in pack(options)}
    return min(values) <= points <= total_value(pack(options), options) and not points % gcd(
        *values
    )


def rules_broken(options: Options, mishap: str) -> Facts:
    """Each as this table plays it. The judge names those that a move broke."""
    state = _state(options, Player(), DECK[:2])
    waiting = replace(state, table=replace(state.table, stage=Stage.GET, turn=2, to_move=2))
    moves = {"early-draw": Draw(1), "early-claim": Claim(1), "early-play": Discard(1, DECK[0])}
    if mishap in moves:
        return tuple(map(options.wording, view_of(waiting, 1).verdict(moves[mishap]).rules))
    no_moves = {
        "wrong-count": [Rule.ROUNDS],
        "wrong-dealer": [Rule.DEAL],
        "wrong-pack": [Rule.PACK],
        "stock-seen": [Rule.DEAL],
        "hand-seen": [],
    }
    return tuple(map(options.wording, no_moves[mishap]))
