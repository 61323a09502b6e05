"""The 32 cards: what each counts, and which beats which."""

from collections.abc import Iterable

from engine.cards import DECK, SUITS, Card, Cards, Rank, Suit

ORDER = (Rank.JACK, Rank.NINE, Rank.ACE, Rank.TEN, Rank.KING, Rank.QUEEN, Rank.EIGHT, Rank.SEVEN)
PACK = tuple(card for card in DECK if card.rank in ORDER)
HAND_SIZE = 8
FIRST_DEAL = 4
SEVENTH = 6
"""The seventh card's place in a hand as dealt."""

_POINTS = {Rank.JACK: 3, Rank.NINE: 2, Rank.ACE: 1, Rank.TEN: 1}
_STRENGTH = {rank: len(ORDER) - place for place, rank in enumerate(ORDER)}
_IN_ORDER = [Card(rank, suit) for suit in sorted(SUITS) for rank in ORDER]
_PLACE = {card: place for place, card in enumerate(_IN_ORDER)}


def points(card: Card) -> int:
    return _POINTS.get(card.rank, 0)


def total_points(cards: Iterable[Card]) -> int:
    return sum(map(points, cards))


def strength(card: Card, reversed_suit: Suit | None = None) -> int:
    usual = _STRENGTH[card.rank]
    return len(ORDER) + 1 - usual if card.suit is reversed_suit else usual


def outranks(card: Card, other: Card, reversed_suit: Suit | None = None) -> bool:
    is_stronger = strength(card, reversed_suit) > strength(other, reversed_suit)
    return card.suit is other.suit and is_stronger


def strongest_first(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_PLACE.__getitem__))
