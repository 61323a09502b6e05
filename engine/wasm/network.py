"""A small neural network that scores the options of one choice, in whole numbers.

A game describes the situation, and each option, by a few traits. Every trait has a weight in each
hidden unit. An option's score is the sum of the even units less that of the odd ones, counting a
unit below zero as zero. Four units share a cell, so that one addition serves them all.
"""

from typing import TypeAlias

Network: TypeAlias = list[int]
"""Working space with a row for the situation and one for each option, and then the weights."""

UNITS, UNIT_BITS, UNITS_A_CELL = 32, 15, 4
ONE = 128
"""The whole number that stands for 1 in a weight or a score."""
CELLS_A_TRAIT = UNITS // UNITS_A_CELL

OPTIONS, _SUMS = 0, 1
ROWS = _SUMS + CELLS_A_TRAIT
MOVE, SCORE, COUNT, TRAITS, ROW = 0, 1, 2, 3, 20
MOST_OPTIONS = 52
WEIGHTS = ROWS + ROW * (1 + MOST_OPTIONS)

_EACH = 1 | 1 << 15 | 1 << 30 | 1 << 45
_SIGNS = _EACH << 14
_EVEN = 0x7FFF | 0x7FFF << 30


def row_of(option: int) -> int:
    return ROWS + ROW * (1 + option)


def _write(net: Network, row: int, starts: tuple[int, ...], traits: tuple[int, ...]) -> None:
    net[row + COUNT] = len(traits)
    for place in range(len(traits)):
        net[row + TRAITS + place] = starts[place] + traits[place]


def describe(net: Network, starts: tuple[int, ...], traits: tuple[int, ...]) -> None:
    """Begin a choice. Each trait counts from its own start among the weights."""
    net[OPTIONS] = 0
    _write(net, ROWS, starts, traits)


def offer(net: Network, move: int, starts: tuple[int, ...], traits: tuple[int, ...]) -> None:
    row = row_of(net[OPTIONS])
    net[OPTIONS] += 1
    net[row + MOVE] = move
    _write(net, row, starts, traits)


def _summed(net: Network, row: int, cell: int) -> tuple[int, int, int, int]:
    a = b = c = d = 0
    for place in range(row + TRAITS, row + TRAITS + net[row + COUNT]):
        at = WEIGHTS + CELLS_A_TRAIT * net[place] + cell
        a, b, c, d = a + net[at], b + net[at + 1], c + net[at + 2], d + net[at + 3]
    return a, b, c, d


def _output(units: int) -> int:
    """Of four units, each raised by its top bit so that none borrows from the next."""
    signs = units & _SIGNS
    units &= signs - (signs >> 14)
    return (units & _EVEN) - (units >> UNIT_BITS & _EVEN)


def best(net: Network) -> int:
    """Score every option, and return the move of the first with most."""
    for cell in range(0, CELLS_A_TRAIT, 4):
        sums = _summed(net, ROWS, cell)
        for place in range(4):
            net[_SUMS + cell + place] = sums[place] + _SIGNS
    chosen = row_of(0)
    for row in range(row_of(0), row_of(net[OPTIONS]), ROW):
        halves = 1 << 29
        for cell in range(0, CELLS_A_TRAIT, 4):
            sums = _summed(net, row, cell)
            for place in range(4):
                halves += _output(sums[place] + net[_SUMS + cell + place])
        net[row + SCORE] = (halves >> 30) + (halves & (1 << 30) - 1) - (1 << 29)
        if net[row + SCORE] > net[chosen + SCORE]:
            chosen = row
    return net[chosen + MOVE]
