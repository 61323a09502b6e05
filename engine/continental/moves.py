"""The moves of Continental, and their notation."""

from dataclasses import dataclass

from engine.cards import Cards
from engine.continental.melds import Kind, Meld
from engine.moves import CardMove, Move, Pass, misshapen, split_move
from engine.notation import read_card, read_cards, read_number


@dataclass(frozen=True, slots=True)
class Take(Move):
    verb = "take"


@dataclass(frozen=True, slots=True)
class Draw(Move):
    verb = "draw"


@dataclass(frozen=True, slots=True)
class Claim(Move):
    verb = "claim"


@dataclass(frozen=True, slots=True)
class Lay(Move):
    melds: tuple[Meld, ...]
    verb = "lay"

    def __str__(self) -> str:
        return f"{self.seat} lay {', '.join(map(str, self.melds))}"

    @property
    def cards(self) -> Cards:
        return tuple(card for meld in self.melds for card in meld.cards)

    def is_like(self, other: Move) -> bool:
        return isinstance(other, Lay) and self._unordered() == other._unordered()

    def _unordered(self) -> tuple[int, list[Meld]]:
        return self.seat, sorted(
            Meld(meld.kind, tuple(sorted(meld.cards))) if meld.kind is Kind.SET else meld
            for meld in self.melds
        )


@dataclass(frozen=True, slots=True)
class Add(CardMove):
    meld: int
    low: bool = False
    verb = "add"

    def __str__(self) -> str:
        return f"{self.seat} add {self.card} to {self.meld}{' low' if self.low else ''}"


@dataclass(frozen=True, slots=True)
class Swap(CardMove):
    meld: int
    verb = "swap"

    def __str__(self) -> str:
        return f"{self.seat} swap {self.card} in {self.meld}"


@dataclass(frozen=True, slots=True)
class Discard(CardMove):
    verb = "discard"


_BARE = {kind.verb: kind for kind in (Take, Draw, Claim, Pass)}
_EXAMPLES = {verb: f"2 {verb}" for verb in _BARE} | {
    "lay": "1 lay set 7H 7D JK, run 4C 5C 6C 7C",
    "add": "1 add 8C to 2",
    "swap": "1 swap 6S in 2",
    "discard": "1 discard KD",
}
VERBS = tuple(_EXAMPLES)


def read_melds(words: list[str]) -> tuple[Meld, ...]:
    """Empty unless the words begin with a kind and each kind has a card."""
    starts = [place for place, word in enumerate(words) if word in tuple(Kind)]
    spans = list(zip(starts, [*starts[1:], len(words)], strict=False))
    if starts[:1] != [0] or any(end == start + 1 for start, end in spans):
        return ()
    return tuple(Meld(Kind(words[a]), read_cards(words[a + 1 : b])) for a, b in spans)


def read_move(text: str) -> Move:
    seat, words = split_move(text, _EXAMPLES)
    match words:
        case [verb] if verb in _BARE:
            return _BARE[verb](seat)
        case ["lay", *rest] if melds := read_melds(rest):
            return Lay(seat, melds)
        case ["add", card, "to", word, *end] if end in ([], ["low"], ["high"]):
            if (number := read_number(word)) is not None:
                return Add(seat, read_card(card), number, low=end == ["low"])
        case ["swap", card, "in", word] if (number := read_number(word)) is not None:
            return Swap(seat, read_card(card), number)
        case ["discard", card]:
            return Discard(seat, read_card(card))
    raise misshapen(text, _EXAMPLES[words[0]])
