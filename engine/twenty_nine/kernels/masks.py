"""Sets of cards as bits, `8 * suit + strength`. One card is a set of one."""

from engine.wasm.bits import highest_place, ones

ALL = 0xFFFFFFFF
SUIT_MASKS = (0xFF, 0xFF00, 0xFF0000, 0xFF000000)
JACKS = 0x80808080
NINES = 0x40404040
ACES_AND_TENS = 0x30303030
PAIRS = 0x0C0C0C0C
EIGHTS = 0x02020202
SEVENS = 0x01010101


def count(cards: int) -> int:
    return ones(cards & ALL)


def worth(cards: int) -> int:
    return ones(cards & (ACES_AND_TENS | JACKS)) + 2 * ones(cards & (NINES | JACKS))


def lowest(cards: int) -> int:
    return cards & -cards


def highest(cards: int) -> int:
    """Of cards of one suit."""
    return 1 << highest_place(cards) if cards else 0


def rank_of(card: int) -> int:
    """From 0 for a seven to 7 for a jack."""
    return count(card - 1) & 7


def suit_of(card: int) -> int:
    return 0xFF << (count(card - 1) & 24)


def above(card: int) -> int:
    return suit_of(card) & -(card << 1)
