"""Shuffles that saved files rely on, so they must never change.

They rest on SHA-256 because `random.shuffle` may differ between versions of Python.
"""

from collections.abc import Iterable
from hashlib import sha256

from engine.cards import Card, Cards


def _digest(seed: int, purpose: str) -> bytes:
    return sha256(f"{seed}/{purpose}".encode()).digest()


def shuffled(cards: Iterable[Card], seed: int, purpose: str) -> Cards:
    pile = tuple(cards)
    lots = [_digest(seed, f"{purpose}/{place}") for place in range(len(pile))]
    return tuple([pile[place] for place in sorted(range(len(pile)), key=lots.__getitem__)])


def next_seed(seed: int) -> int:
    """The seed of the following deal, small enough for TOML and JavaScript to hold."""
    return int.from_bytes(_digest(seed, "next")[:6])
