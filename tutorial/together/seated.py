"""A person on their own phone at a shared table."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine import Move, Verdict
from engine.notation import read_number
from engine.verdicts import UserError
from tutorial.play import saving
from tutorial.play.deciding import Deciding
from tutorial.play.match import Help
from tutorial.play.match_screens import Remarks, match_screen
from tutorial.play.reviewing import Reviewing
from tutorial.progress.drafts import DraftKind
from tutorial.progress.keepers import Keeper
from tutorial.table.layouts.base import Json
from tutorial.table.sitting import Control
from tutorial.together.places import Place
from tutorial.together.seated_screens import extras_for
from tutorial.together.table import Table

_VOTES: dict[str, Callable[[Table, int], Table]] = {
    "undo": Table.asked_to_undo,
    "agree": Table.agreed,
    "refuse": Table.refused,
    "deal": lambda table, seat: table.with_ready(seat, True),
    "leave": lambda table, seat: table.with_away(seat, True),
    "return": lambda table, seat: table.with_away(seat, False),
}
_AT_ANY_TIME = ("group", "switch", "leave", "return")
"""Taps that mean the same however the others have moved meanwhile."""


class OwnHelps(DraftKind[frozenset[Help]]):
    name = "shared-helps"

    def read(self, text: str) -> frozenset[Help]:
        return frozenset(h for h in Help if h in text.split()) if text else frozenset({Help.MEMORY})

    def write(self, value: frozenset[Help]) -> str:
        return " ".join(sorted(value)) or "none"


class Seated(Deciding):
    """A move is shown as made only once it is on disk."""

    def __init__(self, place: Place, keeper: Keeper, exits: Sequence[Control] = ()) -> None:
        self._place = place
        self.table, seat = place.look()
        super().__init__(self.table.match, seat, keeper, exits)
        self._take_in(self.table)
        self._was_undone, self._reviewed = False, 0
        self._since_own_tap = self._since_a_change = self.serial
        """The first serials of the screens since then."""

    @property
    def bookmark(self) -> str:
        if isinstance(self.inner, Reviewing):
            return f"{self._reviewed}.{self.inner.bookmark}".rstrip(".")
        return ""

    def open_at(self, bookmark: str) -> None:
        hand, _, within = bookmark.partition(".")
        self._open_review(read_number(hand) or 0)
        if self.inner:
            self.inner.open_at(within)

    def still_takes(self, serial: int, action: str) -> bool:
        first = self._since_own_tap
        if action not in (*_AT_ANY_TIME, *dict(self._exits)):
            first = max(first, self._since_a_change)
        return not self.inner and first <= serial <= self.serial

    def screen(self, lang: str) -> Json:
        before, asked = self.table, self.seat in self.match.awaited
        self._take_in(self._place.look()[0])
        if self.table.differs_openly_from(before) or asked != (self.seat in self.match.awaited):
            self.serial, self._seen, self._arranged = self.serial + 1, before.game, ()
            self._hear_of_a_change(before)
        shown = super().screen(lang)
        # Or the browser would save it again at each piece of news.
        self._remarks = replace(self._remarks, file="")
        return shown

    def _take_in(self, table: Table) -> None:
        helps = OwnHelps().of(self._keeper.record)
        if table.match is not self.table.match or helps != self.match.helps:
            self.match = (
                table.match if helps == table.match.helps else replace(table.match, helps=helps)
            )
        self.table = table

    def _hear_of_a_change(self, before: Table) -> None:
        table = self.table
        if table.game is not before.game or table.undoing[:1] != before.undoing[:1]:
            self._since_a_change = self.serial
        if self.seat in table.match.away - before.match.away:
            self.inner = None  # Or a review would hide that a computer has taken the seat.
        if table.game != before.game:
            self._remarks = Remarks()
            self._was_undone = (
                table.hand == before.hand and table.game in before.game.history()[:-1]
            )
            if not isinstance(self.inner, Reviewing):
                self.inner = None

    def _screen(self, lang: str) -> Json:
        match, words = self.match, self.voice(lang, self.seat)
        if not self.table.is_on:
            match = replace(match, away=frozenset(match.people))
        left = self._place.store.seconds_left(self.table) if match.asks_all else 0
        extras = extras_for(self.table, self.seat, self._was_undone, left, self._exits)
        return match_screen(match, self.seat, self._lately, self._remarks, words, extras)

    def _take(self, action: str, value: str) -> None:
        last, self._remarks = self._remarks, Remarks()
        self._since_own_tap = self.serial
        try:
            self._do(action, value, last)
        except UserError as error:
            self._remarks = Remarks(verdict=Verdict(False, error.defects))

    def _do(self, action: str, value: str, last: Remarks) -> None:
        number = read_number(value) or 0
        if action in _VOTES:
            self._place.do(_VOTES[action])
        elif action == "stand-in":
            self._place.do(lambda table, _: table.stood_in_for(number))
        elif action == "switch" and value in tuple(Help):
            OwnHelps().keep(self._keeper, self.match.helps ^ {Help(value)})
        elif action == "review":
            self._open_review(number or self.table.hand)
        elif action == "save":
            if hand := self._place.earlier(self.table.hand):
                self._remarks = Remarks(file=saving.scenario_of(hand.game))
        elif self.table.is_on:
            self._decide(action, value, last)

    def _open_review(self, number: int) -> None:
        """Only while nobody needs this seat. It takes back the wish for the next hand."""
        table = self.table
        is_free = not table.is_on or table.game.result or self.seat in table.match.away
        if is_free and (hand := self._place.earlier(number)):
            if self.seat in table.ready:
                self._place.do(lambda table, seat: table.with_ready(seat, False))
            self._reviewed = number
            self._review(hand, self.seat)

    def _play(self, move: Move) -> None:
        self._place.play(move, self.game)

    def _refused(self, move: Move) -> None:
        if self.table.task:
            self._place.was_refused(move)
