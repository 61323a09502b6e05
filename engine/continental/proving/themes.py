"""Whether a theme decides a puzzle of Continental, and where its hint leads."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from engine.cards import JOKER, without
from engine.continental.moves import Add, Discard, Lay, Swap
from engine.continental.proving.prover import ContinentalProver
from engine.continental.view import View
from engine.facts import fact
from engine.game import Game
from engine.moves import Move
from engine.provers import Idea

_MOST_LAYS = 300


class ThemedProver(ContinentalProver):
    def idea(self, theme: str) -> Idea | None:
        return Themes(self).idea(theme)


class Themes:
    """Of a puzzle that can be both solved and failed."""

    def __init__(self, prover: ContinentalProver) -> None:
        self._prover, self._start, self._seat = prover, prover.start, prover.seat
        self._right = prover.right_moves(prover.start)

    def idea(self, theme: str) -> Idea | None:
        tests: dict[str, Callable[[], Idea | None]] = {
            "contract": self._contract,
            "round-the-ace": self._round_the_ace,
            "joker": self._joker,
            "win-joker": self._win_joker,
            "adding": self._adding,
            "close": self._close,
            "penalty": self._penalty,
            "fewest": self._fewest,
        }
        return tests[theme]() if theme in tests else None

    def _slips(self) -> Iterator[tuple[Game, Move]]:
        """The wrong moves along the solution, the earliest first."""
        for game, _ in self._prover.decisions():
            yield from ((game, move) for move in self._prover.wrong_moves(game))

    def _warning_against(self, fits: Callable[[Game, Move], object]) -> Idea | None:
        for game, move in self._slips():
            if fits(game, move):
                return Idea(self._right, move if game is self._start else None)
        return None

    def _contract(self) -> Idea | None:
        """The contract is hard to see, or can be laid with a card in the wrong meld."""
        if self._prover.aim == "lay-down":
            return Idea(self._right)
        melds = [meld.cards for meld in self._prover.main_line[-1].state.table.melds]

        def is_astray(game: Game, move: Move) -> bool:
            return isinstance(move, Lay) and any(
                all(without(meld.cards, cards) for cards in melds) for meld in move.melds
            )

        is_down = self._prover.table.has_laid(self._seat)
        return None if is_down else self._warning_against(is_astray)

    def _round_the_ace(self) -> Idea | None:
        """No solution does without a run that turns the corner."""
        prover, seen = self._prover, set()

        def corners(game: Game) -> int:
            return sum(meld.goes_round_the_ace for meld in game.state.table.melds)

        def goes_straight(game: Game) -> bool:
            if (met := prover.met(game)) is not None:
                return met
            key = tuple(sorted(game.hands[self._seat - 1])), game.state.table.melds
            if key in seen or not prover.can_force(game):
                return False
            seen.add(key)
            after = map(game.play, (*game.legal_moves(), *islice(game.lays(), _MOST_LAYS)))
            return any(goes_straight(now) for now in after if corners(now) == corners(game))

        if goes_straight(self._start):
            return None
        return Idea(self._right, why=(fact("idea-c-round-the-ace"),))

    def _joker(self) -> Idea | None:
        """A joker from the hand can go where it does too little, or no solution does without it."""
        view: View = self._start.view(self._seat)
        if JOKER not in view.hand:
            return None
        if self._prover.aim == "lay-down":
            naturals = tuple(card for card in view.hand if card != JOKER)
            return None if self._prover.reaches(replace(view, hand=naturals)) else Idea(self._right)
        return self._warning_against(
            lambda game, move: JOKER in move.cards and not isinstance(move, Discard)
        )

    def _win_joker(self) -> Idea | None:
        view: View = self._start.view(self._seat)
        never = replace(view.table.options, joker_swap="never")
        if self._prover.reaches(replace(view, table=replace(view.table, options=never))):
            return None
        swaps = [move for move in view.legal_moves() if isinstance(move, Swap)]
        return Idea(swaps or self._right, why=(fact("idea-c-win-joker"),))

    def _adding(self) -> Idea | None:
        """One card fits two melds, and only one of them will do."""

        def fits_better_elsewhere(game: Game, move: Move) -> bool:
            return isinstance(move, Add | Lay) and any(
                isinstance(other, Add)
                and other.card in move.cards
                and other.meld != getattr(move, "meld", 0)
                and self._prover.can_force(game.play(other))
                for other in game.legal_moves()
            )

        return self._warning_against(fits_better_elsewhere)

    def _close(self) -> Idea | None:
        return Idea(self._right) if self._prover.aim == "close" else None

    def _penalty(self) -> Idea | None:
        """A wrong lay would do, if cards could be added after it."""

        def would_do_otherwise(game: Game, move: Move) -> bool:
            if not isinstance(move, Lay):
                return False
            view: View = game.play(move).view(self._seat)
            return self._prover.reaches(replace(view, table=replace(view.table, penalised=())))

        is_held_back = self._prover.table.is_held_back(self._seat)
        return self._warning_against(would_do_otherwise) if is_held_back else None

    def _fewest(self) -> Idea | None:
        """A wrong move gets rid of as many cards, but of cheaper ones."""
        prover = self._prover
        kept = len(prover.main_line[-1].hands[self._seat - 1])
        if prover.aim != "keep-at-most":
            return None
        return self._warning_against(
            lambda game, move: (
                not isinstance(move, Discard)
                and len(prover.played_out(game, move).hands[self._seat - 1]) <= kept
            )
        )
