"""The score of a real table of Continental."""

from collections.abc import Sequence
from itertools import zip_longest

from engine.continental.contracts import LAST_ROUND
from engine.continental.options import FEWEST_PLAYERS, MOST_PLAYERS, USUAL_PLAYERS
from engine.continental.scoring import winning_seats
from engine.facts import fact
from tutorial.progress.keepers import Keeper
from tutorial.score_sheets.kept import KeptSheet
from tutorial.voices import Refused

LONGEST_NAME = 40
_PENALTIES = 100
"""A player's penalties have a column of their own, this far to the right, as they are no round."""

Round = tuple[int | None, ...]
"""`None` is a score still to come. Only a sheet that was written a player at a time has one."""
_Entries = tuple[tuple[int, int], ...]


class ContinentalScore(KeptSheet):
    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper, "continental")

    @property
    def names(self) -> tuple[str, ...]:
        """One for each player, and empty where none was given. No scored column is left out."""
        names = self.sheet.names[:MOST_PLAYERS]
        seated = len(names) if len(names) >= FEWEST_PLAYERS else USUAL_PLAYERS
        scored = (column + 1 for column, _ in self.sheet.entries if column < MOST_PLAYERS)
        return (*names, *[""] * (max([seated, *scored]) - len(names)))

    @property
    def can_add_a_player(self) -> bool:
        return len(self.names) < MOST_PLAYERS

    @property
    def last_has_scored(self) -> bool:
        last = len(self.names) - 1
        return any(self.sheet.column(last)) or bool(self.penalty(last))

    @property
    def can_drop_a_player(self) -> bool:
        return len(self.names) > FEWEST_PLAYERS and not self.last_has_scored

    def add_a_player(self) -> None:
        if self.can_add_a_player:
            missed = ((len(self.names), 0),) * (self.next_round - 1)
            # First, so that Undo still finds the latest round or penalty at the end.
            entries = (*missed, *self.sheet.entries)
            self._keep(self.sheet._replace(names=(*self.names, ""), entries=entries))

    def drop_a_player(self) -> None:
        if self.can_drop_a_player:
            names = self.names[:-1]
            entries = tuple(entry for entry in self.sheet.entries if entry[0] != len(names))
            self._keep(self.sheet._replace(names=names, entries=entries))

    def rename(self, column: int, name: str) -> None:
        """Raises `Refused` for a name that is too long."""
        if len(name := name.strip()) > LONGEST_NAME:
            raise Refused([fact("sheet-name-too-long", most=LONGEST_NAME)])
        names = (*self.names[:column], name, *self.names[column + 1 :])
        self._keep(self.sheet._replace(names=names))

    def rounds(self) -> list[Round]:
        return list(zip_longest(*map(self.sheet.column, range(len(self.names)))))

    @property
    def half_written(self) -> Round:
        """The last round if it lacks a score, or else nothing."""
        last = next(reversed(self.rounds()), ())
        return last if None in last else ()

    @property
    def next_round(self) -> int:
        return len(self.rounds()) + (not self.half_written)

    def penalty(self, column: int) -> int:
        return super().total(_PENALTIES + column)

    def total(self, column: int) -> int:
        return super().total(column) + self.penalty(column)

    @property
    def winners(self) -> list[int]:
        """Their columns, once the last round is written but for the closer's 0."""
        held = [score for score in self.half_written if score is not None]
        lacks_only_the_closer = len(held) == len(self.names) - 1 and min(held) > 0
        if len(self.rounds()) < LAST_ROUND or (held and not lacks_only_the_closer):
            return []
        return [seat - 1 for seat in winning_seats(tuple(map(self.total, range(len(self.names)))))]

    def enter_round(self, scores: Sequence[int]) -> None:
        """It takes the place of a round that is half written."""
        played, entries = self.next_round - 1, self._up_to(self.next_round - 1)
        for column, score in enumerate(scores):
            missed = played - len(self.sheet.column(column))
            entries += (*[(column, 0)] * missed, (column, score))
        self._keep(self.sheet._replace(entries=entries))

    def enter_penalty(self, column: int, points: int) -> None:
        self.enter(_PENALTIES + column, points)

    @property
    def ends_with_a_penalty(self) -> bool:
        return not self.is_blank and self.sheet.entries[-1][0] >= _PENALTIES

    def undo(self) -> None:
        """The latest penalty, or the whole of the latest round."""
        if self.ends_with_a_penalty or not self.rounds():
            super().undo()
        else:
            self._keep(self.sheet._replace(entries=self._up_to(len(self.rounds()) - 1)))

    def _up_to(self, rounds: int) -> _Entries:
        """The entries of so many rounds, and every penalty."""
        written = dict.fromkeys(range(MOST_PLAYERS), 0)
        kept = []
        for column, figure in self.sheet.entries:
            if column in written:
                written[column] += 1
            if written.get(column, 0) <= rounds:
                kept.append((column, figure))
        return tuple(kept)
