"""What the miners of every game share."""

from collections.abc import Hashable
from typing import NamedTuple

from engine import Game
from engine.goals import read_goal
from engine.provers import Prover


class Find(NamedTuple):
    theme: str
    prover: Prover
    keys: dict[str, object]
    """`goal`, `scenario` and perhaps `open`, as a file has them."""
    shape: Hashable
    """Two finds of one shape are near-duplicates."""


def prover_for(game: Game, goal: str, open_hands: bool = False) -> Prover:
    return game.prover(goal, read_goal(type(game), goal), open_hands)
