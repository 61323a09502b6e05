"""A shared table as a value: its match, and what its people have agreed."""

from dataclasses import dataclass, replace

from engine import Game, Move
from tutorial.play.match import Match, secret_seed

LEVELS = ("beginner", "club")
"""They answer at once. How long a search took would tell of the computer's cards."""
OFFER_SECONDS = 15
PATIENCE_SECONDS = 30
"""Before a computer may take the place of someone who is awaited."""


@dataclass(frozen=True)
class Table:
    id: int
    number: int
    """In its class. A family's table has its code here."""
    match: Match
    hand: int
    """From 1. It is 0 while people take their seats."""
    host: int = 0
    ready: tuple[int, ...] = ()
    """For the next hand."""
    undoing: tuple[int, ...] = ()
    """Whoever asks to take a move back, and then those who agree."""
    undo_was_refused: bool = False
    """Nobody may ask again before the next move."""
    task: int | None = None
    seeds: tuple[int, ...] = ()
    """Of a class's deals."""
    is_closed: bool = False
    open_hands: int = 0
    """How many hands, from the first, no table is still to play. Only they may be shown."""
    is_overdue: bool = False

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def finished(self) -> int:
        return max(self.hand - (not self.game.result), 0)

    @property
    def is_on(self) -> bool:
        return bool(self.hand) and not self.is_closed and not 0 < len(self.seeds) == self.finished

    @property
    def waits_for(self) -> list[int]:
        """As everyone may know it: who has yet to answer an offer is secret."""
        if not self.is_on or self.match.asks_all:
            return []
        if self.game.result:
            return sorted(self.match.present - set(self.ready))
        return list(self.match.awaited)

    def differs_openly_from(self, other: "Table") -> bool:
        """In more than a secret answer."""

        def openly(table: Table) -> Table:
            return replace(table, match=replace(table.match, said=()))

        return self.game is not other.game or openly(self) != openly(other)

    def played(self, seat: int, move: Move, seen: Game) -> "Table":
        """Unless the table has moved on from what the mover saw."""
        is_in_time = self.is_on and (self.game is seen or self.game == seen)
        if not is_in_time or move.seat != seat or seat not in self.match.awaited:
            return self
        self.match.awaited[seat].play(move)
        return self._with(self.match.play(move))

    def out_of_time(self) -> "Table":
        return self._with(self.match.all_passed()) if self.is_on else self

    def may_undo(self, seat: int) -> bool:
        """Not once the hand is over, since by then the cards have been seen."""
        if not self.is_on or self.game.result or self.undoing or self.undo_was_refused:
            return False
        return seat in self.match.present and bool(self.match.undone(seat))

    def asked_to_undo(self, seat: int) -> "Table":
        return replace(self, undoing=(seat,)) if self.may_undo(seat) else self

    def agreed(self, seat: int) -> "Table":
        is_asked = self.undoing and seat not in self.undoing
        return replace(self, undoing=(*self.undoing, seat)) if is_asked else self

    def refused(self, seat: int) -> "Table":
        if not self.undoing or seat not in self.match.present:
            return self
        return replace(self, undoing=(), undo_was_refused=seat != self.undoing[0])

    def with_ready(self, seat: int, is_ready: bool) -> "Table":
        others = tuple(other for other in self.ready if other != seat)
        return replace(self, ready=(*others, seat) if is_ready and self.game.result else others)

    def with_away(self, seat: int, is_away: bool) -> "Table":
        away = self.match.away | {seat} if is_away else self.match.away - {seat}
        return replace(self, match=replace(self.match, away=away))

    def stood_in_for(self, seat: int) -> "Table":
        return self.with_away(seat, True) if self.is_overdue and seat in self.waits_for else self

    def run_on(self) -> "Table":
        """With all that needs no more from anyone, up to the end of this hand."""
        match = self.match
        if not self.is_on:
            return self
        if self.undoing and match.present and match.present <= set(self.undoing):
            match = match.undone(self.undoing[0]) or match
        # With nobody there, the game waits for someone to come back.
        while match.runs_on and match.present:
            match = match.run_on()
        return self._with(match)

    @property
    def is_deserted(self) -> bool:
        return self.is_on and not self.match.present

    def played_out(self) -> "Table":
        """The computers play a deserted table's deal, so that the other tables can be shown it."""
        if not self.is_deserted:
            return self
        table = self.next_hand() if self.game.result else self
        match = table.match
        while match.runs_on:
            match = match.run_on()
        return table._with(match)

    @property
    def deals_again(self) -> bool:
        return bool(self.is_on and self.game.result and self.match.present and not self.waits_for)

    def next_hand(self) -> "Table":
        seed = self.seeds[self.hand] if self.seeds else secret_seed()
        return replace(self._with(self.match.next_hand(seed)), hand=self.hand + 1)

    def _with(self, match: Match) -> "Table":
        if match.game is self.game:
            return self if match is self.match else replace(self, match=match)
        return replace(self, match=match, ready=(), undoing=(), undo_was_refused=False)
