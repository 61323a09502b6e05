"""The merit of each of the `traits`, as `tools.fit_move_order` left them."""

from array import array
from functools import cache
from pathlib import Path

from engine.wasm.calls import Cells

FILE = Path(__file__).with_suffix(".txt")


@cache
def merits() -> Cells:
    return array("q", map(int, FILE.read_text("ascii").split()))
