"""What moves came to on sampled deals, and how sure a difference between two of them is."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from engine.moves import Move

_SURE = 1.96
"""Standard errors, for a 95% interval."""


class Loss(NamedTuple):
    """How much worse one move is than another, and the half-width of its 95% interval."""

    size: float
    doubt: float

    def exceeds(self, least: float) -> bool:
        return self.size >= least and self.size > self.doubt


@dataclass(frozen=True, slots=True)
class Weighing:
    """What each move came to on the same sampled deals. More is better for the mover."""

    outcomes: Mapping[Move, tuple[float, ...]]

    def worth(self, move: Move) -> float:
        return fmean(self.outcomes[move])

    @property
    def best(self) -> Move:
        """Of equals, the first."""
        return max(self.outcomes, key=self.worth)

    def gaps(self, move: Move, against: Move) -> list[float]:
        """What the move loses on each deal."""
        pairs = zip(self.outcomes[against], self.outcomes[move], strict=True)
        return [better - worse for better, worse in pairs]

    def loss(self, move: Move, against: Move | None = None) -> Loss:
        gaps = self.gaps(move, against or self.best)
        mean, count = fmean(gaps), len(gaps)
        spread = sum((gap - mean) ** 2 for gap in gaps) / max(count - 1, 1)
        return Loss(mean, _SURE * sqrt(spread / count))
