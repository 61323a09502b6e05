"""A move as a clause of a sentence, such as "if you pass"."""

from engine.cards import Suit
from engine.facts import Fact, fact
from engine.moves import Move
from engine.twenty_nine.moves import Ask, Bid, Double, Play, Redouble, SetCall, Single, Trump


def supposing(move: Move) -> Fact:
    match move:
        case Play(card=card):
            return fact("why-t-if-play", card=card)
        case Bid(points=bid):
            return fact("why-t-if-bid", bid=bid)
        case Trump(suit=None):
            return fact("why-t-if-seventh")
        case Trump(suit=Suit.NONE):
            return fact("why-t-if-no-trump")
        case Trump(suit=Suit() as suit, reverse=reverse):
            return fact("why-t-if-reverse" if reverse else "why-t-if-trump", suit=suit)
        case Ask() | Double() | Redouble() | SetCall() | Single():
            return fact("why-t-if-call", call=move.verb)
    return fact("why-if-pass")
