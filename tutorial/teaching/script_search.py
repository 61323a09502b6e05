"""Finding the script of a task, and the rules that it exercises."""

from collections.abc import Iterator
from contextlib import suppress

from engine import Game, Move, choose
from engine.facts import cited
from engine.goals import Goal, read_goal
from engine.history import since
from engine.solving import TooLarge, Unsolvable

_MOST_POSITIONS = 1500


def reach(start: Game, goal_text: str, with_prover: bool) -> Game | None:
    """A position in which the seat to move has met the goal, if one is found.

    Off the script the `beginner` computer answers a pupil. So a line that works against it comes
    first: a card as good as the script's then fares as well.
    """
    goal, seat = read_goal(type(start), goal_text), start.to_move or 0
    ends = _proved(start, goal_text, goal) if with_prover else ()
    proved = next((end for end in ends if goal(start, end, seat)), None)
    return _searched(start, goal, proved.moves if proved else ()) or proved


def _proved(start: Game, goal_text: str, goal: Goal) -> Iterator[Game]:
    try:
        yield start.prover(goal_text, goal, True).main_line[-1]
    except TooLarge:
        return
    except Unsolvable:
        # A prover may take over one move later, as when a card has yet to be drawn.
        for move in start.legal_moves():
            game = _answered(start, goal, start.play(move))
            if goal(start, game, move.seat) is None:
                with suppress(Unsolvable):
                    yield game.prover(goal_text, goal, True).main_line[-1]


def _answered(start: Game, goal: Goal, game: Game) -> Game:
    seat = start.to_move or 0
    while game.to_move and game.to_move != seat and goal(start, game, seat) is None:
        game = game.play(choose(game.view(game.to_move)))
    return game


def _searched(start: Game, goal: Goal, guide: tuple[Move, ...]) -> Game | None:
    seat, waiting = start.to_move or 0, [start]
    for _ in range(_MOST_POSITIONS):
        if not waiting:
            break
        game = _answered(start, goal, waiting.pop())
        if met := goal(start, game, seat):
            return game
        if met is None and game.to_move:
            made = game.moves
            guided = guide[len(made) :][:1] if guide[: len(made)] == made else ()
            moves = dict.fromkeys((*guided, choose(game.view(seat)), *game.legal_moves()))
            waiting += map(game.play, reversed(moves))
    return None


def rules_exercised(start: Game, end: Game) -> tuple[str, ...]:
    """Those cited on the way, the pupil's own moves first; or else those that limit the choice."""
    seat = start.to_move or 0
    line = sorted(since(start, end), key=lambda game: game.moves[-1].seat != seat)
    happened = cited(event for game in line for event in game.events(seat))
    view = start.view(seat)
    tried = (since(start, end)[0].moves[-1], *view.candidates())
    return happened or cited(item for move in tried for item in view.verdict(move).facts)
