"""A `network` as it ships: its weights' cells, eight bytes each with the lowest first."""

from array import array
from functools import cache
from pathlib import Path

from engine.wasm.calls import Cells, whole
from engine.wasm.network import MOVE, ONE, OPTIONS, SCORE, WEIGHTS, row_of


@cache
def _read(file: Path) -> Cells:
    return array("q", file.read_bytes())


def loaded(file: Path) -> Cells:
    """With working space of its own."""
    return whole(WEIGHTS) + _read(file)


def scores(net: Cells) -> dict[int, float]:
    """Of the moves of its last choice, the best first."""
    rows = sorted(map(row_of, range(net[OPTIONS])), key=lambda row: -net[row + SCORE])
    return {net[row + MOVE]: net[row + SCORE] / ONE for row in rows}
