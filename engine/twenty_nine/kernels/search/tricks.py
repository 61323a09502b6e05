"""Which cards take a trick."""

from engine.twenty_nine.kernels.search.memory import (
    HANDS,
    OWNERS,
    RANKED,
    REVERSE,
    SUIT,
    TRUMP_SUIT,
    Memory,
)
from engine.wasm.bits import highest_place


def worth_at(card: int) -> int:
    return 0x32110000 >> 4 * (card & 7) & 3


def suit_at(card: int) -> int:
    return SUIT << (card & 24)


def hand_of(m: Memory, seat: int, left: int) -> int:
    return m[HANDS + (seat & 3)] & left


def rank_trumps(m: Memory) -> None:
    for trumps in range(256):
        mirrored = (trumps * 0x0202020202 & 0x010884422010) % 1023
        m[RANKED + trumps] = mirrored if m[REVERSE] else trumps


def ranked(m: Memory, trumps: int) -> int:
    """Trumps as bits that rise with their strength, or back again."""
    return m[RANKED + trumps]


def power(m: Memory, cards: int, led: int, trumps: int) -> int:
    """Of two sets with no card in common, the one with more power would take the trick."""
    return cards & led | ranked(m, cards & trumps) << 32


def winner(m: Memory, trick: int, led: int, trumps: int) -> int:
    strength = power(m, trick, led, trumps)
    card = highest_place(strength)
    return m[OWNERS + (card & 31 ^ 7 * (m[REVERSE] & card >> 5))]


def threat(m: Memory, hand: int, led: int) -> int:
    """The most power that a hand can bring to a trick, asking for the trump if need be."""
    return power(m, hand & led or hand, led, m[TRUMP_SUIT])


def beating(m: Memory, least: int, led: int, trumps: int) -> int:
    """The cards that have more power than `least`."""
    higher = -(2 << highest_place(least | 1)) if least else -1
    return higher & led | ranked(m, higher >> 32 & trumps)
