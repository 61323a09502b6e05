"""Sets of cards as bits, `8 * suit + strength`. One card is a set of one.

This is plain Python that Numba can also compile, as are `bitboard`, `club`, `sampling` and
`playouts`.
"""

ALL = 0xFFFFFFFF
SUIT_MASKS = (0xFF, 0xFF00, 0xFF0000, 0xFF000000)
JACKS = 0x80808080
NINES = 0x40404040
ACES_AND_TENS = 0x30303030
PAIRS = 0x0C0C0C0C
EIGHTS = 0x02020202
SEVENS = 0x01010101


def count(cards: int) -> int:
    cards -= cards >> 1 & 0x55555555
    cards = (cards & 0x33333333) + (cards >> 2 & 0x33333333)
    return ((cards + (cards >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24 & 0xFF


def worth(cards: int) -> int:
    ones = 0x01010101
    by_suit = (cards >> 4 & ones) + (cards >> 5 & ones) + (cards >> 7 & ones)
    return (by_suit + (cards >> 6 & ones) * 2 + (cards >> 6 & ones * 2)) * ones >> 24 & 0xFF


def lowest(cards: int) -> int:
    return cards & -cards


def highest(cards: int) -> int:
    """Of cards of one suit."""
    while cards & (cards - 1):
        cards &= cards - 1
    return cards


def rank_of(card: int) -> int:
    """From 0 for a seven to 7 for a jack."""
    return count(card - 1) & 7


def suit_of(card: int) -> int:
    return 0xFF << (count(card - 1) & 24)


def above(card: int) -> int:
    return suit_of(card) & -(card << 1)
