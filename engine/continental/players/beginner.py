"""The `beginner` player."""

from collections import Counter
from random import Random

from engine.cards import JOKER, Card, Cards, without
from engine.continental.meld_search import RUNS_FROM
from engine.continental.melds import Kind
from engine.continental.moves import Claim, Discard, Draw, Take
from engine.continental.pack import naturals
from engine.continental.state import Stage
from engine.continental.view import View
from engine.moves import Move, Pass

# Overlooking a discard now and then also keeps players from trading cards for ever.
_SLIP = 0.1
_CLAIMS_UP_TO = 2


def move(view: View, dice: Random) -> Move:
    """Collects the nearest melds, lays down at once, and ignores what the others pick up."""
    seat, table = view.seat, view.table
    if table.stage is Stage.PLAY:
        legal = view.legal_moves()
        for verb in ("swap", "lay", "add"):
            if shedding := [move for move in legal if move.verb == verb]:
                return shedding[0]
        return Discard(seat, _least_useful(view))
    wanted = _helps(view, table.pile[-1]) and dice.random() >= _SLIP
    if table.stage is Stage.GET:
        return Take(seat) if wanted else Draw(seat)
    missing = sum(kind.shortest for kind in table.contract.kinds) - len(_plan(view, view.hand))
    close = not table.has_laid(seat) and 0 < missing <= _CLAIMS_UP_TO
    return Claim(seat) if wanted and close and seat != table.thrower else Pass(seat)


def _plan(view: View, hand: Cards) -> Cards:
    """The cards that go toward the contract, picked greedily one meld at a time."""
    kept = (JOKER,) * hand.count(JOKER)
    for kind in view.table.contract.kinds:
        rest = without(naturals(hand), kept)
        if kind is Kind.RUN:
            starts = [[c for c in run[: kind.shortest] if c in rest] for run in RUNS_FROM.values()]
        else:
            starts = [[c for c in rest if c.rank is card.rank][: kind.shortest] for card in rest]
        longest = max(starts, key=len, default=[])
        kept += tuple(longest)
    return kept


def _helps(view: View, card: Card) -> bool:
    table = view.table
    if table.has_laid(view.seat):
        return any(meld.extended(card, False) or meld.swapped(card) for meld in table.melds)
    return len(_plan(view, tuple(sorted((*view.hand, card))))) > len(_plan(view, view.hand))


def _least_useful(view: View) -> Card:
    if view.table.has_laid(view.seat):
        spare = tuple(card for card in view.hand if not _helps(view, card))
    else:
        spare = without(view.hand, _plan(view, view.hand))
    ranks = Counter(card.rank for card in view.hand)
    choices = spare or naturals(view.hand) or view.hand
    return min(choices, key=lambda card: (ranks[card.rank], -view.table.value(card)))
