"""Proving that a goal can be forced, and playing the other seats so that only that will do."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.facts import Facts, fact
from engine.game import Game
from engine.goals import Goal, read_goal
from engine.moves import Move
from engine.notation import read_number, words_of
from engine.opponents import choose
from engine.solving import Unsolvable


class Idea(NamedTuple):
    """How a theme decides a puzzle."""

    pointed_to: Sequence[Move]
    """The first moves that someone would try who took the theme's hint at its word."""
    foil: Move | None = None
    """The wrong first move that the theme is a warning against."""
    why: Facts = ()


class Prover(ABC):
    """For the seat to move at `start`. Making one raises `Unsolvable` if no proof is possible."""

    def __init__(self, start: Game, goal_text: str, goal: Goal, open_hands: bool) -> None:
        self.start, self.seat, self.open_hands = start, start.to_move or 0, open_hands
        self.aim, *figures = words_of(goal_text)
        if len(figures) > 1:
            raise Unsolvable(fact("prove-one-goal"))
        self.figure = (read_number(figures[0]) or 0) if figures else 0
        self._goal = goal
        self._main_line: list[Game] = []

    @abstractmethod
    def can_force(self, game: Game) -> bool:
        """Whether the goal is met, or can still be made sure of."""

    @abstractmethod
    def right_moves(self, game: Game) -> list[Move]:
        """Those of the seat's moves that keep the goal sure, the most natural first."""

    @abstractmethod
    def go_on(self, game: Game, move: Move | None = None) -> Game:
        """After the seat's `move`, or else the next move of whoever is to make it. If the goal
        is no longer sure, the hidden cards are placed so that it fails."""

    @abstractmethod
    def task(self) -> Facts:
        """The goal in words."""

    @abstractmethod
    def background(self) -> Facts:
        """The play so far."""

    @abstractmethod
    def clues(self) -> Facts:
        """What there is to notice."""

    @abstractmethod
    def idea(self, theme: str) -> Idea | None:
        """None unless the theme is what decides this puzzle."""

    @abstractmethod
    def explanation(self, why: Facts, tempting: Sequence[Move]) -> list[Facts]:
        """In paragraphs: why the solution works, and what beats the first moves that tempt most.
        `why` is its theme's part in that, and `tempting` the wrong moves to begin with."""

    @abstractmethod
    def what_beats(self, game: Game, move: Move) -> Facts:
        """How a wrong move of the seat's fails."""

    @abstractmethod
    def shortfall(self, end: Game) -> Facts:
        """How the goal was missed."""

    @abstractmethod
    def lift_limit(self) -> None:
        """The limit on a search is for accepting a puzzle. After that, any move is answered."""

    @abstractmethod
    def difficulty(self) -> float:
        """Each whole number of it is a level."""

    def played_out(self, game: Game, move: Move) -> Game:
        """After the move, until the goal is met or missed."""
        game = self.go_on(game, move)
        while self.met(game) is None:
            game = self.go_on(game)
        return game

    def met(self, game: Game) -> bool | None:
        return self._goal(self.start, game, self.seat)

    def choices(self, game: Game) -> list[Move]:
        return list(game.legal_moves())

    def wrong_moves(self, game: Game) -> Iterator[Move]:
        return (move for move in self.choices(game) if not self.can_force(self.go_on(game, move)))

    def tempting_moves(self, first: Sequence[Move]) -> list[Move]:
        """The wrong first moves: these, then the computer's, then the rest."""
        view, wrong = self.start.view(self.seat), list(self.wrong_moves(self.start))
        natural = (choose(view, level) for level in ("club", "beginner"))
        return list(dict.fromkeys((*first, *(move for move in natural if move in wrong), *wrong)))

    def has_a_wrong_move(self, game: Game) -> bool:
        return any(self.wrong_moves(game))

    @property
    def main_line(self) -> list[Game]:
        """From the start until the goal is met; just the start if it cannot be forced."""
        # Python 3.11's `cached_property` has one lock for all provers, so each would wait for all.
        self._main_line = self._main_line or self._find_main_line()
        return self._main_line

    def _find_main_line(self) -> list[Game]:
        line = [self.start]
        while self.can_force(game := line[-1]) and self.met(game) is None:
            move = self.right_moves(game)[0] if game.to_move == self.seat else None
            line.append(self.go_on(game, move))
        return line

    def decisions(self) -> Iterator[tuple[Game, Move]]:
        """Each of the seat's moves on the main line, with the position before it."""
        for before, after in pairwise(self.main_line):
            if before.to_move == self.seat and after.last_move:
                yield before, after.last_move


def prover_for(start: Game, text: str, open_hands: bool = False) -> Prover:
    """Raises `Unsolvable`."""
    return start.prover(text, read_goal(type(start), text), open_hands)
