"""The moves of Twenty-Nine, and their notation."""

from dataclasses import dataclass

from engine.cards import Suit
from engine.moves import CardMove, Move, Pass, misshapen, split_move
from engine.notation import read_card, read_number, read_suit


@dataclass(frozen=True, slots=True)
class Bid(Move):
    points: int
    verb = "bid"

    def __str__(self) -> str:
        return f"{self.seat} bid {self.points}"


@dataclass(frozen=True, slots=True)
class Trump(Move):
    suit: Suit | None
    """None lets the seventh card decide, and `Suit.NONE` is no trump."""
    reverse: bool = False
    verb = "trump"

    def __str__(self) -> str:
        named = "seventh" if self.suit is None else self.suit or "none"
        return f"{self.seat} trump {named}{' reverse' * self.reverse}"

    def begins_with(self, words: list[str]) -> bool:
        """A suit named by itself is not in reverse."""
        names_only_the_suit = len(words) == 2
        return Move.begins_with(self, words) and not (self.reverse and names_only_the_suit)


@dataclass(frozen=True, slots=True)
class Double(Move):
    verb = "double"


@dataclass(frozen=True, slots=True)
class Redouble(Move):
    verb = "redouble"


@dataclass(frozen=True, slots=True)
class SetCall(Move):
    verb = "set"


@dataclass(frozen=True, slots=True)
class Single(Move):
    verb = "single"


@dataclass(frozen=True, slots=True)
class Ask(Move):
    verb = "ask"


@dataclass(frozen=True, slots=True)
class Play(CardMove):
    verb = "play"


_BARE = {kind.verb: kind for kind in (Pass, Double, Redouble, SetCall, Single, Ask)}
_EXAMPLES = {"bid": "1 bid 17", "trump": "1 trump H", "play": "1 play JH"} | {
    verb: f"2 {verb}" for verb in _BARE
}
VERBS = tuple(_EXAMPLES)
_NO_SUITS = {"seventh": None, "7th": None, "none": Suit.NONE, "joker": Suit.NONE}


def read_move(text: str) -> Move:
    seat, words = split_move(text, _EXAMPLES)
    match words:
        case [verb] if verb in _BARE:
            return _BARE[verb](seat)
        case ["bid", word] if (points := read_number(word)) is not None:
            return Bid(seat, points)
        case ["trump", word, *way] if way in ([], ["reverse"], ["reversed"]):
            suit = _NO_SUITS[word] if word in _NO_SUITS else read_suit(word)
            return Trump(seat, suit, reverse=bool(way))
        case ["play", word]:
            return Play(seat, read_card(word))
    raise misshapen(text, _EXAMPLES[words[0]])
