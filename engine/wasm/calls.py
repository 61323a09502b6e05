"""Calling a kernel's compiled copy. All that crosses is one block of 8-byte cells.

The block begins with the result. Each argument follows: a number as one cell, and anything else
as the offset and the size, in bytes, of its cells further on.
"""

from array import array
from collections.abc import Callable, Iterator
from dataclasses import fields
from itertools import islice
from struct import pack
from typing import Any, NamedTuple, TypeAlias, TypeVar

from engine.facts import fact
from engine.solving import TooLarge

CELL = 8
MOST_BYTES = 64 << 20
"""Of one call's arguments and working space."""

Cells: TypeAlias = "array[int]"
Record = TypeVar("Record", bound=Any)


class Scratch(NamedTuple):
    """Working space, which starts as zeros and is not copied."""

    cells: int


def whole(count: int) -> Cells:
    return array("q", bytes(CELL * count))


def real(count: int) -> "array[float]":
    return array("d", bytes(CELL * count))


def export_name(kernel: Callable[..., object]) -> str:
    return f"{kernel.__module__}.{kernel.__name__}"


def call(kernel: Callable[..., object], *arguments: "float | array[Any] | Scratch") -> int:
    """Arrays are changed in place. A kernel's `float` must be given as one."""
    # Importing wasmtime takes a tenth of a second, and the rules need none of it.
    from engine.wasm.machine import run

    arrays = [each for each in arguments if isinstance(each, array)]
    start = CELL * (1 + sum(1 if isinstance(each, int | float) else 2 for each in arguments))
    end = start + CELL * sum(map(len, arrays))
    head, at, beyond = [bytes(CELL)], start, end
    for each in arguments:
        if isinstance(each, Scratch):
            head.append(pack("<qq", beyond, CELL * each.cells))
            beyond += CELL * each.cells
        elif isinstance(each, array):
            head.append(pack("<qq", at, CELL * len(each)))
            at += CELL * len(each)
        else:
            head.append(pack("<d" if isinstance(each, float) else "<q", each))
    if beyond > MOST_BYTES:
        raise TooLarge(fact("solve-too-much-memory"))
    block = memoryview(run(export_name(kernel), b"".join([*head, *arrays]), beyond - end))
    for each in filter(None, arrays):
        memoryview(each).cast("B")[:] = block[start : start + CELL * len(each)]
        start += CELL * len(each)
    return int.from_bytes(block[:CELL], "little", signed=True)


def packed(record: Any) -> Cells:
    """A dataclass of numbers, truth values and lists of numbers, with a cell for each."""
    cells = array("q")
    for field in fields(record):
        value = getattr(record, field.name)
        cells.extend(value if isinstance(value, list) else (value,))
    return cells


def rows(cells: "array[Any]", length: int) -> Iterator[tuple[Any, ...]]:
    return (tuple(cells[at : at + length]) for at in range(0, len(cells), length))


def unpacked(cells: Cells, like: Record) -> Iterator[Record]:
    """Records of the same kind, one after another. A truth value comes back as a number."""
    shape = [(field.name, getattr(like, field.name)) for field in fields(like)]
    for row in rows(cells, len(packed(like))):
        values = iter(row)
        yield type(like)(
            **{
                name: list(islice(values, len(was))) if isinstance(was, list) else next(values)
                for name, was in shape
            }
        )
