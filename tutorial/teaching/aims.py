"""What a pupil can be asked to do at a position, in plain words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from engine import Game, Move
from engine.continental import state as continental
from engine.continental.game import Continental
from engine.continental.moves import Lay
from engine.continental.pack import total_value
from engine.continental.solver import best_turn
from engine.facts import Fact, fact
from engine.twenty_nine import state as twenty_nine
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.pairs import all_points
from engine.twenty_nine.teams import team_of
from tutorial.table.layouts import LAYOUTS

_NUMBERS_OFFERED = 12
_CARDS_PROVED_QUICKLY = 5


@dataclass(frozen=True)
class Aim:
    name: str
    label: Fact
    goal: str = ""
    """As a file writes it, without its number or moves. Without one, `name` is a question."""
    wording: Callable[[int], Fact] | None = None
    """What the pupil reads if the teacher types nothing, given the number."""
    numbers: tuple[int, ...] = ()
    """One of these completes it. The hardest comes first."""
    moves: tuple[Move, ...] = ()
    """Some of these complete a goal, and one of them a question."""
    provable: bool = False
    """Whether it can be a puzzle's goal here."""
    quick: bool = True
    """If not, a proof may take many seconds, and only a puzzle waits for one."""


def _plain(goal: str, label: Fact, provable: bool) -> Aim:
    return Aim(goal, label, goal, lambda _: label, provable=provable)


def _twenty_nine(game: TwentyNine, seat: int) -> Iterator[Aim]:
    table, team = game.state.table, team_of(seat)
    if table.stage is twenty_nine.Stage.AUCTION:
        yield _plain("win-auction", fact("aim-win-auction"), provable=False)
        yield Aim("lowest-bid", fact("aim-lowest-bid"))
    if table.stage is not twenty_nine.Stage.PLAY:
        return
    declares = team_of(table.single or table.bidder) == team
    yield _plain("win-trick", fact("prove-t-win-trick", points=0), provable=True)
    if table.single:
        outcome = fact("prove-t-make-single" if declares else "prove-t-catch-single")
    else:
        outcome = fact("prove-t-make" if declares else "prove-t-defeat")
    quick = len(game.hands[seat - 1]) <= _CARDS_PROVED_QUICKLY
    yield replace(_plain("win-hand", outcome, provable=True), quick=quick)
    totals = range(all_points(table) - table.points[2 - team], table.points[team - 1], -1)
    if totals and not table.single:
        yield Aim(
            "take",
            fact("aim-take"),
            "take",
            lambda points: fact("prove-t-take", points=points),
            tuple(totals),
            provable=True,
            quick=quick,
        )
    yield Aim("playable", fact("aim-playable"))


def _continental(game: Continental, seat: int) -> Iterator[Aim]:
    table = game.state.table
    if table.stage is continental.Stage.OFFER:
        return
    has_drawn = table.stage is continental.Stage.PLAY
    if not table.has_laid(seat):
        yield _plain("lay-down", fact("prove-c-lay-down"), has_drawn)
    yield _plain("close", fact("prove-c-close"), has_drawn)
    if has_drawn:
        least, held = best_turn(game.view(seat)).least, total_value(game.hands[seat - 1])
        rounder = range(least - least % 5 + 5, held, 5)
        yield Aim(
            "keep-at-most",
            fact("aim-keep"),
            "keep-at-most",
            lambda points: fact("prove-c-keep", points=points),
            (least, *rounder)[:_NUMBERS_OFFERED],
            provable=True,
        )


_AIMS: dict[str, Callable[[Any, int], Iterator[Aim]]] = {
    TwentyNine.name: _twenty_nine,
    Continental.name: _continental,
}


def aims_at(game: Game) -> list[Aim]:
    """For the seat to move; none once the hand is over."""
    if not (seat := game.to_move):
        return []
    view, layout = game.view(seat), LAYOUTS[game.name]
    # Naming one lay would mark its equals wrong, so laying down is a goal of its own.
    legal = tuple(move for move in view.legal_moves() if not isinstance(move, Lay))
    tries = (layout.card_moves(view, card)[0] for card in view.hand)
    tried = tuple(dict.fromkeys((*tries, *layout.place_moves(view).values(), *legal)))
    return [
        *_AIMS[game.name](game, seat),
        Aim("move", fact("aim-move"), "move", lambda _: fact("aim-move-said"), moves=legal),
        Aim("allowed", fact("aim-allowed"), moves=tried),
    ]
