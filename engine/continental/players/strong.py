"""The `strong` player, and the weighing of moves: both play sampled deals to the end."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from random import Random
from typing import NamedTuple

from engine.advice import Simulation
from engine.cards import JOKER
from engine.continental import flow
from engine.continental.kernels import playouts, policy
from engine.continental.kernels.encoding import CARD, encoded
from engine.continental.kernels.flow import NO, YES
from engine.continental.kernels.position import CELLS, HAND, HANDS, SIZE, STOCK_SIZE
from engine.continental.kernels.sampling import Deals, Sampler
from engine.continental.moves import Claim, Discard, Draw, Take
from engine.continental.players import club
from engine.continental.state import Stage, State
from engine.continental.view import View
from engine.moves import Move, Pass
from engine.wasm.calls import Cells, Scratch, call, real, whole
from engine.wasm.weights import loaded, scores
from engine.weighing import Weighing

SLIGHT = 2
"""A loss of fewer points is as good as none."""
# Work is counted in moves played out, never in time, so that every machine chooses alike.
_WORK = 180_000
_WORK_OF_DEALING = 6
_PILOT = 8
_BATCH = 2000
"""Deals sampled at once, which bounds the memory."""
_MOST_TRIED = 4
_POINTS_A_SCORE = 0.25
_HOPELESS = 3
"""Points behind the policy's favourite, at which a move is not played out."""
_DOUBT = 1.5
"""Points by which the policy's opinion of a move is typically out."""
_PUTTING_DOWN = 2
"""Points that a turn's best line is taken to be worth over a bare discard, before any playout."""


class Start(NamedTuple):
    """Where the playouts of a move begin."""

    position: Cells
    answer: int = playouts.FREE

    def played(self, deals: Deals, seat: int, as_club: bool = False) -> Simulation:
        """The others play like `club`, and the seat by the policy unless `as_club`."""
        own, leads = whole(deals.size), real(deals.size)
        given = self.position, self.answer, deals.cards, deals.hidden, seat - 1
        players = loaded(policy.FILE), 0 if as_club else 1 << seat - 1
        moves = call(playouts.play_out, *given, *players, Scratch(CELLS), own, leads)
        return Simulation(tuple(own), tuple(leads), moves)


def lead(scores: tuple[int, ...], seat: int) -> float:
    """The others' mean score less the seat's."""
    own = scores[seat - 1]
    return (sum(scores) - own) / (len(scores) - 1) - own


def line_of(view: View, move: Move) -> tuple[Move, ...]:
    """A step within a turn is worth what the whole turn is, finished by rule of thumb."""
    if isinstance(move, Draw | Pass | Claim | Discard):
        return (move,)
    return club.rest_of_turn(view, move, club.LONG_LOOK)


def start_after(state: State, line: Sequence[Move]) -> Start:
    if isinstance(line[0], Draw | Pass | Claim):
        return Start(encoded(state), YES if isinstance(line[0], Claim) else NO)
    return Start(encoded(reduce(flow.after, line, state)))


def start_of(view: View, state: State, move: Move) -> Start:
    return start_after(state, line_of(view, move))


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
    return _joined(
        [start.played(deals, view.seat, as_club=True) for deals in _batches(sampler, count)]
    )


def _batches(sampler: Sampler, count: int) -> Iterator[Deals]:
    return (sampler.deals(min(left, _BATCH)) for left in range(count, 0, -_BATCH))


def _joined(parts: Sequence[Simulation]) -> Simulation:
    scores = tuple(score for part in parts for score in part.scores)
    leads = tuple(lead for part in parts for lead in part.leads)
    return Simulation(scores, leads, sum(part.moves for part in parts))


def choice(view: View, dice: Random) -> Move:
    """The policy's opinion of a few moves and their playouts, each weighted by how sure it is."""
    if view.table.takes_running >= club.MOST_TAKES_RUNNING:
        return club.move(view)
    line = club.shedding(view, club.LONG_LOOK) if view.table.stage is Stage.PLAY else ()
    if line and club.closes(view, line[0]):
        return line[0]
    sampler = Sampler(view, dice)
    opinions = _opinions(view, sampler.known)
    if line:
        opinions = {line[0]: 0, **{move: opinions[move] - _PUTTING_DOWN for move in opinions}}
    usual, *others = moves = list(opinions)[:_MOST_TRIED]
    if not others:
        return usual
    starts = {move: start_of(view, sampler.known, move) for move in moves}
    tried = _tried(starts, sampler, view.seat, 1)

    def belief(move: Move) -> float:
        loss = tried.loss(move, against=usual)
        share = _DOUBT**2 / (_DOUBT**2 + (loss.doubt / 2) ** 2)
        return (1 - share) * opinions[move] - share * loss.size

    return max(moves, key=belief)


def _opinions(view: View, known: State) -> dict[Move, float]:
    """The policy's likely moves, the best first, with the points by which each is behind that."""
    net, seat, stage = loaded(policy.FILE), view.seat, view.table.stage
    seen = encoded(known)
    seen[STOCK_SIZE] = view.stock_size
    for other, size in enumerate(view.hand_sizes):
        seen[HANDS + HAND * other + SIZE] = size
    favourite = call(playouts.choice, seen, net)
    found = scores(net) or {favourite: 0}
    behind = {code: _POINTS_A_SCORE * (score - found[favourite]) for code, score in found.items()}
    answers = (Draw(seat), Take(seat)) if stage is Stage.GET else (Pass(seat), Claim(seat))
    opinions: dict[Move, float] = {
        Discard(seat, CARD[code]) if stage is Stage.PLAY else answers[code]: points
        for code, points in behind.items()
        if points > -_HOPELESS
    }
    if stage is Stage.PLAY:
        return opinions
    if view.table.pile[-1] == JOKER:
        return opinions | {m: -_HOPELESS for m in view.legal_moves() if m not in opinions}
    return {answers[NO]: 0} if _is_pointless(view) else opinions


def _is_pointless(view: View) -> bool:
    """No discard is taken only to be thrown again, or claimed though just thrown."""
    if club.helps(view):
        return False
    if view.table.stage is Stage.GET:
        return club.discard(club.seen_after(view, Take(view.seat))) == view.table.pile[-1]
    return view.seat == view.table.thrower


def _tried(starts: Mapping[Move, Start], sampler: Sampler, seat: int, effort: float) -> Weighing:
    """Every move meets the same deals. A few are played first, to learn how long they last."""
    pilot = sampler.deals(_PILOT)
    work = sum(start.played(pilot, seat).moves for start in starts.values()) / _PILOT
    each = work + _WORK_OF_DEALING + len(starts)
    batches = list(_batches(sampler, max(_PILOT, round(effort * _WORK / each))))
    ends = {
        move: [start.played(deals, seat) for deals in batches] for move, start in starts.items()
    }
    return Weighing({move: _joined(parts).leads for move, parts in ends.items()})
