"""Walking a learner through a lesson. The page, the notebook and the checks all use this."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, reduce

from engine import Game, Move, Verdict, choose, new_game
from engine.moves import Pass
from engine.provers import Prover
from engine.questions import Question
from engine.scenario import replay
from engine.views import SeatView
from lessons.model import Lesson, Reply, Step
from tutorial.learning.scripts import after_the_goal, tells_the_same_story, up_to_learner
from tutorial.table.offers import is_put_off, passes_by_itself


class Phase(StrEnum):
    READ = "read"
    TASK = "task"
    RIGHT = "right"
    WRONG = "wrong"
    FREE = "free"
    """Playing on against the computer, away from the lesson."""
    END = "end"


class Hint(StrEnum):
    IDEA = "idea"
    CARDS = "cards"
    MOVE = "move"


@dataclass(frozen=True)
class Run:
    """Where a learner is in a lesson. Every action gives a new run."""

    lesson: Lesson
    index: int
    phase: Phase
    opening: Game
    """The position as the step began."""
    start: Game
    """The position in which the learner first had the move."""
    game: Game
    script: tuple[Move, ...] = ()
    """What is still to come of the script; nothing once the learner has left it."""
    earlier: "Run | None" = None
    hints: tuple[Hint, ...] = ()
    remark: Verdict | None = None
    """The engine's word on something just tried that changed nothing."""
    reply: Reply | None = None
    fork: "Run | None" = None
    """Where the learner left the script."""
    slip: tuple[Game, Move] | None = None
    """In a puzzle, the learner's last move and where it was made: the slip, if there was one."""
    given: str = ""
    """The learner's answer to the step's question."""
    detour: bool = False
    """The goal was met in a way that the next steps cannot follow."""
    made: tuple[Move, ...] = ()
    """The learner's moves in this try at the task."""

    @classmethod
    def begin(
        cls, lesson: Lesson, index: int = 0, own: Mapping[int, Sequence[Move]] | None = None
    ) -> "Run":
        """At any step, as if the script had been followed up to it, or else the `own` moves."""
        run = _enter(lesson, 0, None, None)
        for later in range(1, min(index + 1, len(lesson.steps))):
            done = reduce(Run.play, (own or {}).get(run.index, ()), run)
            if done.phase is Phase.RIGHT:
                run = done.forward()
            else:
                run = _enter(lesson, later, run._main_line(), run)
        return run

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def view(self) -> SeatView:
        view: SeatView = self.game.view(self.step.seat)
        return view

    @cached_property
    def question(self) -> Question | None:
        return self.step.ask(self.view) if self.step.ask and self.phase != Phase.FREE else None

    @property
    def at_a_table(self) -> bool:
        in_play = self.question.on_table if self.question else not self.step.show
        # The last table stays to the end only if it has a score to show.
        return in_play and (self.phase is not Phase.END or bool(self.game.result))

    @property
    def may_move(self) -> bool:
        is_open = self.phase in (Phase.TASK, Phase.FREE) and not self.question
        return is_open and self.game.to_move == self.step.seat

    @property
    def may_go_back(self) -> bool:
        return not self.lesson.strict and bool(self.earlier or not self._untouched)

    @property
    def shows_the_answer(self) -> bool:
        """A reply to the mistake leaves the answer for the next try."""
        return bool(self.given) and not self.reply and self.phase is not Phase.END

    @property
    def _untouched(self) -> bool:
        return self.phase in (Phase.READ, Phase.TASK) and self.game is self.start

    @property
    def is_under_way(self) -> bool:
        """In a whole hand the written hint is for its start. Later ones are the computer's."""
        return self.step.unaided and bool(self.made)

    @property
    def suggestion(self) -> Move:
        return self.script[0] if self.script else _computers_move(self.game, self.step.later)

    @property
    def next_hint(self) -> Hint | None:
        if self.phase is not Phase.TASK or self.lesson.strict:
            return None
        if self.is_under_way:
            return Hint.IDEA if self.step.hint and not self.hints else None
        second = self.step.hint_cards or any(self.step.later_hints[:1])
        offered = {Hint.IDEA: self.step.hint, Hint.CARDS: second, Hint.MOVE: not self.step.unaided}
        return next((hint for hint in Hint if offered[hint] and hint not in self.hints), None)

    def forward(self) -> "Run":
        spent = self.phase is Phase.WRONG and self.lesson.strict
        if self.phase not in (Phase.READ, Phase.RIGHT) and not spent:
            return self
        if self.index + 1 == len(self.lesson.steps):
            return replace(self, phase=Phase.END, remark=None)
        game = self._main_line() if self.detour else self.game
        return _enter(self.lesson, self.index + 1, game, self)

    def back(self) -> "Run":
        """To the start of this step if anything has happened in it, else to the step before."""
        if not self.may_go_back:
            return self
        return (self.earlier if self._untouched and self.earlier else self)._afresh()

    def retry(self) -> "Run":
        return self if self.lesson.strict else replace(self._afresh(), hints=self.hints)

    def hint(self) -> "Run":
        hint = self.next_hint
        if hint is None:
            return self
        # Only the script knows the move, so that hint leads back to it.
        run = self.retry() if hint is Hint.MOVE and self.fork else self
        return replace(run, hints=(*self.hints, hint), remark=None)

    def explore(self, seed: int = 0) -> "Run":
        """Play on against the computer: from here, or a new deal if this one is over."""
        if self.phase is Phase.TASK or self.lesson.strict or not self.at_a_table:
            return self
        if not self.game.result:
            return self._free(self.game)
        if self.phase is Phase.FREE:
            return self._free(self.game.next_hand())
        options = self.view.house_rules.changed()
        return self._free(new_game(self.game.name, seed, options=options))

    def remarking(self, verdict: Verdict) -> "Run":
        return replace(self, remark=verdict)

    def answer(self, typed: str) -> "Run":
        question = self.question
        if not question or self.phase is not Phase.TASK or not (given := question.spelled(typed)):
            return self
        if question.accepts(given):
            return replace(self, phase=Phase.RIGHT, given=given)
        reply = next((r for r in self.step.replies if r.fits_answer(question, given)), None)
        return replace(self, phase=Phase.WRONG, given=given, reply=reply)

    def solved(self) -> list["Run"]:
        """This run, and the run after each thing that the step's last hint says to do."""
        if self.question:
            return [self, self.answer(next(iter(self.question.right), ""))]
        runs = [self]
        while (run := runs[-1]).phase is Phase.TASK and run.script:
            if not run.game.check(run.script[0]):
                break
            runs.append(run.play(run.script[0]))
        return runs

    def finished(self) -> "Run":
        """With this step's task done as its script does it."""
        return self.solved()[-1] if self.phase is Phase.TASK else self

    def play(self, move: Move) -> "Run":
        """An illegal move changes nothing but `remark`."""
        if not self.may_move or move.seat != self.step.seat:
            return self
        if not (verdict := self.game.check(move)):
            return self.remarking(verdict)
        if self.phase is Phase.FREE:
            return self._free(self.game.play(move))
        move = self.game.canonical(move)
        run = replace(self, remark=None, made=(*self.made, move))
        if self.step.unaided:
            run = replace(run, hints=())
        if self.script and self.game.canonical(self.script[0]).is_like(move):
            return run._follow_script()
        reply = next((reply for reply in self.step.replies if reply.fits(move)), self.reply)
        hints = tuple(hint for hint in run.hints if hint is not Hint.MOVE)
        run = replace(run, script=(), reply=reply, hints=hints, fork=self.fork or self)
        if prover := self.step.prover:
            return replace(run, slip=(self.game, move))._against(prover, move)
        return run._leave_script(self.game.play(move))

    def _afresh(self) -> "Run":
        return _enter(self.lesson, self.index, self.opening, self.earlier)

    def _main_line(self) -> Game:
        return replay(self.opening, self.step.script).whole()

    def _met(self, game: Game) -> bool | None:
        return self.step.goal(self.start, game, self.step.seat) if self.step.goal else None

    def _others_to_move(self, game: Game) -> bool:
        return game.to_move not in (None, self.step.seat)

    def _follow_script(self) -> "Run":
        game, rest = up_to_learner(self.game.play(self.script[0]), self.script[1:], self.step.seat)
        if self._met(game):
            return replace(self, phase=Phase.RIGHT, game=replay(game, rest).whole(), script=())
        return replace(self, game=game, script=rest)

    def _leave_script(self, game: Game) -> "Run":
        while (met := self._met(game)) is None and (move := self._made_unasked(game)):
            game = game.play(move)
        if met:
            return self._rejoin(game)
        if met is None and game.to_move:
            return replace(self, game=game)
        # Finish the trick or the turn, so that the learner sees what the move cost.
        while self._others_to_move(game) and game.heading() == self.game.heading():
            game = game.play(_computers_move(game, self.step.later))
        return replace(self, phase=Phase.WRONG, game=game)

    def _made_unasked(self, game: Game) -> Move | None:
        """Another seat's move, or the learner's no to an offer that would only be in the way."""
        seat, later = self.step.seat, self.step.later
        if self._others_to_move(game):
            return _computers_move(game, later)
        if not game.on_offer:
            return None
        if any(is_put_off(game.view(seat), move, later) for move in game.legal_moves()):
            return Pass(seat)
        return passes_by_itself(game) if self.step.unaided else None

    def _against(self, prover: Prover, move: Move) -> "Run":
        """Once the goal is no longer sure, play goes on until it is seen to fail."""
        if not prover.can_force(game := prover.go_on(self.game, move)):
            return replace(self, phase=Phase.WRONG, game=prover.played_out(self.game, move))
        while self._met(game) is None and self._others_to_move(game):
            game = prover.go_on(game)
        return replace(self, phase=Phase.RIGHT if self._met(game) else Phase.TASK, game=game)

    def _rejoin(self, game: Game) -> "Run":
        own = replay(game, after_the_goal(self.step, self.opening) or ())
        later = self.lesson.steps[self.index + 1 :]
        if not own.refused and tells_the_same_story(later, self._main_line(), own.game):
            return replace(self, phase=Phase.RIGHT, game=own.game)
        return replace(self, phase=Phase.RIGHT, game=game, detour=True)

    def _free(self, game: Game) -> "Run":
        while True:
            if self._others_to_move(game):
                game = game.play(_computers_move(game))
            elif passing := passes_by_itself(game):
                game = game.play(passing)
            else:
                break
        return replace(self, phase=Phase.FREE, game=game, remark=None, hints=())


def _computers_move(game: Game, later: Set[str] = frozenset()) -> Move:
    view = game.view(game.to_move or 0)
    moves = (choose(view, level="beginner"), *(view.legal_moves() if later else ()))
    return next((move for move in moves if not is_put_off(view, move, later)), moves[0])


def _enter(lesson: Lesson, index: int, carried: Game | None, earlier: Run | None) -> Run:
    step = lesson.steps[index]
    opening = step.scenario or carried
    if opening is None:
        raise ValueError("a lesson's first step needs a scenario")
    if not step.goal:
        game = replay(opening, step.script).whole()
        phase = Phase.TASK if step.ask else Phase.READ
        return Run(lesson, index, phase, opening, game, game, earlier=earlier)
    game, script = up_to_learner(opening, step.script, step.seat)
    return Run(lesson, index, Phase.TASK, opening, game, game, script, earlier)
