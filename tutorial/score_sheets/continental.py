"""The score of a real table of Continental."""

from itertools import zip_longest

from engine.continental.contracts import LAST_ROUND
from engine.continental.options import FEWEST_PLAYERS, MOST_PLAYERS, USUAL_PLAYERS
from engine.continental.scoring import winning_seats
from engine.facts import fact
from tutorial.progress.keepers import Keeper
from tutorial.score_sheets.kept import KeptSheet
from tutorial.voices import Refused

LONGEST_NAME = 40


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
        return any(self.sheet.column(len(self.names) - 1))

    @property
    def can_drop_a_player(self) -> bool:
        return len(self.names) > FEWEST_PLAYERS and not self.last_has_scored

    def add_a_player(self) -> None:
        if self.can_add_a_player:
            played = sum(None not in scores for scores in self.rounds())
            missed = ((len(self.names), 0),) * max(played, len(self.rounds()) - 1)
            entries = (*self.sheet.entries, *missed)
            self._keep(self.sheet._replace(names=(*self.names, ""), entries=entries))

    def drop_a_player(self) -> None:
        if self.can_drop_a_player:
            names = self.names[:-1]
            entries = tuple(entry for entry in self.sheet.entries if entry[0] < len(names))
            self._keep(self.sheet._replace(names=names, entries=entries))

    def rename(self, column: int, name: str) -> None:
        """Raises `Refused` for a name that is too long."""
        if len(name := name.strip()) > LONGEST_NAME:
            raise Refused([fact("sheet-name-too-long", most=LONGEST_NAME)])
        names = (*self.names[:column], name, *self.names[column + 1 :])
        self._keep(self.sheet._replace(names=names))

    def rounds(self) -> list[tuple[int | None, ...]]:
        """A row for each round. `None` is a score that is still to come."""
        return list(zip_longest(*map(self.sheet.column, range(len(self.names)))))

    @property
    def presumed_closer(self) -> int | None:
        """Who alone has no score in the last round. Few tables write down the closer's 0."""
        last = next(reversed(self.rounds()), ())
        return last.index(None) if last.count(None) == 1 and _all_hold_cards(last) else None

    @property
    def winners(self) -> list[int]:
        """Their columns, once the last round is written but for the closer's 0."""
        rounds = self.rounds()
        if len(rounds) < LAST_ROUND or (None in rounds[-1] and self.presumed_closer is None):
            return []
        return [seat - 1 for seat in winning_seats(tuple(map(self.total, range(len(self.names)))))]

    def _enter_in_a_new_round(self, column: int, figure: int) -> None:
        """Whoever has no score in the last round gets 0 there, so that the rows stay level."""
        last = next(reversed(self.rounds()), ())
        noughts = [(other, 0) for other, score in enumerate(last) if score is None]
        # The other players' come after it, where `undo` can tell them from a score.
        own, others = [n for n in noughts if n[0] == column], [n for n in noughts if n[0] != column]
        entries = (*self.sheet.entries, *own, (column, figure), *others)
        self._keep(self.sheet._replace(entries=entries))

    def undo(self) -> None:
        """With the noughts that were filled in because of it."""
        while self._ends_with_a_filled_in_nought():
            super().undo()
        super().undo()

    def _ends_with_a_filled_in_nought(self) -> bool:
        column, figure = next(reversed(self.sheet.entries), (0, None))
        return figure == 0 and len(self.sheet.column(column)) < len(self.rounds())

    def enter(self, column: int, figure: int) -> None:
        """In the round that is being written, or in the next where that cannot be what is meant."""
        last = next(reversed(self.rounds()), None)
        has_a_score = last is not None and len(self.sheet.column(column)) == len(self.rounds())
        is_last_round = len(self.rounds()) >= LAST_ROUND
        if has_a_score and is_last_round:
            raise Refused([fact("sheet-game-over")])
        if has_a_score or (figure > 0 and column == self.presumed_closer and not is_last_round):
            self._enter_in_a_new_round(column, figure)
        else:
            super().enter(column, figure)

    def enter_with_no_closer(self, figure: int) -> None:
        """The last score of a round that ended with the stock."""
        if (column := self.presumed_closer) is not None:
            super().enter(column, figure)


def _all_hold_cards(scores: tuple[int | None, ...]) -> bool:
    return all(score > 0 for score in scores if score is not None)
