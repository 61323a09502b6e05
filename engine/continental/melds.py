"""Sets and runs: what makes one, how it lies, and how it grows."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from statistics import mode

from engine.cards import DECK, JOKER, RANKS, SUITS, Card, Cards, Rank, without, written
from engine.continental.options import Options
from engine.continental.pack import naturals, shifted
from engine.continental.rule_ids import Rule
from engine.facts import Fact, Row, fact

LONGEST_RUN = len(RANKS)
_NO_LIMIT = 99
_ALL_OF_RANK = {card.rank: tuple(Card(card.rank, suit) for suit in SUITS) for card in DECK}


def jokers_allowed(real: int, options: Options) -> int:
    """In a meld with so many natural cards, if it has the room."""
    if options.joker_limit == "any":
        return _NO_LIMIT
    return real if options.joker_limit == "half" else 1


class Kind(StrEnum):
    SET = "set"
    RUN = "run"

    @property
    def shortest(self) -> int:
        return 3 if self is Kind.SET else 4

    @property
    def rule(self) -> Rule:
        return Rule.SET if self is Kind.SET else Rule.RUN

    @property
    def noun(self) -> Fact:
        return fact("c-set") if self is Kind.SET else fact("c-run")

    def longest(self, options: Options) -> int:
        return len(SUITS) * options.decks if self is Kind.SET else LONGEST_RUN

    def most_jokers(self, options: Options) -> int:
        """In a shortest meld."""
        size = self.shortest
        return max(n for n in range(size) if n <= jokers_allowed(size - n, options))


@dataclass(frozen=True, slots=True, order=True)
class Meld:
    """Cards offered as a meld. All but `flaw` and `arranged` need a sound, arranged one."""

    kind: Kind
    cards: Cards

    def __str__(self) -> str:
        return f"{self.kind} {written(self.cards)}"

    def card_at(self, place: int) -> Card:
        """What belongs at a place, even past the ends. In a set only its rank matters."""
        first = 0
        while (card := self.cards[first]) == JOKER:
            first += 1
        return card if self.kind is Kind.SET else shifted(card, place - first)

    @property
    def below(self) -> Card:
        return self.card_at(-1)

    @property
    def above(self) -> Card:
        return self.card_at(len(self.cards))

    @property
    def goes_round_the_ace(self) -> bool:
        inner = map(self.card_at, range(1, len(self.cards) - 1))
        return self.kind is Kind.RUN and any(card.rank is Rank.ACE for card in inner)

    @property
    def joker_places(self) -> list[int]:
        return [place for place, card in enumerate(self.cards) if card == JOKER]

    def cards_for(self, place: int) -> Cards:
        """The natural cards that could lie at a place."""
        wanted = self.card_at(place)
        return _ALL_OF_RANK[wanted.rank] if self.kind is Kind.SET else (wanted,)

    def extended(self, card: Card, low: bool) -> "Meld | None":
        """With the card at an end: the high one if it fits there and `low` is not said."""
        at_top = self.kind is Kind.SET or not low
        if at_top and (card == JOKER or card in self.cards_for(len(self.cards))):
            return Meld(self.kind, (*self.cards, card))
        if self.kind is Kind.RUN and card in (JOKER, self.below):
            return Meld(self.kind, (card, *self.cards))
        return None

    def swapped(self, card: Card) -> "Meld | None":
        """With the card in the place of the joker that stands for it."""
        for place in self.joker_places:
            if card in self.cards_for(place):
                return Meld(self.kind, (*self.cards[:place], card, *self.cards[place + 1 :]))
        return None


def flaw(meld: Meld, options: Options) -> Fact | None:
    """Why the cards are no meld of this kind, in whatever order they come."""
    kind, row, real = meld.kind, Row(meld.cards), naturals(meld.cards)
    if meld.cards and not real:
        return fact("c-no-natural", Rule.JOKER, kind.rule, cards=row)
    if real and (stranger := (_odd_ranks if kind is Kind.SET else _odd_in_run)(row, real)):
        return stranger
    if len(meld.cards) < kind.shortest:
        return fact("c-no-short", kind.rule, cards=row, kind=kind.noun, least=kind.shortest)
    if len(meld.cards) > (most := kind.longest(options)):
        return fact("c-no-long", kind.rule, found=len(meld.cards), kind=kind.noun, most=most)
    return (_gaps(row, real) if kind is Kind.RUN else None) or over_the_limit(meld, options)


def over_the_limit(meld: Meld, options: Options) -> Fact | None:
    jokers = meld.cards.count(JOKER)
    real = len(meld.cards) - jokers
    if jokers <= jokers_allowed(real, options):
        return None
    message = "c-no-jokers-half" if options.joker_limit == "half" else "c-no-jokers-one"
    return fact(message, Rule.JOKER_LIMIT, cards=Row(meld.cards), jokers=jokers, real=real)


def _odd_ranks(row: Row, real: Cards) -> Fact | None:
    ranks = [card.rank for card in real]
    if len(set(ranks)) == 1:
        return None
    rank = mode(ranks)
    odd = tuple(dict.fromkeys(card for card in real if card.rank is not rank))
    return fact("c-no-set-rank", Rule.SET, cards=row, rank=rank, odd=odd)


def _odd_in_run(row: Row, real: Cards) -> Fact | None:
    suits = [card.suit for card in real]
    if len(set(suits)) > 1:
        suit = mode(suits)
        odd = tuple(dict.fromkeys(card for card in real if card.suit is not suit))
        return fact("c-no-run-suit", Rule.RUN, cards=row, suit=suit, odd=odd)
    if len(set(real)) < len(real):
        twins = tuple(card for card, times in Counter(real).items() if times > 1)
        return fact("c-no-run-twice", Rule.RUN, cards=row, twins=twins)
    return None


def _gaps(row: Row, real: Cards) -> Fact | None:
    missing, jokers = without(_shortest_span(real), real), len(row.cards) - len(real)
    if len(missing) <= jokers:
        return None
    return fact("c-no-run-gap", Rule.RUN, cards=row, missing=missing, jokers=jokers)


@lru_cache(maxsize=1024)
def _shortest_span(real: Cards) -> Cards:
    """The fewest consecutive cards that include all of these, which share a suit."""

    def length(first: Card) -> int:
        return max((card.rank - first.rank) % LONGEST_RUN for card in real) + 1

    first = min(sorted(real), key=length)
    return tuple(shifted(first, step) for step in range(length(first)))


def arranged(meld: Meld) -> Meld:
    """A flawless meld as it will lie on the table."""
    if meld.kind is Kind.SET:
        return meld
    for run in (meld, Meld(Kind.RUN, meld.cards[::-1])):
        if all(card in (JOKER, run.card_at(place)) for place, card in enumerate(run.cards)):
            return run
    span = [card if card in meld.cards else JOKER for card in _shortest_span(naturals(meld.cards))]
    return Meld(Kind.RUN, (*span, *[JOKER] * (len(meld.cards) - len(span))))


def readings(cards: Cards) -> list[Meld]:
    """What a player may mean by a group of cards, the likelier first."""
    real = naturals(cards)
    same_rank = max(Counter(card.rank for card in real).values(), default=0)
    same_suit = max(Counter(card.suit for card in real).values(), default=0)
    both = [Meld(Kind.SET, cards), Meld(Kind.RUN, cards)]
    if len(real) == 1:
        return both
    return both[:1] if same_rank >= same_suit else both[1:]
