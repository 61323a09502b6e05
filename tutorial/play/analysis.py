"""Looking back on a hand: which decisions mattered, and which of those were mistakes."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from statistics import median

from engine import Game, Move, choose
from engine.advice import Prospects, adviser_of, dice_for
from engine.comparing import Comparison
from engine.facts import Facts
from engine.views import SeatView
from engine.weighing import Weighing
from tutorial.table.offers import passes_by_itself

MOST_MOVES = 1000
MOST_MOMENTS = 3
_MOST_DECISIONS = 80
_SCREENING_EFFORT = 9
"""Shared among all the decisions of a hand."""
_MOST_SUSPECTS = 6
_CONFIRMING_EFFORT = 2


class Kind(StrEnum):
    MISTAKE = "mistake"
    """Worse, given what the player could know."""
    BAD_LUCK = "bad-luck"
    """Worse only as the cards lay."""
    WELL_PLAYED = "well-played"


@dataclass(frozen=True)
class Moment:
    kind: Kind
    before: Game
    move: Move
    other: Move
    """The better move, the luckier one, or the worse one that was avoided."""
    size: float

    @property
    def view(self) -> SeatView:
        view: SeatView = self.before.view(self.move.seat)
        return view

    @property
    def place(self) -> int:
        """In the hand's history."""
        return len(self.before.moves)

    @cached_property
    def comparison(self) -> Comparison:
        moves = (self.other, self.move) if self.kind is Kind.MISTAKE else (self.move, self.other)
        return adviser_of(self.view).compare(self.view, *moves)

    @cached_property
    def ill_luck(self) -> Facts:
        return adviser_of(self.view).ill_luck(self.before, self.move, self.other)


def mistake_in(before: Game, move: Move, better: Move, effort: float = 1) -> Moment | None:
    """On deals of its own, so that `better` gains nothing from having been picked as the best."""
    if move.is_like(better):
        return None
    view = before.view(move.seat)
    adviser = adviser_of(view)
    loss = adviser.weigh(view, dice_for(view, "again"), (better, move), effort).loss(move, better)
    is_sure = loss.exceeds(adviser.serious)
    return Moment(Kind.MISTAKE, before, move, better, loss.size) if is_sure else None


class Analysis:
    """Made a little at a time, so that its progress can be shown."""

    def __init__(self, game: Game, seat: int, automatic: Container[int] = ()) -> None:
        """The moves at the places in `automatic` were made for the player, and are not judged."""
        self.game, self.seat = game, seat
        self.moments: list[Moment] = []
        self.prospects: Prospects | None = None
        """Set last of all."""
        self.decisions = list(_decisions(game, seat, automatic))[-_MOST_DECISIONS:]
        self.lesser_slips = 0
        """Decisions in which another move was surely better, but by far too little to be blamed."""
        self.share_done = 0.0
        self._work = self._steps()

    def advance(self) -> None:
        self.share_done = next(self._work, 1.0)

    def _steps(self) -> Iterator[float]:
        adviser = adviser_of(self.game.view(self.seat))
        effort = min(1, _SCREENING_EFFORT / max(len(self.decisions), 1))
        suspects: list[Moment] = []
        others: list[Moment] = []
        for done, (before, move) in enumerate(self.decisions, 1):
            weighing = _weighed(before.view(self.seat), move, effort)
            loss = weighing.loss(move)
            self.lesser_slips += loss.exceeds(0) and loss.size < adviser.serious / 2
            if loss.size >= adviser.serious / 2:
                surely = loss.size - loss.doubt / 2
                suspects.append(Moment(Kind.MISTAKE, before, move, weighing.best, surely))
            elif loss.size < adviser.slight:
                others += _blameless(before, move, weighing)
            yield 0.6 * done / len(self.decisions)
        mistakes = []
        for done, suspect in enumerate(_largest(suspects)[:_MOST_SUSPECTS], 1):
            found = mistake_in(suspect.before, suspect.move, suspect.other, _CONFIRMING_EFFORT)
            # Nobody is blamed for following the coach.
            if found and not found.move.is_like(choose(found.view, "strong")):
                mistakes.append(found)
            if len(mistakes) == MOST_MOMENTS:
                break
            yield 0.6 + 0.3 * done / _MOST_SUSPECTS
        self.moments = _those_that_mattered(mistakes, others)
        self.prospects = adviser.prospects(self.game, self.seat)


def _decisions(game: Game, seat: int, automatic: Container[int]) -> Iterator[tuple[Game, Move]]:
    for place, (before, after) in enumerate(pairwise(game.history())):
        move = None if place in automatic else after.last_move
        had_a_choice = before.to_move == seat and len(before.legal_moves()) > 1
        if move and had_a_choice and move != passes_by_itself(before):
            yield before, move


def _weighed(view: SeatView, move: Move, effort: float) -> Weighing:
    adviser = adviser_of(view)
    weighing = adviser.weigh(view, dice_for(view), effort=effort)
    if move in weighing.outcomes:
        return weighing
    return adviser.weigh(view, dice_for(view), (weighing.best, move), effort)


def _blameless(before: Game, move: Move, weighing: Weighing) -> Iterator[Moment]:
    """What there is to say of a sound move, if anything."""
    adviser = adviser_of(before.view(move.seat))
    as_it_lay = adviser.hindsight(before, weighing.outcomes)
    luckiest = max(weighing.outcomes, key=lambda other: (as_it_lay[other], weighing.worth(other)))
    if (missed := as_it_lay[luckiest] - as_it_lay[move]) >= adviser.serious:
        yield Moment(Kind.BAD_LUCK, before, move, luckiest, missed)
    elif rest := [other for other in weighing.outcomes if other != move]:
        runner_up = max(rest, key=weighing.worth)
        usual_loss = median(weighing.loss(other, move).size for other in rest)
        if weighing.loss(runner_up, move).exceeds(adviser.slight) and usual_loss >= adviser.serious:
            yield Moment(Kind.WELL_PLAYED, before, move, runner_up, usual_loss)


def _largest(moments: list[Moment]) -> list[Moment]:
    return sorted(moments, key=lambda moment: -moment.size)


def _those_that_mattered(mistakes: list[Moment], others: list[Moment]) -> list[Moment]:
    """Mistakes come first, and then the largest of each other kind."""
    kinds = (Kind.BAD_LUCK, Kind.WELL_PLAYED)
    luck, skill = (_largest([m for m in others if m.kind is kind]) for kind in kinds)
    ranked = [*_largest(mistakes), *luck[:1], *skill, *luck[1:2]]
    return sorted(ranked[:MOST_MOMENTS], key=lambda moment: moment.place)
