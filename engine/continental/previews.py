"""What a legal, canonical move would do, as far as the mover can tell."""

from collections.abc import Iterator

from engine.cards import JOKER
from engine.continental.knowledge import Knowledge
from engine.continental.melds import Kind, Meld
from engine.continental.moves import Add, Claim, Discard, Draw, Lay, Swap, Take
from engine.continental.rule_ids import Rule
from engine.continental.state import Table
from engine.facts import Fact, Facts, Row, fact
from engine.moves import Move


def preview(view: Knowledge, move: Move) -> Facts:
    table = view.table
    match move:
        case Take():
            return (fact("c-may-take", Rule.TAKE, card=table.pile[-1]),)
        case Draw():
            return (fact("c-may-draw", Rule.DRAW, Rule.CLAIM, card=table.pile[-1]),)
        case Claim():
            rules = (*claim_rules(table, move.seat), Rule.PENALTY)
            claim = fact("c-may-claim", *rules, card=table.pile[-1], size=len(view.hand) + 2)
            is_down = table.has_laid(move.seat)
            limit = fact("c-may-not-add" if is_down else "c-may-not-close", Rule.NO_CLOSE)
            return (claim, limit) if table.options.penalty_turn == "no-close" else (claim,)
        case Lay(seat, melds):
            rule = Rule.MORE_MELDS if table.has_laid(seat) else Rule.CONTRACT
            laid = fact("c-may-lay", rule, points=table.total_value(move.cards))
            return (laid, *(line for meld in melds for line in describe_meld(meld)))
        case Add(card=card, meld=number):
            return (fact("c-may-add", Rule.ADD, card=card, meld=number), *_joker_added(table, move))
        case Swap(card=card, meld=number):
            return (fact("c-may-swap", Rule.SWAP, card=card, meld=number),)
        case Discard(card=card) if len(view.hand) == 1:
            return (fact("c-may-close", Rule.CLOSE, card=card),)
        case Discard(card=card):
            return (fact("c-may-discard", Rule.DISCARD, card=card, points=table.value(card)),)
    return (fact("c-may-pass", Rule.CLAIM, card=table.pile[-1]),)


def claim_rules(table: Table, seat: int) -> tuple[Rule, ...]:
    return (Rule.CLAIM, Rule.CLAIM_OWN) if seat == table.thrower else (Rule.CLAIM,)


def _joker_added(table: Table, move: Add) -> Facts:
    meld = table.melds[move.meld - 1].extended(move.card, move.low)
    return tuple(jokers_of(meld)) if meld and move.card == JOKER else ()


def describe_meld(meld: Meld) -> Iterator[Fact]:
    row = Row(meld.cards)
    if meld.kind is Kind.SET:
        yield fact("c-is-set", Rule.SET, cards=row, rank=meld.above.rank)
    elif meld.goes_round_the_ace:
        yield fact("c-is-run-round", Rule.RUN, Rule.WRAP, cards=row, suit=meld.above.suit)
    else:
        yield fact("c-is-run", Rule.RUN, Rule.ORDER, cards=row, suit=meld.above.suit)
    yield from jokers_of(meld)


def jokers_of(meld: Meld) -> Iterator[Fact]:
    if not (places := meld.joker_places):
        return
    if meld.kind is Kind.SET:
        yield fact("c-joker-in-set", Rule.JOKER, jokers=len(places), rank=meld.above.rank)
    else:
        yield fact("c-joker-in-run", Rule.JOKER, cards=tuple(map(meld.card_at, places)))
