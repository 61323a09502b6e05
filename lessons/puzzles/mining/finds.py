"""What the miners of every game share."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from engine import Game, Move
from engine.history import declined_an_offer
from engine.provers import Prover


class Find(NamedTuple):
    theme: str
    prover: Prover
    keys: dict[str, object]
    """`goal`, `scenario` and perhaps more, as a file has them."""
    shape: Hashable
    """Two finds of one shape are near-duplicates."""
    sort: Hashable = None
    """Within its theme, such as what the answer is. No one sort may fill a theme."""


Wanted = Callable[..., bool]
"""Whether there is room in a theme, or given a sort too, in that sort of it."""


class Seam(NamedTuple):
    """What one file is mined from."""

    game: str
    prefix: str
    """Of each id. The seed follows it."""
    finds: Callable[[int, Wanted], Iterator[Find]]
    quotas: Mapping[str, int]
    """By theme."""
    share_of_a_sort: Mapping[str, float]
    """The most, by theme. Themes left out have no such limit."""
    first_seed: int = 1
    """Seams that could find the same position keep to different seeds."""


def played(game: Game, player: Callable[[Any], Move]) -> Iterator[Game]:
    """Each position in which seat 1 has a choice, as the player moves for every seat's view."""
    while seat := game.to_move:
        if seat == 1 and len(game.legal_moves()) > 1:
            yield game
        game = game.play(player(game.view(seat)))


def moves_to(game: Game) -> Sequence[str]:
    """Without the passes that a later move implies."""
    line = game.history()[1:]
    last = max((n for n, now in enumerate(line) if not declined_an_offer(now)), default=0)
    kept = (now for n, now in enumerate(line) if n > last or not declined_an_offer(now))
    return [str(now.last_move) for now in kept]
