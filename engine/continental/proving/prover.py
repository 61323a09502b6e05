"""Proving puzzles of Continental. Each is the rest of one turn, so no unseen card matters."""

from collections.abc import Sequence
from itertools import islice
from sys import maxsize

from engine.cards import JOKER, Cards, without
from engine.continental import rules
from engine.continental.clauses import supposing
from engine.continental.moves import Discard, Lay, Swap
from engine.continental.proving.lines import Line
from engine.continental.solver import best_turn
from engine.continental.state import Stage, Table
from engine.continental.view import View
from engine.facts import Detail, Facts, fact
from engine.game import Game
from engine.goals import Goal
from engine.moves import Move
from engine.opponents import choose
from engine.provers import Prover
from engine.solving import Unsolvable

_GOALS = ("lay-down", "close", "keep-at-most")
_LAYS_TRIED = 12
_MOVES_RECALLED = 6
_MOST_TOLD = 2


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
        return self.reaches(game.view(self.seat))

    def reaches(self, view: View) -> bool:
        """Whether the rest of the turn can meet the goal."""
        if self.aim == "lay-down":
            return any(rules.lays(view))
        return best_turn(view, self._most_nodes).least <= self.figure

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
            clues.append(fact("prove-c-stay", cards=self._told_apart(kept)))
        else:
            clues.append(fact("prove-c-use", cards=tuple(sorted(made[-1].cards))))
        return tuple(clues)

    def _told_apart(self, cards: Cards) -> tuple[Detail, ...]:
        """A card whose twin in the hand is not among them is named as one of the two."""
        twins = without(self.start.hands[self.seat - 1], cards)
        return tuple(
            fact("prove-c-one-twin", card=card) if card in twins else card for card in sorted(cards)
        )

    def explanation(self, why: Facts, tempting: Sequence[Move]) -> list[Facts]:
        best = Line(self.start, self.main_line[-1])
        if self.table.is_held_back(self.seat):
            why = (*why, fact("line-c-held-back"))
        told, seen = [(*why, *best.summary(), *self._ending(best))], set()
        for move in self.tempting_moves(tempting):
            if len(told) <= _MOST_TOLD and (move in tempting or not isinstance(move, Discard)):
                left = self.table.total_value(
                    Line(self.start, self.played_out(self.start, move)).held
                )
                told += [] if left in seen else [self.what_beats(self.start, move)]
                seen.add(left)
        return told

    def _ending(self, line: Line) -> Facts:
        if not isinstance(last := line.moves[-1], Discard):
            return ()
        if not line.held:
            return (fact("line-c-closes", card=last.card),)
        points = self.table.total_value(line.held)
        return (fact("line-c-keeps", card=last.card, cards=line.held, points=points),)

    def what_beats(self, game: Game, move: Move) -> Facts:
        bad, good = (
            Line(game, self.played_out(game, each)) for each in (move, self.right_moves(game)[0])
        )
        supposed, points = supposing(game.view(self.seat), move), self.table.total_value(bad.held)
        if isinstance(move, Discard) and isinstance(first := good.moves[0], Discard):
            return (fact("line-c-dearer", card=first.card),)
        if isinstance(move, Discard):
            return fact("line-c-ends-turn", move=supposed), *bad.cause(good)
        left = fact("line-c-fails", move=supposed, cards=bad.left_over, points=points)
        return (left, *bad.cause(good))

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
