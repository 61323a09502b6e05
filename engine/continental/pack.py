"""The decks in play, what each card counts, and how ranks follow each other."""

from collections.abc import Iterable

from engine.cards import DECK, JOKER, RANKS, SUITS, Card, Cards, Rank, of_suit
from engine.continental.options import Options

_VALUES = {Rank.JOKER: 50, Rank.ACE: 20, Rank.KING: 10, Rank.QUEEN: 10, Rank.JACK: 10}
_ROUND_THE_ACE = {suit: of_suit(DECK, suit) for suit in SUITS}
_PLACE = {card: place for place, card in enumerate(sorted((*DECK, JOKER)))}


def pack(options: Options) -> Cards:
    return (DECK + (JOKER,) * options.jokers_per_deck) * options.decks


def value(card: Card, options: Options) -> int:
    if card.rank in _VALUES or options.card_values == "face":
        return _VALUES.get(card.rank, card.rank.value)
    return 5 if card.rank <= Rank.SEVEN else 10


def total_value(cards: Iterable[Card], options: Options) -> int:
    return sum([value(card, options) for card in cards])


def by_rank(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def shifted(card: Card, steps: int) -> Card:
    """The card so many ranks further on in its suit, going round the ace."""
    return _ROUND_THE_ACE[card.suit][(card.rank - 1 + steps) % len(RANKS)]


def naturals(cards: Iterable[Card]) -> Cards:
    return tuple([card for card in cards if card != JOKER])
