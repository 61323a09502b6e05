"""What the miners of every game share."""

from collections.abc import Hashable
from typing import NamedTuple

from engine.provers import Prover


class Find(NamedTuple):
    theme: str
    prover: Prover
    keys: dict[str, object]
    """`goal`, `scenario` and perhaps `open`, as a file has them."""
    shape: Hashable
    """Two finds of one shape are near-duplicates."""
