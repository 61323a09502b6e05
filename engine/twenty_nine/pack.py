"""The 32 cards: what each counts, and which beats which."""

from collections.abc import Iterable

from engine.cards import DECK, SUITS, Card, Cards, Rank

ORDER = (Rank.JACK, Rank.NINE, Rank.ACE, Rank.TEN, Rank.KING, Rank.QUEEN, Rank.EIGHT, Rank.SEVEN)
PACK = tuple(card for card in DECK if card.rank in ORDER)
HAND_SIZE = 8
FIRST_DEAL = 4

_POINTS = {Rank.JACK: 3, Rank.NINE: 2, Rank.ACE: 1, Rank.TEN: 1}
_STRENGTH = {rank: len(ORDER) - place for place, rank in enumerate(ORDER)}
_IN_ORDER = [Card(rank, suit) for suit in sorted(SUITS) for rank in ORDER]
_PLACE = {card: place for place, card in enumerate(_IN_ORDER)}


def points(card: Card) -> int:
    return _POINTS.get(card.rank, 0)


def total_points(cards: Iterable[Card]) -> int:
    return sum(map(points, cards))


def strength(card: Card) -> int:
    return _STRENGTH[card.rank]


def outranks(card: Card, other: Card) -> bool:
    return card.suit is other.suit and strength(card) > strength(other)


def strongest_first(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_PLACE.__getitem__))
