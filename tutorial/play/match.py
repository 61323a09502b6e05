"""A whole game against the computer: the hand in progress, and the score of those before it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from secrets import randbits

from engine import Game, Move, choose
from engine.scenario import replay_data
from tutorial.table.offers import passes_by_itself

SEAT = 1
"""The learner's."""


class Help(StrEnum):
    MEMORY = "memory"
    WARNINGS = "warnings"
    EVERY_OFFER = "every-offer"


@dataclass(frozen=True)
class Match:
    game: Game
    level: str
    helps: frozenset[Help] = frozenset({Help.MEMORY})
    entries: tuple[tuple[int, ...], ...] = ()
    """What each earlier hand added to the score sheet."""

    @classmethod
    def dealt(cls, name: str, level: str, keys: Mapping[str, object]) -> "Match":
        """`keys` are those of a scenario. Raises `BadFile`."""
        return cls(replay_data({"game": name, "seed": randbits(48), **keys}).whole(), level)

    @property
    def is_over(self) -> bool:
        return self.game.ends_the_match

    @property
    def sheet(self) -> tuple[tuple[int, ...], ...]:
        """With this hand too, once it is over."""
        entry = self.game.sheet_entry
        return (*self.entries, entry) if entry else self.entries

    @property
    def awaits_learner(self) -> bool:
        return self._asks(self.game)

    @property
    def runs_on(self) -> bool:
        """Whether the next move makes itself."""
        return self.game.to_move is not None and not self.awaits_learner

    def play(self, move: Move) -> "Match":
        return replace(self, game=self.game.play(move))

    def run_on(self) -> "Match":
        game = self.game
        passing = passes_by_itself(game) if game.to_move == SEAT else None
        return self.play(passing or choose(game.view(game.to_move or 0), self.level))

    def undone(self) -> "Match | None":
        """At the learner's last decision in this hand."""
        earlier = reversed(self.game.history()[:-1])
        return next((replace(self, game=game) for game in earlier if self._asks(game)), None)

    def next_hand(self) -> "Match":
        return replace(self, game=self.game.next_hand(), entries=() if self.is_over else self.sheet)

    def switching(self, help_: Help) -> "Match":
        return replace(self, helps=self.helps ^ {help_})

    def _asks(self, game: Game) -> bool:
        return game.to_move == SEAT and not passes_by_itself(game, Help.EVERY_OFFER in self.helps)
