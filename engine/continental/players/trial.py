"""Continental's moves on sampled deals: what happens after each, and one such deal in full."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from random import Random
from statistics import fmean

from engine.cards import JOKER
from engine.comparing import Cause, Event, Events, Trial
from engine.continental.clauses import supposing
from engine.continental.game import Continental
from engine.continental.kernels import policy, tracing
from engine.continental.kernels.encoding import CODE
from engine.continental.kernels.position import CELLS
from engine.continental.kernels.sampling import Sampler
from engine.continental.moves import Discard
from engine.continental.players import causes, strong
from engine.continental.players.replaying import replayed
from engine.continental.view import View
from engine.facts import Fact, Facts
from engine.moves import Move
from engine.wasm.calls import Scratch, call, rows, whole
from engine.wasm.weights import loaded

_DEALS = 800
_SOON = 2
"""Turns, as the wording of those events has it."""


class RoundTrial(Trial):
    slight = strong.SLIGHT

    def __init__(self, view: View, dice: Random, effort: float) -> None:
        self.view, self._sampler = view, Sampler(view, dice)
        self._deals = self._sampler.deals(max(1, round(effort * _DEALS)))
        self._rows, self._events, self._line = (
            cache(self._trace),
            cache(self._note),
            cache(self._turn),
        )

    def _turn(self, move: Move) -> tuple[Move, ...]:
        return strong.line_of(self.view, move)

    def _trace(self, move: Move) -> list[tuple[int, ...]]:
        deals, seat, found = self._deals, self.view.seat - 1, whole(tracing.ROW * self._deals.size)
        start = strong.start_after(self._sampler.known, self._line(move))
        call(
            tracing.trace,
            *start,
            deals.cards,
            deals.hidden,
            seat,
            loaded(policy.FILE),
            Scratch(CELLS),
            found,
        )
        return list(rows(found, tracing.ROW))

    def _note(self, move: Move) -> list[Events]:
        line = self._line(move)
        return [dict(_in_a_round(self.view, line, row)) for row in self._rows(move)]

    def outcomes(self, move: Move) -> tuple[float, ...]:
        others = self.view.table.players - 1
        return tuple(row[tracing.OTHERS] / others - row[tracing.OWN] for row in self._rows(move))

    def events(self, move: Move) -> Sequence[Events]:
        return self._events(move)

    def weight(self, event: Event, better: Move, worse: Move) -> float:
        return causes.weight(self.view, event, self._line(better), self._line(worse))

    def supposing(self, move: Move) -> Fact:
        return supposing(self.view, move)

    def what(self, event: Event) -> Fact:
        return causes.what(self.view, event)

    def how(self, cause: Cause, worse: Move) -> Facts:
        return causes.how(self.view, cause, self._line(worse))

    def costs_a_little(self, better: Move, worse: Move) -> bool:
        return causes.sets_back(self.view, self._line(better), self._line(worse))

    def difference(self, better: Move, worse: Move) -> Facts:
        return causes.difference(self.view, self._line(better), self._line(worse))

    def _mean(self, move: Move, cell: int) -> float:
        return fmean(row[cell] for row in self._rows(move))

    def why_alike(self, one: Move, other: Move) -> Facts:
        scores = self._mean(one, tracing.OWN), self._mean(other, tracing.OWN)
        return causes.why_alike(self.view, self._line(one), self._line(other), scores)

    def in_the_end(self, better: Move, worse: Move) -> Facts:
        own = self._mean(worse, tracing.OWN) - self._mean(better, tracing.OWN)
        others = self._mean(better, tracing.OTHERS) - self._mean(worse, tracing.OTHERS)
        return causes.in_the_end(self.view, worse, own, others / (self.view.table.players - 1))

    def can_show(self, move: Move, deal: int) -> bool:
        return not self._rows(move)[deal][tracing.RESHUFFLED]

    def start(self, deal: int) -> Continental:
        return Continental(self._sampler.state_on(self._deals, deal))

    def played_out(self, move: Move, deal: int) -> Continental:
        return replayed(self.start(deal), self._line(move))


def _in_a_round(
    view: View, line: Sequence[Move], row: tuple[int, ...]
) -> Iterator[tuple[Event, Hashable]]:
    me, closer, down_after = view.seat - 1, row[tracing.CLOSER], row[tracing.DOWN_AFTER]
    if down_after == tracing.NEVER:
        yield Event(causes.NOT_DOWN, True), None
    elif down_after <= _SOON:
        yield Event(causes.DOWN_SOON, False), None
    if closer == me:
        yield Event(causes.CLOSES, False), None
        if row[tracing.TURNS] <= _SOON:
            yield Event(causes.OUT_SOON, False), None
        if not row[tracing.TURNS] and view.table.turn == view.seat:
            yield Event(causes.CLOSES_NOW, False), None
    elif closer != tracing.NEVER and not row[tracing.TURNS]:
        yield Event(causes.TOO_LATE, True), closer
    if isinstance(line[-1], Discard) and row[tracing.TAKER] not in (tracing.NEVER, me):
        yield Event(causes.FEEDS, True), row[tracing.TAKER]
    for card in dict.fromkeys((*view.hand, *view.table.pile[-1:])):
        if row[tracing.JOKERS_LEFT] if card == JOKER else row[tracing.LEFT] >> CODE[card] & 1:
            yield Event(causes.LEFT_WITH, True, card), None
