"""Playing cards. What a card is worth, and what it beats, belongs to each game."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import NamedTuple


class Suit(StrEnum):
    # Black and red alternate, so that a hand sorted by suit is easy to read.
    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"
    NONE = ""

    @property
    def symbol(self) -> str:
        return {"S": "♠", "H": "♥", "C": "♣", "D": "♦", "": ""}[self]


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    JOKER = 14

    @property
    def code(self) -> str:
        """The index printed in the card's corner."""
        return {1: "A", 11: "J", 12: "Q", 13: "K", 14: "JK"}.get(self, str(self.value))


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return self.rank.code + self.suit

    def __repr__(self) -> str:
        return str(self)

    @property
    def symbol(self) -> str:
        return self.rank.code + self.suit.symbol


Cards = tuple[Card, ...]

SUITS = tuple(suit for suit in Suit if suit)
RANKS = tuple(rank for rank in Rank if rank is not Rank.JOKER)
JOKER = Card(Rank.JOKER, Suit.NONE)
DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


def of_suit(cards: Iterable[Card], suit: Suit | None) -> Cards:
    return tuple([card for card in cards if card.suit is suit])


def without(cards: Iterable[Card], removed: Iterable[Card]) -> Cards:
    """Take away one copy for each card removed; one that is not there is passed over."""
    left = list(cards)
    for card in removed:
        if card in left:
            left.remove(card)
    return tuple(left)


def written(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
