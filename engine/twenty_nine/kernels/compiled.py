"""Sampling and playouts as machine code. Importing this compiles them, or loads them."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, fields
from hashlib import sha256
from inspect import getmembers, getsource, isfunction
from typing import Any, TypeAlias

import numpy as np
from numba import from_dtype, types
from numba.extending import register_jitable
from numpy.typing import NDArray

from engine.compiling import compiled
from engine.twenty_nine.kernels import bitboard, club, masks, playouts, sampling, search
from engine.twenty_nine.kernels.bitboard import Model
from engine.twenty_nine.kernels.sampling import LONGEST_PLAY, Evidence

Deals: TypeAlias = NDArray[np.void]

_PLAIN = (masks, bitboard, club, sampling, playouts)


def _record(kind: type[Model | Evidence]) -> np.dtype[np.void]:
    def form(name: str, annotation: object) -> tuple[Any, ...]:
        if annotation == list[int]:
            return name, np.int64, (LONGEST_PLAY if name == "plays" else 4,)
        return name, np.bool_ if annotation is bool else np.int64

    return np.dtype([form(field.name, field.type) for field in fields(kind)], align=True)


_MODEL, _EVIDENCE = _record(Model), _record(Evidence)


def fingerprint() -> int:
    """Of all that is compiled in: the code, and the numbers that it takes from the rules."""
    modules = (*_PLAIN, search)
    numbers = [item for module in modules for item in getmembers(module) if type(item[1]) is int]
    text = "".join(map(getsource, modules)) + repr(numbers)
    return int(sha256(text.encode()).hexdigest()[:15], 16) + 1


def _entry_points() -> tuple[Callable[..., None], ...]:
    for module in _PLAIN:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                register_jitable(_nrt=False, error_model="numpy")(function)

    # Numba's cache watches only this file, but its key includes whatever a function closes over.
    version = fingerprint()

    def sample(seen: Any, start: Any, deals: Any, spare: Any) -> None:
        if version:
            sampling.sample(seen[0], start[0], deals, spare)

    def try_moves(
        deals: Any, kind: Any, numbers: Any, ending: Any, trust: Any, spare: Any, m: Any, found: Any
    ) -> None:
        if version:
            playouts.try_moves(deals, kind, numbers, ending, trust, spare, m, found)

    def try_bids(deals: Any, bids: Any, spare: Any, found: Any) -> None:
        if version:
            playouts.try_bids(deals, bids, spare, found)

    def play_out(deals: Any, kind: Any, seat: Any, found: Any) -> None:
        if version:
            playouts.play_out(deals, kind, seat, found)

    models, evidence = from_dtype(_MODEL)[::1], from_dtype(_EVIDENCE)[::1]
    whole, real = types.int64, types.float64
    row, grid = whole[::1], real[:, ::1]
    return (
        compiled(types.void(evidence, models, models, models))(sample),
        compiled(types.void(models, whole, row, whole, real, models, row, grid))(try_moves),
        compiled(types.void(models, row, models, grid))(try_bids),
        compiled(types.void(models, whole, whole, whole[:, ::1]))(play_out),
    )


_sample, _try_moves, _try_bids, _play_out = _entry_points()


def packed(deal: Model) -> Deals:
    return np.array([astuple(deal)], _MODEL)


def sample(seen: Evidence, start: Model, count: int) -> Deals:
    deals = np.zeros(count, _MODEL)
    _sample(np.array([astuple(seen)], _EVIDENCE), packed(start), deals, np.zeros(2, _MODEL))
    return deals


def try_moves(
    deals: Deals, kind: int, numbers: Sequence[int], ending: int, trust: float
) -> list[list[float]]:
    """A row for each move, of the mover's pips on each deal."""
    found = np.zeros((len(numbers), len(deals)))
    # Only the size of the hands matters here: it sets the size of the search's table.
    size = (1 << max(1, ending // 4)) - 1
    memory = search.prepared([size] * 4, seventh=0, last_point=bool(deals[0]["last_point"]))
    moves, spare = np.array(numbers, np.int64), np.zeros(1, _MODEL)
    _try_moves(deals, kind, moves, ending, trust, spare, memory, found)
    rows: list[list[float]] = found.tolist()
    return rows


def try_bids(deals: Deals, bids: Sequence[int]) -> list[float]:
    """The chance of making each bid, should it win the auction."""
    found = np.zeros((len(bids), 2))
    _try_bids(deals, np.array(bids, np.int64), np.zeros(1, _MODEL), found)
    return [made / scored if scored else 0.0 for made, scored in found.tolist()]


def play_out(deals: Deals, kind: int, seat: int) -> list[list[int]]:
    """A row each of the seat's team's points, its pips and the moves made. It uses up the deals."""
    found = np.zeros((3, len(deals)), np.int64)
    _play_out(deals, kind, seat, found)
    rows: list[list[int]] = found.tolist()
    return rows
