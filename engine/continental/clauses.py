"""A move as a clause of a sentence, such as "if you pass"."""

from engine.cards import JOKER
from engine.continental.moves import Add, Claim, Discard, Draw, Lay, Swap, Take
from engine.continental.rules import has_two_ends
from engine.continental.view import View
from engine.facts import Fact, Row, fact
from engine.moves import Move


def supposing(view: View, move: Move) -> Fact:
    match move:
        case Take():
            return fact("why-c-if-take", card=view.table.pile[-1])
        case Claim():
            return fact("why-c-if-claim", card=view.table.pile[-1])
        case Draw():
            return fact("why-c-if-draw")
        case Lay(melds=melds):
            return fact("why-c-if-lay", melds=tuple(Row(meld.cards) for meld in melds))
        case Add(card=card, meld=meld, low=low) if card == JOKER and has_two_ends(
            run := view.table.melds[meld - 1]
        ):
            return fact("why-c-if-add-joker", card=run.below if low else run.above, meld=meld)
        case Add(card=card, meld=meld):
            return fact("why-c-if-add", card=card, meld=meld)
        case Swap(card=card, meld=meld):
            return fact("why-c-if-swap", card=card, meld=meld)
        case Discard(card=card):
            return fact("why-c-if-throw", card=card)
    return fact("why-if-pass")
