"""Puzzles of judgement: one move, which is right if it does well over the deals that fit a view."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from engine.advice import adviser_of, dice_for
from engine.comparing import CLEARLY, Comparison
from engine.facts import Fact, Facts, fact
from engine.game import Game
from engine.goals import Goal
from engine.moves import Move
from engine.notation import canonical_words
from engine.opponents import choose
from engine.provers import Idea, Prover
from engine.solving import Unsolvable
from engine.weighing import Weighing

MOST_LAYS = 12
_MOVES_RECALLED = 16
_MOST_TOLD = 2
_EFFORT = 4


def is_about_odds(goal_text: str) -> bool:
    return canonical_words(goal_text)[:1] == ["move"]


def every_move(game: Game) -> list[Move]:
    """Raises `Unsolvable` if there are too many to weigh."""
    if len(lays := list(islice(game.lays(), MOST_LAYS + 1))) > MOST_LAYS:
        raise Unsolvable(fact("odds-too-many", most=MOST_LAYS))
    return list(dict.fromkeys((*game.legal_moves(), *lays)))


def misjudged(
    weighing: Weighing, accepted: Sequence[Move], best: Move, slight: float, margin: float
) -> Iterator[Fact]:
    """The accepted moves that are clearly worse, and the others that are within the margin."""
    for move in weighing.outcomes:
        if move in accepted and weighing.loss(move).exceeds(CLEARLY * slight):
            yield fact("check-judgement-worse", move=str(move), best=str(weighing.best))
        if move not in accepted and not weighing.loss(move, best).exceeds(margin):
            yield fact("check-judgement-as-good", move=str(move), best=str(best))


class OddsProver(Prover):
    """The goal lists the right moves. `problems` holds them to a simulation."""

    def __init__(self, start: Game, goal: Goal) -> None:
        super().__init__(start, "move", goal, open_hands=False)
        if not start.to_move:
            raise Unsolvable(fact("odds-no-move"))
        self._view, self._moves = start.view(self.seat), every_move(start)
        self._adviser = adviser_of(self._view)
        self._compared: dict[Move, Comparison] = {}
        met = {move: self.met(start.play(move)) for move in self._moves}
        if None in met.values():
            raise Unsolvable(fact("odds-only-moves"))
        self._right = [move for move in met if met[move]]
        self._advised = self._adviser.strong(self._view, dice_for(self._view))
        self._right.sort(key=lambda move: not move.is_like(self._advised))

    def can_force(self, game: Game) -> bool:
        met = self.met(game)
        return bool(self._right) if met is None else met

    def choices(self, game: Game) -> list[Move]:
        return self._moves

    def right_moves(self, game: Game) -> list[Move]:
        return self._right

    def go_on(self, game: Game, move: Move | None = None) -> Game:
        return game.play(move or self._right[0])

    def task(self) -> Facts:
        question = fact("odds-question", decision=self._adviser.decision(self._view))
        return question, fact("odds-task")

    def background(self) -> Facts:
        recent = self.start.history()[1:][-_MOVES_RECALLED:]
        return tuple(game.events(self.seat)[0] for game in recent if game.events(self.seat))

    def clues(self) -> Facts:
        comparison = self.against(self.tempting_moves(())[0])
        if not comparison.cause:
            return (fact("odds-clue-plain"),)
        return (fact("odds-clue", what=comparison.trial.what(comparison.cause.event)),)

    def idea(self, theme: str) -> Idea | None:
        return Idea(self._right) if theme == self._adviser.decision(self._view) else None

    def explanation(self, why: Facts, tempting: Sequence[Move]) -> list[Facts]:
        best, *as_good = self._right
        told = self._adviser.full_reasons(self._view, best)
        # The ways to lay a contract are too many and too alike to list.
        as_good = [move for move in as_good if len(move.cards) < 2 or move.verb != best.verb]
        if others := tuple(self._adviser.supposing(self._view, move) for move in as_good):
            told += (
                fact("odds-as-good", moves=others[:_MOST_TOLD], more=len(others[_MOST_TOLD:])),
            )
        foils = _unlike(map(self.against, self.tempting_moves(tempting)[:_MOST_TOLD]))
        return [
            told,
            *(
                (fact("odds-tempting", move=c.trial.supposing(c.worse)), *c.with_its_cost())
                for c in foils
            ),
        ]

    def what_beats(self, game: Game, move: Move) -> Facts:
        return self.against(move).with_its_cost()

    def against(self, move: Move) -> Comparison:
        if move not in self._compared:
            self._compared[move] = self._adviser.compare(self._view, self._right[0], move)
        return self._compared[move]

    def shortfall(self, end: Game) -> Facts:
        return (fact("odds-worse"),)

    def lift_limit(self) -> None:
        """Nothing is searched."""

    def difficulty(self) -> float:
        """One if a beginner goes wrong, two if a club player does, and one if most moves do."""
        most_fail = len(self._moves) > 2 * len(self._right)
        return self.misleads("beginner") + 2 * self.misleads("club") + most_fail

    def misleads(self, level: str) -> bool:
        return not self.met(self.start.play(choose(self._view, level)))

    def problems(self, deals: str = "check") -> Iterator[Fact]:
        """Each name for the `deals` gives a sample of its own."""
        view, slight = self._view, self._adviser.slight
        weighing = self._adviser.weigh(view, dice_for(view, deals), self._moves, _EFFORT)
        best = max(self._right, key=weighing.worth)
        return misjudged(weighing, self._right, best, slight, CLEARLY * slight)

    @property
    def is_advised(self) -> bool:
        """Whether the coach's own move is accepted."""
        return any(move.is_like(self._advised) for move in self._right)


def _unlike(comparisons: Iterable[Comparison]) -> list[Comparison]:
    """The first, and any other that fails for a new reason."""
    first, *others = comparisons
    seen = first.cause and first.cause.event
    fresh = (other for other in others if other.cause and other.cause.event != seen)
    return [first, *fresh]
