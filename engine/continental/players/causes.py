"""The events that set two moves apart, and the words for them.

A line is a move with the rest of its turn, as far as that is known before the next card is seen.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from engine.cards import DECK, JOKER, RANKS, SUITS, Cards, without
from engine.comparing import Cause, Event
from engine.continental.clauses import supposing
from engine.continental.moves import Claim, Discard, Draw, Lay, Swap, Take
from engine.continental.pack import by_rank
from engine.continental.players import club
from engine.continental.proving import useful_cards
from engine.continental.view import View
from engine.facts import Detail, Fact, Facts, Who, fact
from engine.moves import Move

NOT_DOWN, DOWN_SOON, OUT_SOON = "why-c-not-down", "why-c-down-soon", "why-c-out-soon"
CLOSES, CLOSES_NOW, TOO_LATE = "why-c-closes", "why-c-closes-now", "why-c-too-late"
FEEDS, LEFT_WITH = "why-c-feeds", "why-c-left-with"

_WEIGHTS = {
    NOT_DOWN: 40,
    DOWN_SOON: 20,
    CLOSES: 20,
    OUT_SOON: 18,
    CLOSES_NOW: 60,
    TOO_LATE: 30,
    FEEDS: 8,
}
"""In points, roughly."""
_ALIKE = 3
"""Points."""
_MOST_NAMED = 4
_SETBACKS = ("why-c-wasted", "why-c-no-use", "why-c-nearer")

Line = Sequence[Move]


def _hand_after(view: View, line: Line) -> Cards:
    """Without any card still to come from the stock."""
    hand = view.hand
    for move in line:
        gained = view.table.pile[-1:] if isinstance(move, Take | Claim) else ()
        hand = without((*hand, *gained, *(JOKER,) * isinstance(move, Swap)), move.cards)
    return hand


def _kept_only_by(view: View, one: Line, other: Line) -> Cards:
    return without(_hand_after(view, one), _hand_after(view, other))


def weight(view: View, event: Event, better: Line, worse: Line) -> float:
    if event.kind == FEEDS and not all(isinstance(line[-1], Discard) for line in (better, worse)):
        return 0
    if event.kind != LEFT_WITH:
        return _WEIGHTS[event.kind]
    if event.about not in _kept_only_by(view, worse, better):
        return 0
    # The card that is kept in its place may be left in the hand just as well.
    instead = max(map(view.table.value, _kept_only_by(view, better, worse)), default=0)
    return max(0, view.table.value(event.about) - instead)


def what(view: View, event: Event) -> Fact:
    if event.kind == LEFT_WITH:
        return fact(event.kind, card=event.about, points=view.table.value(event.about))
    return fact(event.kind)


def how(view: View, cause: Cause, worse: Line) -> Facts:
    """What the opponent who gains by a discard wants with it."""
    if not isinstance(cause.way, int) or not isinstance(last := worse[-1], Discard):
        return ()
    table, seat, card = view.table, cause.way + 1, last.card
    if table.has_laid(seat) and useful_cards.goes_on_table(table, card):
        return (fact("why-c-can-use", seat=Who(seat), card=card),)
    if picked := useful_cards.collected(table, seat, card):
        return (fact("why-c-collects", seat=Who(seat), card=card, picked=picked),)
    return ()


def difference(view: View, better: Line, worse: Line) -> Facts:
    return tuple(islice(_of_the_hands(view, better, worse), 1))


def why_alike(view: View, one: Line, other: Line, scores: tuple[float, float]) -> Facts:
    """`scores` are the mover's own, on average."""
    table, told = view.table, []
    if not table.has_laid(view.seat) and len(one) == len(other) == 1 and one[0].cards:
        near, far = (
            useful_cards.cards_short(_hand_after(view, line), table.contract, table.options)
            for line in (one, other)
        )
        told += [fact("why-c-as-near", short=near)] if near == far > 0 else []
    if abs(scores[0] - scores[1]) <= _ALIKE:
        told.append(fact("why-c-either-way", points=round(sum(scores) / len(scores))))
    return tuple(told)


def sets_back(view: View, better: Line, worse: Line) -> bool:
    """Whether the worse line plainly loses ground, which a sample may be too small to show."""
    return any(told.message in _SETBACKS for told in difference(view, better, worse))


def _of_the_hands(view: View, better: Line, worse: Line) -> Iterator[Fact]:
    """What the better line does for the hand, the plainest thing first."""
    table, (good, bad) = view.table, (_hand_after(view, line) for line in (better, worse))
    lays, waits = (any(isinstance(move, Lay) for move in line) for line in (better, worse))
    kept = _kept_only_by(view, better, worse)
    if isinstance(worse[0], Take) and sorted(bad) == sorted(view.hand):
        yield fact("why-c-wasted", card=table.pile[-1])
    if isinstance(worse[0], Take) and not club.helps(view):
        yield fact("why-c-no-use", card=table.pile[-1])
    if not (table.has_laid(view.seat) or lays or waits):
        near, far = (
            useful_cards.cards_short(hand, table.contract, table.options) for hand in (good, bad)
        )
        # Of twins, it would be puzzling to speak of having one or not.
        kept = tuple(card for card in kept if card not in bad)
        if near < far and kept:
            yield fact("why-c-nearer", card=kept[0], near=near, far=far)
        if near == far and kept and (outs := without(_outs(view, good), _outs(view, bad))):
            yield fact("why-c-outs", card=kept[0], outs=_some_of(outs))
        if isinstance(better[0], Draw | Claim) and (outs := _outs(view, good)):
            yield fact("why-c-fresh-card", outs=_some_of(outs))
    elif table.has_laid(view.seat) or lays:
        if isinstance(worse[0], Claim):
            yield fact("why-c-two-more")
        if 0 < len(good) < len(bad) and not isinstance(worse[0], Draw):
            move = supposing(view, worse[0])
            yield fact("why-c-fewer", move=move, fewer=len(good), more=len(bad))
        for card in kept:
            if number := useful_cards.meld_taking(table, card):
                yield fact("why-c-fits", card=card, meld=number)
            aim = useful_cards.aim_of(replace(table, owners=(view.seat,)), view.seat)
            if mates := useful_cards.mates(card, without(good, (card,)), aim):
                yield fact("why-c-mates", card=card, mates=mates)
        if isinstance(better[0], Draw):
            yield fact("why-c-fresh-fit")
    if isinstance(worse[0], Claim):
        yield fact("why-c-two-more")


def _outs(view: View, hand: Cards) -> Cards:
    """The natural cards that would bring this hand nearer the contract."""
    seen = replace(view, hand=hand)
    return by_rank(card for card in DECK if useful_cards.brings_nearer(seen, card))


def _some_of(cards: Cards) -> tuple[Detail, ...]:
    """A rank stands for its four suits."""
    whole = [rank for rank in RANKS if sum(card.rank is rank for card in cards) == len(SUITS)]
    named: tuple[Detail, ...] = (
        *(fact("why-c-any-of-rank", rank=rank) for rank in whole),
        *(card for card in cards if card.rank not in whole),
    )
    return (
        named
        if len(named) <= _MOST_NAMED
        else (*named[: _MOST_NAMED - 1], fact("why-c-some-others"))
    )


def in_the_end(view: View, worse: Move, own: float, others: float) -> Facts:
    """By how much the worse move raises the mover's score, and lowers the others'."""
    points = round(own + others)
    if points < 1:
        return ()
    message = "why-c-own-score" if own >= others else "why-c-others-scores"
    return (fact(message, move=supposing(view, worse), points=points),)
