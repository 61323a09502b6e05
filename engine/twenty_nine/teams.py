"""Seats 1 and 3 are team 1; seats 2 and 4 are team 2."""

from functools import lru_cache

from engine.facts import Team, Who
from engine.seats import seats_from

PLAYERS = 4
SEATS = seats_from(1, PLAYERS)


def team_of(seat: int) -> int:
    return 2 - seat % 2


def partner_of(seat: int) -> int:
    return (seat + 1) % PLAYERS + 1


def opponents_of(seat: int) -> tuple[int, ...]:
    """The seat after this one comes first."""
    return seats_from(seat, PLAYERS)[1::2]


@lru_cache(typed=True)
def who(seat: int) -> Who:
    return Who(seat, partner_of(seat) if 1 <= seat <= PLAYERS else None)


def side(seat: int) -> Team:
    return Team((team_of(seat), team_of(seat) + 2))
