"""The `strong` player, and the weighing of moves: both play sampled deals to the end."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from random import Random
from typing import NamedTuple

from engine.advice import Simulation, Weighing
from engine.continental import flow
from engine.continental.kernels import playouts
from engine.continental.kernels.encoding import encoded
from engine.continental.kernels.sampling import Deals, Sampler
from engine.continental.moves import Claim, Discard, Draw, Take
from engine.continental.players import club
from engine.continental.proving import useful_cards
from engine.continental.state import Stage, State
from engine.continental.view import View
from engine.moves import Move, Pass
from engine.wasm.calls import Cells, Scratch, call, real, whole

# Work is counted in moves played out, never in time, so that every machine chooses alike.
_WORK = 500_000
_WORK_OF_DEALING = 60
_PILOT = 8
_BATCH = 2000
"""Deals sampled at once, which bounds the memory."""
_FINALISTS = 3
_MOST_TRIED = 16
_CLEARLY = 0.3
"""Points by which a move must beat the rule of thumb, besides half the doubt."""


class Choice(NamedTuple):
    move: Move
    did_best: bool = False
    """Whether it was played out and came first. The rule of thumb's move is often kept without."""


class Start(NamedTuple):
    """Where the playouts of a move begin."""

    position: Cells
    answer: int = playouts.FREE

    def played(self, deals: Deals, seat: int) -> Simulation:
        own, leads = whole(deals.size), real(deals.size)
        given = self.position, self.answer, deals.cards, deals.hidden, seat - 1
        moves = call(playouts.play_out, *given, Scratch(playouts.CELLS), own, leads)
        return Simulation(tuple(own), tuple(leads), moves)


def lead(scores: tuple[int, ...], seat: int) -> float:
    """The others' mean score less the seat's."""
    own = scores[seat - 1]
    return (sum(scores) - own) / (len(scores) - 1) - own


def start_of(view: View, state: State, move: Move) -> Start:
    """A step within a turn is worth what the whole turn is, finished by rule of thumb."""
    if isinstance(move, Draw | Pass | Claim):
        return Start(encoded(state), playouts.YES if isinstance(move, Claim) else playouts.NO)
    line = (move,) if isinstance(move, Discard) else club.rest_of_turn(view, move, club.LONG_LOOK)
    return Start(encoded(reduce(flow.after, line, state)))


def worth_a_thought(view: View) -> list[Move]:
    """The rule of thumb's move comes first, after a longer look at the turn."""
    moves = [club.move(view)]
    if view.table.stage is not Stage.PLAY:
        return list(dict.fromkeys((*moves, *view.legal_moves())))
    moves[:0] = club.shedding(view, club.LONG_LOOK)[:1]
    cards = (club.discard(view), *club.discards(view), *view.hand)
    return list(dict.fromkeys((*moves, *(Discard(view.seat, card) for card in cards))))


def weigh(view: View, dice: Random, moves: Iterable[Move], effort: float) -> Weighing:
    sampler = Sampler(view, dice)
    chosen = list(moves) or worth_a_thought(view)
    starts = {move: start_of(view, sampler.known, move) for move in chosen}
    return _tried(starts, sampler, view.seat, effort)


def play_out(view: View, dice: Random, count: int) -> Simulation:
    if result := view.table.result:
        own = result.scores[view.seat - 1]
        return Simulation((own,) * count, (lead(result.scores, view.seat),) * count, 0)
    sampler = Sampler(view, dice)
    start = Start(encoded(sampler.known))
    return _joined([start.played(deals, view.seat) for deals in _batches(sampler, count)])


def _batches(sampler: Sampler, count: int) -> Iterator[Deals]:
    return (sampler.deals(min(left, _BATCH)) for left in range(count, 0, -_BATCH))


def _joined(parts: Sequence[Simulation]) -> Simulation:
    scores = tuple(score for part in parts for score in part.scores)
    leads = tuple(lead for part in parts for lead in part.leads)
    return Simulation(scores, leads, sum(part.moves for part in parts))


def choice(view: View, dice: Random) -> Choice:
    if _needs_no_thought(view):
        return Choice(club.move(view))
    usual, *others = moves = worth_a_thought(view)[:_MOST_TRIED]
    if not others or (view.table.stage is Stage.PLAY and club.closes(view, usual)):
        return Choice(usual)
    sampler = Sampler(view, dice)
    starts = {move: start_of(view, sampler.known, move) for move in moves}
    effort = 1.0
    if len(others) > _FINALISTS:
        heats, effort = _tried(starts, sampler, view.seat, 0.5), 0.7
        others = sorted(others, key=heats.worth, reverse=True)[:_FINALISTS]
    final = _tried({move: starts[move] for move in (usual, *others)}, sampler, view.seat, effort)
    loss = final.loss(usual)
    chosen = final.best if loss.size > _CLEARLY + loss.doubt / 2 else usual
    return Choice(chosen, did_best=chosen == final.best)


def _needs_no_thought(view: View) -> bool:
    """No discard is taken only to be thrown again, or claimed though useless or just thrown."""
    table = view.table
    if table.takes_running >= club.MOST_TAKES_RUNNING:
        return True
    if table.stage is Stage.PLAY or club.helps(view):
        return False
    card = table.pile[-1]
    if table.stage is Stage.GET:
        return club.discard(club.seen_after(view, Take(view.seat))) == card
    related = useful_cards.mates(card, view.hand, useful_cards.aim_of(table, view.seat))
    return view.seat == table.thrower or not related


def _tried(starts: Mapping[Move, Start], sampler: Sampler, seat: int, effort: float) -> Weighing:
    """Every move meets the same deals. A few are played first, to learn how long they last."""
    pilot = sampler.deals(_PILOT)
    work = sum(start.played(pilot, seat).moves for start in starts.values()) / _PILOT
    each = work + _WORK_OF_DEALING + 5 * len(starts)
    batches = list(_batches(sampler, max(_PILOT, round(effort * _WORK / each))))
    ends = {
        move: [start.played(deals, seat) for deals in batches] for move, start in starts.items()
    }
    return Weighing({move: _joined(parts).leads for move, parts in ends.items()})
