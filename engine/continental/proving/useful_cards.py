"""What a card is good for: in a hand, on the table, or to another player."""

from functools import lru_cache
from itertools import count

from engine.cards import JOKER, RANKS, Card, Cards, without
from engine.continental.contracts import Contract
from engine.continental.meld_search import RUNS_FROM, within
from engine.continental.melds import Kind
from engine.continental.options import Options
from engine.continental.pack import shifted
from engine.continental.state import Table
from engine.continental.table_melds import gives_up_jokers, takes
from engine.continental.view import View
from engine.seats import seats_from

_REACH = Kind.RUN.shortest - 1
_WINDOWS = {
    card: [RUNS_FROM[shifted(card, -back)][: _REACH + 1] for back in range(_REACH + 1)]
    for card in RUNS_FROM
}
_BOND_IN_RUN = {1: 3, 2: 3, 3: 1}
_ANY_MELD = Contract(sets=1, runs=1)
FURTHER_MELDS = ((Kind.RUN, Contract(sets=0, runs=1)), (Kind.SET, Contract(sets=1, runs=0)))


@lru_cache(maxsize=256)
def cards_short(hand: Cards, contract: Contract, options: Options) -> int:
    return next(more for more in count() if within(hand, contract.kinds, options, more))


def shortfall(view: View) -> int:
    """How many more cards the contract needs."""
    return cards_short(view.hand, view.table.contract, view.table.options)


def brings_nearer(view: View, card: Card) -> bool:
    table = view.table
    short = 0 if table.has_laid(view.seat) else shortfall(view)
    return short > 0 and within((*view.hand, card), table.contract.kinds, table.options, short - 1)


def is_spare(view: View, card: Card) -> bool:
    """Whether the contract is as near without this card of the hand."""
    table, rest = view.table, without(view.hand, (card,))
    return within(rest, table.contract.kinds, table.options, shortfall(view))


def bond(card: Card, other: Card, aim: Contract) -> int:
    """How well two cards go together toward such melds, from 0 to 3."""
    if JOKER in (card, other):
        return 0
    if card.rank is other.rank:
        return 2 if aim.sets else 0
    if not aim.runs or card.suit is not other.suit:
        return 0
    apart = abs(card.rank - other.rank)
    return _BOND_IN_RUN.get(min(apart, len(RANKS) - apart), 0)


def bonds(card: Card, others: Cards, aim: Contract) -> int:
    """With a whole hand. A twin has the card's place in any run already."""
    if card in others:
        aim = aim._replace(runs=0)
    return sum(bond(card, other, aim) for other in dict.fromkeys(others))


def mates(card: Card, others: Cards, aim: Contract) -> Cards:
    """The most of `others` that could share one shortest meld with the card."""
    if card == JOKER:
        return ()
    groups: list[Cards] = [()]
    if aim.sets:
        groups.append(tuple(c for c in others if c.rank is card.rank)[: Kind.SET.shortest - 1])
    if aim.runs:
        groups += [tuple(c for c in run if c != card and c in others) for run in _WINDOWS[card]]
    return max(groups, key=len)


def aim_of(table: Table, seat: int) -> Contract:
    """The kinds of meld that a seat has a use for."""
    if not table.has_laid(seat):
        return table.contract
    return _ANY_MELD if table.options.more_melds else Contract(0, 0)


def meld_taking(table: Table, card: Card) -> int | None:
    """The number of the first meld that the card can be added to."""
    for number, meld in enumerate(table.melds, 1):
        if takes(meld, card, table.options):
            return number
    return None


def meld_giving_joker(table: Table, card: Card) -> int | None:
    for number, meld in enumerate(table.melds, 1):
        if gives_up_jokers(meld.kind, table.options) and meld.swapped(card):
            return number
    return None


def goes_on_table(table: Table, card: Card) -> bool:
    return bool(meld_taking(table, card) or meld_giving_joker(table, card))


def further_meld(view: View, card: Card) -> Cards:
    """The cards that would make a further meld with one that is not in the hand yet."""
    if view.table.has_laid(view.seat) and view.table.options.more_melds:
        for kind, aim in FURTHER_MELDS:
            found = mates(card, view.hand, aim)
            if len(found) == kind.shortest - 1 and len(view.hand) > len(found):
                return found
    return ()


def opponents(view: View) -> tuple[int, ...]:
    """In playing order."""
    return seats_from(view.seat, view.table.players)[1:]


def collected(table: Table, seat: int, card: Card) -> Cards:
    """What a seat that is not down has picked up and holds, that goes well with the card."""
    holds = () if table.has_laid(seat) else table.habits[seat - 1].holds
    return tuple(held for held in holds if bond(card, held, table.contract) > 1)
