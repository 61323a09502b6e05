"""The decks in play, what each card counts, and how ranks follow each other."""

from collections.abc import Iterable

from engine.cards import DECK, JOKER, RANKS, Card, Cards, Rank
from engine.continental.options import Options

_VALUES = {Rank.JOKER: 50, Rank.ACE: 20, Rank.KING: 10, Rank.QUEEN: 10, Rank.JACK: 10}


def pack(options: Options) -> Cards:
    return (DECK + (JOKER,) * options.jokers_per_deck) * options.decks


def value(card: Card) -> int:
    return _VALUES.get(card.rank, card.rank.value)


def total_value(cards: Iterable[Card]) -> int:
    return sum(map(value, cards))


def shifted(card: Card, steps: int) -> Card:
    """The card so many ranks further on in its suit, going round the ace."""
    return Card(RANKS[(card.rank - 1 + steps) % len(RANKS)], card.suit)


def naturals(cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if card != JOKER)
