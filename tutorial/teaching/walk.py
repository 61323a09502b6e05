"""Stepping along a demonstration, branching from it and coming back."""

from dataclasses import dataclass, replace

from engine import Game
from lessons.demos.model import Stop, stops_between


@dataclass(frozen=True)
class Walk:
    main: tuple[Stop, ...]
    at: int = 0
    fork: int = 0
    """The last stop of the main line before the branch."""
    branch: tuple[Stop, ...] = ()

    @property
    def stops(self) -> tuple[Stop, ...]:
        return (*self.main[: self.fork + 1], *self.branch) if self.branch else self.main

    @property
    def stop(self) -> Stop:
        return self.stops[self.at]

    @property
    def before(self) -> Game:
        """The position at the stop before."""
        return self.stops[max(self.at - 1, 0)].game

    def step(self, by: int) -> "Walk":
        """Stepping back out of a branch ends it."""
        at = min(max(self.at + by, 0), len(self.stops) - 1)
        return replace(self, at=at, branch=self.branch if at > self.fork else ())

    def main_line(self) -> "Walk":
        return Walk(self.main, self.fork) if self.branch else self

    def on_to(self, game: Game) -> "Walk":
        """A later position, which is a branch unless the line was going there anyway."""
        made, stops = game.moves, self.stops
        ahead = (n for n in range(self.at + 1, len(stops)) if stops[n].game.moves == made)
        if at := next(ahead, 0):
            return replace(self, at=at)
        fork = self.fork if self.branch else self.at
        branch = (*stops[fork + 1 : self.at + 1], *stops_between(self.stop.game, game))
        return Walk(self.main, fork + len(branch), fork, branch)
