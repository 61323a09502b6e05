"""Seats are numbers in playing order, from 1."""

from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")


def seat_after(seat: int, players: int) -> int:
    return seat % players + 1


@lru_cache(typed=True)
def seats_from(first: int, players: int) -> tuple[int, ...]:
    return tuple((first - 1 + step) % players + 1 for step in range(players))


def with_nth(items: tuple[T, ...], number: int, value: T) -> tuple[T, ...]:
    """Replace one of a row that is numbered from 1, as seats and melds are."""
    row = list(items)
    row[number - 1] = value
    return tuple(row)
