"""What speaks for a move, in sentences that are true of the position and never argue against it."""

from dataclasses import replace

from engine.cards import JOKER, Card, Cards, without
from engine.continental import flow
from engine.continental.melds import Kind
from engine.continental.moves import Add, Claim, Discard, Draw, Lay, Swap, Take
from engine.continental.pack import naturals
from engine.continental.players import club
from engine.continental.proving import useful_cards
from engine.continental.solver import can_lay
from engine.continental.state import Stage
from engine.continental.view import View
from engine.facts import Fact, Facts, Row, Who, fact
from engine.moves import Move, Pass

_NEARLY_OUT = 3
"""An opponent who is down with so few cards is a reason to hurry."""
_CLAIMED = 2
"""The discard and the penalty card."""


def reasons(view: View, move: Move) -> Facts:
    match move:
        case Take():
            return (_take(view, move),)
        case Draw():
            return (_draw(view),)
        case Claim():
            return _claim(view)
        case Lay() | Add() | Swap():
            closing = (fact("advice-c-then-close"),) if club.closes(view, move) else ()
            return (_shed(view, move), *closing)
        case Discard(card=card):
            return _discard(view, card)
    return (_pass(view),)


def _ends_the_round(view: View, move: Draw | Claim) -> bool:
    """Whether the stock runs out for good. Only its size matters, so any cards will do."""
    if view.stock_size >= _CLAIMED:
        return False
    state = flow.after(replace(club.imagined(view), stock=(JOKER,) * view.stock_size), move)
    while state.table.stage is Stage.OFFER:
        state = flow.after(state, Pass(state.table.to_move))
    return state.table.stage is Stage.OVER


def _about_to_close(view: View) -> int | None:
    """An opponent who may well close at their next turn."""
    sizes, table = view.hand_sizes, view.table
    free = (
        s for s in useful_cards.opponents(view) if table.has_laid(s) and not table.is_held_back(s)
    )
    rival = min(free, key=lambda seat: sizes[seat - 1], default=None)
    return rival if rival and sizes[rival - 1] <= _NEARLY_OUT else None


def _when(view: View, claiming: bool) -> Fact:
    """How soon the top discard could go on the table, which a penalty card may put off."""
    table, seat = view.table, view.seat
    if claiming:
        table = replace(table, penalised=(*table.penalised, seat))
    waits = table.is_held_back(seat)
    if not table.has_laid(seat):
        return fact("advice-c-when-after-laying" if waits else "advice-c-when-laid")
    if claiming and waits:
        return fact("advice-c-when-after-next")
    return fact("advice-c-when-next" if claiming or waits else "advice-c-when-now")


def _has_room_for(view: View, card: Card, mates: Cards, claiming: bool) -> bool:
    """Whether the hand is large enough ever to lay such a meld and still discard."""
    kind = Kind.SET if mates[0].rank is card.rank else Kind.RUN
    return len(view.hand) + _CLAIMED * claiming >= kind.shortest


def _use(view: View, claiming: bool) -> Fact | None:
    """What the top discard would do for the hand."""
    table, card = view.table, view.table.pile[-1]
    short = 0 if table.has_laid(view.seat) else useful_cards.shortfall(view)
    if short == 1 and useful_cards.brings_nearer(view, card):
        return fact("advice-c-use-completes", needs=table.contract.parts)
    if card == JOKER:
        return fact("advice-c-use-joker")
    mates = useful_cards.mates(card, view.hand, useful_cards.aim_of(table, view.seat))
    if useful_cards.brings_nearer(view, card):
        if mates and mates != (card,):
            return fact("advice-c-use-nearer", mates=mates, short=short - 1)
        return fact("advice-c-use-starts", short=short - 1)
    if number := useful_cards.meld_giving_joker(table, card):
        return fact("advice-c-use-wins", meld=number, when=_when(view, claiming))
    if number := useful_cards.meld_taking(table, card):
        return fact("advice-c-use-fits", meld=number, when=_when(view, claiming))
    if further := useful_cards.further_meld(view, card):
        return fact("advice-c-use-further", mates=further, when=_when(view, claiming))
    if not mates or not _has_room_for(view, card, mates, claiming):
        return None
    return (
        fact("advice-c-use-twin") if mates == (card,) else fact("advice-c-use-mates", mates=mates)
    )


def _take(view: View, move: Take) -> Fact:
    card = view.table.pile[-1]
    if club.closes(view, move):
        return fact("advice-c-take-closes", card=card)
    if use := _use(view, claiming=False):
        return fact("advice-c-take", card=card, use=use)
    thrown = club.discard(club.seen_after(view, move))
    if view.table.value(thrown) > view.table.value(card):
        saved = view.table.value(thrown) - view.table.value(card)
        return fact("advice-c-take-cheap", card=card, thrown=thrown, saved=saved)
    return fact("advice-c-take-plain", card=card)


def _draw(view: View) -> Fact:
    table, card = view.table, view.table.pile[-1]
    if _ends_the_round(view, Draw(view.seat)):
        return fact("advice-c-draw-ends")
    if club.must_draw(view):
        return fact("advice-c-draw-at-last", turns=table.takes_running)
    if club.helps(view) or useful_cards.goes_on_table(table, card):
        return fact("advice-c-draw-plain")
    if table.has_laid(view.seat):
        return fact("advice-c-draw-no-fit", card=card)
    if short := useful_cards.shortfall(view):
        return fact("advice-c-draw-no-nearer", card=card, short=short)
    return fact("advice-c-draw-ready", card=card)


def _claim(view: View) -> Facts:
    table, card = view.table, view.table.pile[-1]
    if _ends_the_round(view, Claim(view.seat)):
        return (fact("advice-c-claim-ends", card=card),)
    if not (use := _use(view, claiming=True)):
        return (fact("advice-c-claim-plain", card=card),)
    size = fact("advice-c-penalty-size", size=len(view.hand) + _CLAIMED)
    return fact("advice-c-claim", card=card, use=use), (
        size if table.melds else fact("advice-c-penalty-early")
    )


def _pass(view: View) -> Fact:
    table, card, size = view.table, view.table.pile[-1], len(view.hand) + _CLAIMED
    if _ends_the_round(view, Claim(view.seat)):
        return fact("advice-c-pass-ends", card=card)
    if table.has_laid(view.seat):
        return fact("advice-c-pass-down", card=card)
    if not (short := useful_cards.shortfall(view)):
        return fact("advice-c-pass-ready", card=card)
    if not useful_cards.brings_nearer(view, card):
        return fact("advice-c-pass-no-nearer", card=card)
    if rival := _about_to_close(view):
        left = view.hand_sizes[rival - 1]
        return fact("advice-c-pass-late", card=card, seat=Who(rival), left=left)
    if short > 1:
        return fact("advice-c-pass-far", card=card, short=short - 1, size=size)
    return fact("advice-c-pass-plain", card=card, size=size)


def _shed(view: View, move: Lay | Add | Swap) -> Fact:
    points = view.table.total_value(move.cards)
    if isinstance(move, Lay):
        melds = tuple(Row(meld.cards) for meld in move.melds)
        laid = view.table.has_laid(view.seat)
        return fact("advice-c-lay-more" if laid else "advice-c-lay", melds=melds, points=points)
    if isinstance(move, Add):
        return fact("advice-c-add", card=move.card, meld=move.meld, points=points)
    return fact("advice-c-swap", card=move.card, meld=move.meld)


def _discard(view: View, card: Card) -> Facts:
    if len(view.hand) == 1:
        return (fact("advice-c-close", card=card),)
    if not view.table.has_laid(view.seat) and can_lay(view) and useful_cards.is_spare(view, card):
        return fact("advice-c-hold-back"), _throw(view, card)
    kept = _safer_than_another(view, card) or _dearer_kept(view, card)
    return (_throw(view, card), kept) if kept else (_throw(view, card),)


def _throw(view: View, card: Card) -> Fact:
    table, points, others = view.table, view.table.value(card), without(view.hand, (card,))
    plain = fact("advice-c-throw-plain", card=card, points=points)
    if card == JOKER:
        return plain
    if table.has_laid(view.seat):
        if useful_cards.goes_on_table(table, card):
            return plain
        if points >= max(map(table.value, others)):
            return fact("advice-c-throw-dearest", card=card, points=points)
        return fact("advice-c-throw-no-fit", card=card, points=points)
    if not useful_cards.is_spare(view, card):
        rival = _about_to_close(view)
        if not rival or points < max(map(table.value, naturals(view.hand))):
            return plain
        left = view.hand_sizes[rival - 1]
        return fact("advice-c-throw-late", card=card, points=points, seat=Who(rival), left=left)
    if card in others and not table.contract.sets:
        return fact("advice-c-throw-twin", card=card)
    if any(
        table.value(other) > points and useful_cards.is_spare(view, other)
        for other in naturals(others)
    ):
        return fact("advice-c-throw-cheap", card=card)
    if useful_cards.mates(card, others, table.contract):
        return fact("advice-c-throw-spare", card=card, points=points)
    parts, jokers = table.contract.parts, others.count(JOKER)
    return fact("advice-c-throw-lone", card=card, points=points, needs=parts, jokers=jokers)


def _safer_than_another(view: View, card: Card) -> Fact | None:
    """Why a card that is as useless, and counts as much, is kept from the other players."""
    table = view.table
    if _gift(view, card):
        return None

    def bonds(held: Card) -> int:
        return useful_cards.bonds(
            held, without(view.hand, (held,)), useful_cards.aim_of(table, view.seat)
        )

    for other in club.discards(view):
        gift = (
            table.value(other) >= table.value(card)
            and bonds(other) <= bonds(card)
            and _gift(view, other)
        )
        if gift and (table.has_laid(view.seat) or useful_cards.is_spare(view, other)):
            return gift
    return None


def _dearer_kept(view: View, card: Card) -> Fact | None:
    """Once down, a learner expects the dearest card to go."""
    table, rest = view.table, without(view.hand, (card,))
    dearest = max(naturals(rest), key=table.value, default=card)
    if not table.has_laid(view.seat) or table.value(dearest) <= table.value(card):
        return None
    if number := useful_cards.meld_taking(table, dearest):
        return fact("advice-c-keep-to-add", card=dearest, meld=number)
    for kind, aim in useful_cards.FURTHER_MELDS:
        mates = useful_cards.mates(dearest, without(rest, (dearest,)), aim)
        if table.options.more_melds and len(mates) == kind.shortest - 2 < len(rest) - 1:
            return fact("advice-c-keep-for-meld", cards=tuple(sorted((dearest, *mates))))
    return None


def _gift(view: View, card: Card) -> Fact | None:
    table = view.table
    for seat in useful_cards.opponents(view):
        if table.has_laid(seat) and (number := useful_cards.meld_taking(table, card)):
            return fact("advice-c-keep-fits", card=card, seat=Who(seat), meld=number)
        if picked := useful_cards.collected(table, seat, card):
            return fact("advice-c-keep-wanted", card=card, seat=Who(seat), picked=picked)
    return None
