"""Twenty-Nine's moves on sampled deals: what happens after each, and one such deal in full."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache, cached_property
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.comparing import Cause, Event, Events, Trial, per_cent
from engine.facts import Fact, Facts, fact
from engine.moves import Move, Pass
from engine.twenty_nine.clauses import supposing
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.kernels import compiled, tracing
from engine.twenty_nine.kernels.bitboard import Model
from engine.twenty_nine.kernels.encoding import as_dealt, before_play, mask, play_of, state_of
from engine.twenty_nine.kernels.masks import JACKS, PAIRS, SEVENS, count, suit_of, worth
from engine.twenty_nine.moves import Bid
from engine.twenty_nine.players import causes, strong
from engine.twenty_nine.players.by_rule import by_rule_of_thumb
from engine.twenty_nine.players.causes import Way
from engine.twenty_nine.state import Stage
from engine.twenty_nine.view import View
from engine.wasm.calls import unpacked
from engine.weighing import Weighing

_A_LITTLE = 0.15
"""Card points."""


class Line(NamedTuple):
    """One deal played out, as `tracing` wrote it down. Seats run from 0, and cards are bits."""

    pips: int
    declarer: int
    points: int
    trump: int
    tricks: list[tuple[int, ...]]


def _line(row: tuple[int, ...]) -> Line:
    starts = range(tracing.TRICKS, tracing.ROW, tracing.TRICK)
    tricks = [row[at : at + tracing.TRICK] for at in starts if row[at + tracing.LED]]
    return Line(
        row[tracing.PIPS], row[tracing.DECLARER], row[tracing.POINTS], row[tracing.TRUMP], tricks
    )


class HandTrial(Trial):
    slight = strong.SLIGHT

    def __init__(self, view: View, dice: Random, effort: float) -> None:
        self.view, self._seat = view, view.seat - 1
        self._deals = strong.sampled_for(view, dice, effort)
        self._outcomes, self.lines, self._events = (
            cache(self._weigh),
            cache(self._trace),
            cache(self._note),
        )

    @cached_property
    def deals(self) -> list[Model]:
        return list(unpacked(self._deals.cells, before_play(self.view.table)))

    def _weigh(self, move: Move) -> tuple[float, ...]:
        return strong.weigh_on(self._deals, self.view.table, (move,)).outcomes[move]

    def _trace(self, move: Move) -> list[Line]:
        table = self.view.table
        return list(
            map(
                _line,
                compiled.trace(self._deals, strong.kind_of(table), strong.number_of(table, move)),
            )
        )

    def _note(self, move: Move) -> list[Events]:
        table, lines = self.view.table, self.lines(move)
        if table.stage is Stage.PLAY and not table.single:
            on_the_table = mask(play.card for play in table.trick)
            return [dict(_in_the_play(line, self._seat, on_the_table)) for line in lines]
        if table.stage is Stage.TRUMP:
            is_reverse = getattr(move, "reverse", False)
            return [
                dict(_of_a_trump(line, deal, is_reverse))
                for line, deal in zip(lines, self.deals, strict=True)
            ]
        return [dict(_of_a_call(line, self._seat, table.stage)) for line in lines]

    def outcomes(self, move: Move) -> tuple[float, ...]:
        return self._outcomes(move)

    def events(self, move: Move) -> Sequence[Events]:
        return self._events(move)

    def costs_a_little(self, better: Move, worse: Move) -> bool:
        if causes.is_decided((self._wins(better), self._wins(worse))):
            return False
        points = {move: tuple(line.points for line in self.lines(move)) for move in (better, worse)}
        return self.view.table.stage is Stage.PLAY and Weighing(points).loss(worse, better).exceeds(
            _A_LITTLE
        )

    def weight(self, event: Event, better: Move, worse: Move) -> float:
        return causes.weight(self.view, event, mask(better.cards) | mask(worse.cards))

    def supposing(self, move: Move) -> Fact:
        return supposing(move)

    def what(self, event: Event) -> Fact:
        return causes.what(self.view, event)

    def how(self, cause: Cause, worse: Move) -> Facts:
        return causes.how(self.view, cause)

    def _wins(self, move: Move) -> float:
        """The mover's chance of the hand."""
        return fmean(
            line.pips * (-1) ** (line.declarer + self._seat) > 0 for line in self.lines(move)
        )

    def difference(self, better: Move, worse: Move) -> Facts:
        table = self.view.table
        if isinstance(better, Bid) and isinstance(worse, Bid) and worse.points > better.points:
            return (fact("why-t-higher-bid", bid=worse.points, enough=better.points),)
        if table.stage is not Stage.DOUBLE:
            return ()
        fails = per_cent(self._wins(better))
        rule = () if any(table.sixes) else (fact("why-t-double-pays"),)
        return fact("why-t-bid-fails", bid=table.bid, chance=fails), *rule

    def why_alike(self, one: Move, other: Move) -> Facts:
        if self.view.table.stage is Stage.DOUBLE:
            return self.difference(one, other)
        lost = Event(causes.LOSSES[0], True, mask(other.cards))
        doomed = min(fmean(lost in each for each in self.events(move)) for move in (one, other))
        return causes.why_alike(
            self.view, (one, other), doomed, (self._wins(one), self._wins(other))
        )

    def in_the_end(self, better: Move, worse: Move) -> Facts:
        def points(move: Move) -> float:
            return fmean(line.points for line in self.lines(move))

        loss = fmean(self.outcomes(better)) - fmean(self.outcomes(worse))
        return causes.in_the_end(
            self.view,
            worse,
            (self._wins(worse), self._wins(better)),
            points(better) - points(worse),
            loss,
        )

    def start(self, deal: int) -> TwentyNine:
        return TwentyNine(state_of(self.view.table, self.deals[deal]))

    def played_out(self, move: Move, deal: int) -> TwentyNine:
        game = self.start(deal).play(move)
        # As in the playouts, the stake is raised only by a double of a trump that is yet to come.
        free = Stage.AUCTION, Stage.TRUMP
        calls = (*free, Stage.DOUBLE) if self.view.table.stage in free else ()
        while seat := game.to_move:
            if (stage := game.state.table.stage) is Stage.PLAY:
                game = game.play(
                    play_of(seat, compiled.trained_card(compiled.only(as_dealt(game.state))))
                )
            else:
                game = game.play(
                    by_rule_of_thumb(game.view(seat)) if stage in calls else Pass(seat)
                )
        return game


def _in_the_play(line: Line, me: int, on_the_table: int) -> Iterator[tuple[Event, Hashable]]:
    for number, (*cards, led, taker) in enumerate(line.tricks):
        best, is_theirs, is_now = cards[taker], bool((taker ^ me) & 1), number == 0
        # Which opponent takes a later trick is too fine a point to tell.
        by = taker if is_now or not is_theirs else None
        if not best & led:
            yield Event(causes.RUFFS[(taker - me) % 4], is_theirs, led), None
        if taker == me:
            yield (
                Event(causes.TAKES, False, best),
                Way(causes.TRUMPED if not best & led else causes.UNDER, is_now, by, led),
            )
        if is_now and on_the_table and is_theirs:
            yield Event(causes.TRICK, True), _way(led & -led, best, led, is_now, by)
        for seat in ((taker + 1) & 3, (taker + 3) & 3):
            if worth(card := cards[seat] & ~on_the_table):
                yield (
                    Event(causes.LOSSES[(seat - me) % 4], is_theirs, card),
                    _way(card, best, led, is_now, by),
                )


def _way(card: int, best: int, led: int, is_now: bool, by: int | None) -> Way:
    if suit_of(card) & best:
        return Way(causes.UNDER, is_now, by, best)
    return Way(causes.TRUMPED, is_now, by, led) if card & led else Way(causes.THROWN, is_now, by, 0)


def _of_a_trump(line: Line, deal: Model, is_reverse: bool) -> Iterator[tuple[Event, Hashable]]:
    ours, trumps = deal.hands[deal.seat] | deal.hands[deal.seat ^ 2], line.trump & (1 << 32) - 1
    if count(trumps & ~ours) > count(trumps & ours):
        yield Event(causes.OUTNUMBERED, True), None
    if trumps & ~ours & (SEVENS if is_reverse else JACKS):
        yield Event(causes.TOP_TRUMP, True), None
    for seat, hand in enumerate(deal.hands):
        if count(hand & trumps & PAIRS) == 2:
            yield Event(causes.PAIR, bool((seat ^ deal.seat) & 1)), None
    if any(
        not trick[trick[tracing.TAKER]] & trick[tracing.LED]
        and (trick[tracing.TAKER] ^ deal.seat) & 1
        for trick in line.tricks
    ):
        yield Event(causes.RUFFED, True), None


def _of_a_call(line: Line, me: int, stage: Stage) -> Iterator[tuple[Event, Hashable]]:
    if line.pips:
        is_ours = not (line.declarer ^ me) & 1
        kind, pips = (
            (causes.CONTRACT, line.pips // abs(line.pips))
            if stage is Stage.AUCTION
            else (causes.PIPS, line.pips)
        )
        yield Event(kind, is_ours == (line.pips < 0), pips), None
