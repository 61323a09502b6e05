"""Proving puzzles of Continental. Each is the rest of one turn, so no unseen card matters."""

from itertools import islice
from sys import maxsize

from engine.cards import JOKER
from engine.continental.moves import Discard, Lay, Swap
from engine.continental.solver import best_turn
from engine.continental.state import Stage, Table
from engine.facts import Fact, Facts, fact
from engine.game import Game
from engine.goals import Goal
from engine.moves import Move
from engine.opponents import choose
from engine.provers import Prover
from engine.solving import Unsolvable

_GOALS = ("lay-down", "close", "keep-at-most")
_LAYS_TRIED = 12
_MOVES_RECALLED = 6


class ContinentalProver(Prover):
    def __init__(self, start: Game, goal_text: str, goal: Goal, open_hands: bool) -> None:
        super().__init__(start, goal_text, goal, open_hands=False)
        self._most_nodes: int | None = None
        self.table: Table = start.state.table
        if self.table.stage is not Stage.PLAY:
            raise Unsolvable(fact("prove-c-no-card-yet"))
        if self.aim not in _GOALS:
            raise Unsolvable(fact("prove-no-goal", goals=_GOALS))

    def can_force(self, game: Game) -> bool:
        if (met := self.met(game)) is not None:
            return met
        if self.aim == "lay-down":
            return any(game.lays())
        return best_turn(game.view(self.seat), self._most_nodes).least <= self.figure

    def choices(self, game: Game) -> list[Move]:
        return list(dict.fromkeys((*game.legal_moves(), *islice(game.lays(), _LAYS_TRIED))))

    def right_moves(self, game: Game) -> list[Move]:
        """Just the solver's: lays can be too many to list, and any is judged when it is made."""
        return list(best_turn(game.view(self.seat), self._most_nodes).line[:1])

    def go_on(self, game: Game, move: Move | None = None) -> Game:
        return game.play(move or self.right_moves(game)[0])

    def task(self) -> Facts:
        if self.aim == "keep-at-most":
            return (fact("prove-c-keep", points=self.figure),)
        return (fact("prove-c-close" if self.aim == "close" else "prove-c-lay-down"),)

    def background(self) -> Facts:
        recent = self.start.history()[-_MOVES_RECALLED:]
        return tuple(event for game in recent for event in game.events(self.seat))

    def clues(self) -> Facts:
        table, made = self.start.state.table, [move for _, move in self.decisions()]
        clues = [fact("prove-c-held-back")] if table.is_held_back(self.seat) else []
        if swapped := tuple(move.card for move in made if isinstance(move, Swap)):
            clues.append(fact("prove-c-wins-joker", cards=swapped))
        kept = (*self.main_line[-1].hands[self.seat - 1], *made[-1].cards)
        if isinstance(made[-1], Discard):
            clues.append(fact("prove-c-stay", cards=tuple(sorted(kept))))
        else:
            clues.append(fact("prove-c-use", cards=tuple(sorted(made[-1].cards))))
        return tuple(clues)

    def reason(self) -> Fact:
        best, hasty = (
            self.table.total_value(self.main_line[-1].hands[self.seat - 1]),
            self._beginners_end(),
        )
        held = self.table.total_value(hasty.hands[self.seat - 1])
        if self.aim != "lay-down" and held > best:
            return fact("prove-c-why", best=best, hasty=held)
        return fact("prove-c-why-order", moves=len(self.main_line) - 1)

    def shortfall(self, end: Game) -> Facts:
        if self.aim == "lay-down":
            return (fact("prove-c-not-laid"),)
        held = tuple(sorted(end.hands[self.seat - 1]))
        if self.aim == "close":
            return (fact("prove-c-not-closed", cards=held),)
        return (
            fact(
                "prove-c-kept-more",
                cards=held,
                points=self.table.total_value(held),
                goal=self.figure,
            ),
        )

    def lift_limit(self) -> None:
        self._most_nodes = maxsize

    def _beginners_end(self) -> Game:
        game = self.start
        while self.met(game) is None:
            game = game.play(choose(game.view(self.seat)))
        return game

    def difficulty(self) -> float:
        """Half for each move, meld and joker put down, and one each for a joker won and for a
        turn that a beginner gets wrong."""
        made = [move for _, move in self.decisions()]
        melds = sum(len(move.melds) for move in made if isinstance(move, Lay))
        jokers = sum(move.cards.count(JOKER) for move in made)
        swaps = sum(isinstance(move, Swap) for move in made)
        misleads = not self.met(self._beginners_end())
        return (len(made) + melds + jokers) / 2 + swaps + misleads - 1.5
