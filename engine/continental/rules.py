"""The judge: whether a move is legal, from the mover's own view."""

from collections.abc import Iterator
from itertools import islice, product

from engine.cards import Card, Cards, without
from engine.continental import meld_search
from engine.continental.contracts import Contract
from engine.continental.knowledge import Knowledge
from engine.continental.melds import (
    LONGEST_RUN,
    Kind,
    Meld,
    arranged,
    flaw,
    over_the_limit,
    readings,
)
from engine.continental.moves import Add, Claim, Discard, Draw, Lay, Swap, Take
from engine.continental.rule_ids import Rule
from engine.continental.state import Stage, Table
from engine.continental.table_melds import gives_up_jokers, has_room
from engine.facts import Fact, Row, Who, fact
from engine.moves import Move, Pass

_MOST_SORTED_OUT = 14
ALLOWED: dict[Stage, tuple[type[Move], ...]] = {
    Stage.GET: (Take, Draw),
    Stage.OFFER: (Claim, Pass),
    Stage.PLAY: (Discard, Add, Swap, Lay),
    Stage.OVER: (),
}


def has_two_ends(meld: Meld) -> bool:
    """Whether a joker would stand for different cards at the two ends."""
    return meld.kind is Kind.RUN and len(meld.cards) < LONGEST_RUN - 1


def lays(view: Knowledge) -> Iterator[Lay]:
    seat, table = view.seat, view.table
    if table.to_move != seat or table.stage is not Stage.PLAY or _may_lay(table, seat):
        return
    keep = table.must_keep(seat)
    if table.has_laid(seat):
        found = meld_search.further(view.hand, keep, table.options)
    else:
        found = meld_search.contracts(view.hand, table.contract.kinds, keep, table.options)
    for melds in found:
        yield Lay(seat, melds)


def lay_of(view: Knowledge, groups: list[Cards]) -> Lay:
    """The lay that a player means by groups of cards. Unfinished groups may stay behind."""
    meant = [readings(group) for group in groups]
    sound = [[meld for meld in melds if not flaw(meld, view.table.options)] for melds in meant]
    for melds in product(*filter(None, sound)):
        if melds and not refusal(view, lay := Lay(view.seat, melds)):
            return lay
    return _only_way(view, groups) or Lay(view.seat, tuple(melds[0] for melds in meant))


def _only_way(view: Knowledge, groups: list[Cards]) -> Lay | None:
    """Cards picked all together need no grouping if they make the contract in just one way."""
    cards, table = tuple(card for group in groups for card in group), view.table
    if table.has_laid(view.seat) or len(cards) > _MOST_SORTED_OUT:
        return None
    found = meld_search.contracts(cards, table.contract.kinds, 0, table.options)
    lays = (Lay(view.seat, melds) for melds in found)
    ways = list(islice((lay for lay in lays if len(lay.cards) == len(cards)), 2))
    return ways[0] if len(ways) == 1 else None


def canonical(table: Table, move: Move) -> Move:
    match move:
        case Lay(seat, melds):
            return Lay(seat, tuple(map(arranged, melds)))
        case Add(seat, card, number, low=True):
            meld = table.melds[number - 1]
            return Add(seat, card, number, meld.extended(card, True) != meld.extended(card, False))
    return move


def refusal(view: Knowledge, move: Move) -> Fact | None:
    table, seat = view.table, move.seat
    if seat != table.to_move or not isinstance(move, ALLOWED[table.stage]):
        return _out_of_place(table, move)
    match move:
        case Claim() if not table.may_claim(seat):
            return fact("c-no-claim-down", Rule.CLAIM_DOWN, seat=Who(seat))
        case Discard():
            return _holds(view, move.card)
        case Add():
            unable = _holds(view, move.card) or _may_touch(table, move)
            return unable or _fits(table, move) or _keeps_enough(view, move)
        case Swap():
            return _holds(view, move.card) or _may_touch(table, move) or _wins_joker(table, move)
        case Lay() if missing := without(move.cards, view.hand):
            return _not_held(view, missing)
        case Lay():
            return _may_lay(table, seat) or _sound_lay(table, move) or _keeps_enough(view, move)
    return None


def _holds(view: Knowledge, card: Card) -> Fact | None:
    return None if card in view.hand else _not_held(view, (card,))


def _not_held(view: Knowledge, missing: Cards) -> Fact:
    card, seat = missing[0], Who(view.seat)
    if held := view.hand.count(card):
        return fact("c-no-copies", Rule.TURN, seat=seat, card=card, held=held)
    absent = tuple(dict.fromkeys(card for card in missing if card not in view.hand))
    return fact("no-card-held", Rule.TURN, seat=seat, cards=absent)


def _held_back(table: Table, seat: int) -> Fact | None:
    if table.is_held_back(seat):
        return fact("c-no-after-penalty", Rule.NO_CLOSE, seat=Who(seat))
    return None


def _may_lay(table: Table, seat: int) -> Fact | None:
    if not table.has_laid(seat):
        return None
    if not table.options.more_melds:
        return fact("c-no-more-melds", Rule.MORE_MELDS, seat=Who(seat))
    return _held_back(table, seat)


def _sound_lay(table: Table, move: Lay) -> Fact | None:
    if not move.melds:
        return fact("c-no-melds", Rule.MORE_MELDS if table.has_laid(move.seat) else Rule.CONTRACT)
    for meld in move.melds:
        if wrong := flaw(meld, table.options):
            return wrong
    needed, offered = table.contract, Contract.of(move.melds)
    if table.has_laid(move.seat) or offered == needed:
        return None
    number, needs = table.round, needed.parts
    if lacks := needed.beyond(offered).parts:
        return fact("c-no-contract-lacks", Rule.CONTRACT, round=number, needs=needs, lacks=lacks)
    extra = offered.beyond(needed).parts
    return fact("c-no-contract-extra", Rule.CONTRACT, round=number, needs=needs, extra=extra)


def _keeps_enough(view: Knowledge, move: Move) -> Fact | None:
    left = len(view.hand) - len(move.cards)
    if left >= view.table.must_keep(view.seat):
        return None
    seat = Who(view.seat)
    if view.table.is_held_back(view.seat):
        return fact("c-no-keep-two", Rule.KEEP_ONE, Rule.NO_CLOSE, seat=seat, left=left)
    return fact("c-no-keep-one", Rule.KEEP_ONE, seat=seat, cards=Row(move.cards))


def _may_touch(table: Table, move: Add | Swap) -> Fact | None:
    rule, seat = Rule.ADD if isinstance(move, Add) else Rule.SWAP, move.seat
    if not table.has_laid(seat):
        needs = table.contract.parts
        return fact("c-no-not-down", rule, seat=Who(seat), card=move.card, needs=needs)
    if not 1 <= move.meld <= len(table.melds):
        return fact("c-no-such-meld", rule, meld=move.meld, melds=len(table.melds))
    return _held_back(table, seat)


def _fits(table: Table, move: Add) -> Fact | None:
    number, card, meld = move.meld, move.card, table.melds[move.meld - 1]
    rules = (Rule.ADD, meld.kind.rule)
    if not has_room(meld, table.options):
        most = meld.kind.longest(table.options)
        return fact("c-no-meld-full", *rules, meld=number, kind=meld.kind.noun, most=most)
    if longer := meld.extended(card, move.low):
        return over_the_limit(longer, table.options)
    if meld.kind is Kind.SET:
        return fact("c-no-add-set", *rules, card=card, meld=number, rank=meld.above.rank)
    if card == meld.above:
        return fact("c-no-add-end", *rules, card=card, meld=number, below=meld.below)
    ends = tuple(dict.fromkeys((meld.below, meld.above)))
    return fact("c-no-add-run", *rules, card=card, meld=number, cards=Row(meld.cards), ends=ends)


def _wins_joker(table: Table, move: Swap) -> Fact | None:
    number, card, meld = move.meld, move.card, table.melds[move.meld - 1]
    if not gives_up_jokers(meld.kind, table.options):
        if gives_up_jokers(Kind.RUN, table.options):
            return fact("c-no-swap-from-set", Rule.SWAP, meld=number)
        return fact("c-no-swap-here", Rule.SWAP)
    if not meld.joker_places:
        return fact("c-no-swap-no-joker", Rule.SWAP, meld=number, cards=Row(meld.cards))
    if meld.swapped(card):
        return None
    if meld.kind is Kind.SET:
        return fact("c-no-swap-set", Rule.SWAP, card=card, meld=number, rank=meld.above.rank)
    wanted = tuple(map(meld.card_at, meld.joker_places))
    return fact("c-no-swap-run", Rule.SWAP, card=card, meld=number, wanted=wanted)


def waiting_for(table: Table) -> Fact:
    """Whose move it is, and of what kind."""
    seat = Who(table.to_move)
    match table.stage:
        case Stage.GET:
            return fact("c-wait-get", seat=seat, card=table.pile[-1])
        case Stage.OFFER if not table.may_claim(table.to_move):
            return fact("c-wait-offer-down", seat=seat, card=table.pile[-1])
        case Stage.OFFER:
            return fact("c-wait-offer", seat=seat, card=table.pile[-1])
        case Stage.PLAY:
            return fact("c-wait-play", seat=seat)
        case Stage.OVER:
            return fact("c-wait-over")


def _out_of_place(table: Table, move: Move) -> Fact:
    """A move by the wrong seat or at the wrong stage, explained as the move that it is."""
    if not 1 <= move.seat <= table.players:
        return fact("no-such-seat", Rule.TURN, Rule.PLAYERS, seat=move.seat, players=table.players)
    seat, now, turn = Who(move.seat), waiting_for(table), Who(table.turn)
    match move:
        case _ if table.stage is Stage.OVER:
            pass
        case Claim() if move.seat == table.turn:
            return fact("c-no-claim-own-turn", Rule.CLAIM, Rule.TURN, seat=seat, now=now)
        case Claim() if table.stage is Stage.GET:
            return fact("c-no-claim-early", Rule.CLAIM, Rule.TURN, turn=turn, card=table.pile[-1])
        case Claim() if table.stage is Stage.OFFER:
            return fact("c-no-claim-order", Rule.CLAIM, Rule.TURN, now=now)
        case Claim():
            return fact("c-no-claim-late", Rule.CLAIM, Rule.TURN, now=now)
        case _ if move.seat != table.to_move:
            return fact("no-turn", Rule.TURN, seat=seat, now=now)
        case Take() | Draw() if table.stage is Stage.PLAY:
            return fact("c-no-second-card", Rule.TURN, seat=seat, now=now)
        case Lay() | Add() | Swap() | Discard() if table.stage is Stage.GET:
            return fact("c-no-card-yet", Rule.TURN, now=now)
    return fact("no-such-move-now", Rule.TURN, now=now)
