"""What a move brought about."""

from collections.abc import Iterator

from engine.cards import JOKER
from engine.continental.moves import Add, Claim, Discard, Draw, Lay, Swap, Take
from engine.continental.previews import claim_rules, describe_meld, jokers_of
from engine.continental.rule_ids import Rule
from engine.continental.state import MOST_RESHUFFLES, Stage, State
from engine.facts import Fact, Facts, Row, Who, fact
from engine.moves import Move, Pass


def narrate(before: State, move: Move, after: State) -> Facts:
    facts = [*_the_move(before, move, after)]
    if isinstance(move, Claim | Pass):
        facts += _from_the_stock(before, move, after)
    return tuple(facts)


def _the_move(before: State, move: Move, after: State) -> Iterator[Fact]:
    table, seat = before.table, Who(move.seat)
    match move:
        case Take():
            yield fact("c-took", Rule.TAKE, seat=seat, card=table.pile[-1])
        case Draw():
            yield fact("c-left", Rule.DRAW, Rule.CLAIM, seat=seat, card=table.pile[-1])
        case Claim() if move.seat == table.thrower:
            rules = claim_rules(table, move.seat)
            yield fact("c-claimed-back", *rules, seat=seat, card=table.pile[-1])
        case Claim():
            yield fact("c-claimed", Rule.CLAIM, seat=seat, card=table.pile[-1])
        case Lay():
            yield from _laid(before, move)
        case Add(card=card, meld=number):
            meld = after.table.melds[number - 1]
            yield fact("c-added", Rule.ADD, seat=seat, card=card, meld=number, now=Row(meld.cards))
            yield from jokers_of(meld) if card == JOKER else ()
        case Swap(card=card, meld=number):
            yield fact("c-swapped", Rule.SWAP, seat=seat, card=card, meld=number)
        case Discard(card=card) if after.closing_card:
            cover = fact("c-closed-unseen", Rule.CLOSE, seat=seat)
            yield fact("c-closed", Rule.CLOSE, seat=seat, card=card).secret(move.seat, cover)
        case Discard(card=card):
            left = len(after.hands[move.seat - 1])
            yield fact("c-discarded", Rule.DISCARD, seat=seat, card=card, left=left)
        case _ if not table.may_claim(move.seat):
            yield fact("c-passed-down", Rule.CLAIM_DOWN, seat=seat, card=table.pile[-1])
        case _:
            yield fact("c-passed", Rule.CLAIM, seat=seat, card=table.pile[-1])


def _laid(before: State, move: Lay) -> Iterator[Fact]:
    table, seat = before.table, Who(move.seat)
    if table.has_laid(move.seat):
        yield fact("c-laid-more", Rule.MORE_MELDS, seat=seat, melds=len(move.melds))
    else:
        yield fact("c-laid", Rule.CONTRACT, Rule.ROUNDS, seat=seat, needs=table.contract.parts)
    for meld in move.melds:
        yield from describe_meld(meld)
    if table.is_held_back(move.seat):
        yield fact("c-keeps-the-rest", Rule.NO_CLOSE, seat=seat)


def _from_the_stock(before: State, move: Move, after: State) -> Iterator[Fact]:
    """The penalty card, then the turn's own card, with any reshuffle in its place."""
    was, now = before.table, after.table
    if now.stage is Stage.OFFER:
        return
    claimed = isinstance(move, Claim)
    for drawn, seat in enumerate([move.seat, was.turn] if claimed else [was.turn]):
        is_penalty = seat != was.turn
        if len(after.hands[seat - 1]) == len(before.hands[seat - 1]) + is_penalty:
            spent = now.reshuffles == MOST_RESHUFFLES
            yield fact("c-stock-spent" if spent else "c-stock-dry", Rule.STOCK)
            return
        if drawn == len(before.stock):
            yield fact("c-reshuffled", Rule.STOCK, time=now.reshuffles, most=MOST_RESHUFFLES)
        yield from _penalty_card(after, seat) if is_penalty else [_drawn_card(after, seat)]


def _penalty_card(state: State, seat: int) -> Iterator[Fact]:
    hand, who = state.hands[seat - 1], Who(seat)
    cover = fact("c-penalty-unseen", Rule.PENALTY, seat=who, size=len(hand))
    yield fact("c-penalty", Rule.PENALTY, seat=who, card=hand[-1], size=len(hand)).secret(
        seat, cover
    )
    if state.table.is_held_back(seat) and not state.table.result:
        yield fact("c-held-back", Rule.NO_CLOSE, seat=who)


def _drawn_card(state: State, seat: int) -> Fact:
    cover = fact("c-drew-unseen", Rule.DRAW, seat=Who(seat))
    return fact("c-drew", Rule.DRAW, seat=Who(seat), card=state.hands[seat - 1][-1]).secret(
        seat, cover
    )
