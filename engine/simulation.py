"""A hand played out many times, on deals that fit what one seat has seen."""

from numbers import Integral

from engine.advice import Simulation, adviser_of, dice_for
from engine.views import SeatView

MOST_DEALS = 100_000


def simulate(view: SeatView, deals: int = 1000, seed: int = 0) -> Simulation:
    """Every seat plays as `club`. The same view, deals and seed give the same result."""
    if isinstance(deals, bool) or not isinstance(deals, Integral) or not 1 <= deals <= MOST_DEALS:
        raise ValueError(f"deals must be a whole number from 1 to {MOST_DEALS}, not {deals!r}")
    return adviser_of(view).play_out(view, dice_for(view, seed), int(deals))
