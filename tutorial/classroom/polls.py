"""A question put to the whole class, and the engine's word on any answer to it."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from engine import Game, Move, advise, solve
from engine.advice import adviser_of, dice_for
from engine.facts import Detail, Fact, Facts, Who, fact
from engine.questions import Question
from lessons.reading import from_data
from tutorial.classroom.askable import askable_in
from tutorial.classroom.askable.base import Keys
from tutorial.learning.runner import Run
from tutorial.table.layouts import LAYOUTS
from tutorial.table.questions import in_words
from tutorial.teaching.links import shortest_file
from tutorial.teaching.projection import Projection

_EFFORT = 2


class Offered(NamedTuple):
    """A question that the teacher could ask now."""

    title: Fact
    game: Game
    seat: int
    ask: Keys
    """Empty for "what would you play?"."""
    open_hands: bool = False

    def body(self, rule: str, stop: int = 0) -> str:
        scenario = tomllib.loads(shortest_file(self.game))
        del scenario["format"]
        name, rest = scenario.pop("game"), {"open": self.open_hands, "rule": rule, "stop": stop}
        return json.dumps(
            {"game": name, "scenario": scenario, "seat": self.seat, "ask": self.ask, **rest}
        )


def offered(shown: Projection) -> Iterator[Offered]:
    walk = shown.walk
    game, ahead = walk.stop.game, walk.stops[walk.at + 1 :]
    askable = askable_in(game)
    if seat := game.to_move:
        yield Offered(fact("poll-move", seat=Who(seat)), game, seat, {})
        if askable.is_solved_with_open_hands(game):
            yield Offered(fact("poll-move-open", seat=Who(seat)), game, seat, {}, open_hands=True)
    # Its title is projected, and may name a card or the trump.
    if (tried := _in_question(shown)) and shown.shows(tried[1].seat):
        at, move = tried
        title = fact("poll-allowed", move=LAYOUTS[game.name].label(at.view(move.seat), move))
        yield Offered(title, at, move.seat, {"question": "allowed", "move": str(move)})
    line = [game, *(stop.game for stop in ahead)]
    for title, keys in askable.questions(line, shown.bottom):
        yield Offered(title, game, 1, keys)


def _in_question(shown: Projection) -> tuple[Game, Move] | None:
    """An illegal move that has not been explained yet, or else the next move."""
    walk = shown.walk
    if shown.is_held_back and (move := shown.tried or walk.stop.tried):
        return walk.stop.game, move
    for stop in walk.stops[walk.at + 1 : walk.at + 2]:
        if stop.tried:
            return stop.game, stop.tried
        if stop.game is not walk.stop.game and stop.game.previous and stop.game.last_move:
            return stop.game.previous, stop.game.last_move
    return None


class Judged(NamedTuple):
    is_right: bool
    rules: tuple[str, ...]
    """Those that the answer shows to be known, or not."""
    why_not: Facts = ()


@dataclass(frozen=True, eq=False)
class Poll:
    run: Run
    ask: Keys
    open_hands: bool
    rule: str
    """That of the demonstration it came from."""
    stop: int
    """Where in that it was asked."""
    _judged: dict[str, Judged] = field(default_factory=dict)

    @property
    def game(self) -> Game:
        return self.run.game

    @property
    def seat(self) -> int:
        return self.run.step.seat

    @property
    def question(self) -> Question | None:
        """None if a move is asked for."""
        return self.run.question

    def is_the_same(self, answer: str, other: str) -> bool:
        """Melds can be laid in any order."""
        if self.question:
            return answer == other
        return self.game.read_move(answer).is_like(self.game.read_move(other))

    def worded(self, answer: str) -> Detail:
        if self.question:
            return in_words(self.question, answer)
        return LAYOUTS[self.game.name].label(self.run.view, self.game.read_move(answer))

    @cached_property
    def _values(self) -> Mapping[Move, int]:
        solution: Any = solve(self.game)
        return dict(solution.values)

    @cached_property
    def best(self) -> tuple[str, Facts]:
        """The right answer, and why."""
        if question := self.question:
            return question.right[0], question.reasons
        if self.open_hands:
            move = max(self._values, key=self._values.__getitem__)
            return str(move), (fact("poll-takes", points=self._values[move]),)
        advice = advise(self.run.view)
        return str(advice.move), advice.reasons

    def judged(self, answer: str) -> Judged:
        if answer not in self._judged:
            self._judged[answer] = (
                self._of_a_question(self.question, answer)
                if self.question
                else self._of_a_move(self.game.read_move(answer))
            )
        return self._judged[answer]

    def _of_a_question(self, question: Question, answer: str) -> Judged:
        rules = (self.rule,) if self.rule in question.rules else question.rules[:1]
        if question.accepts(answer):
            return Judged(True, rules)
        if question.move:
            return Judged(False, rules, (fact("slip-allowed", right=question.right[0]),))
        return Judged(False, rules, askable_in(self.game).slip(self.ask, answer))

    def _of_a_move(self, move: Move) -> Judged:
        if not (verdict := self.game.check(move)):
            return Judged(False, verdict.rules[:1], verdict.facts)
        view, best = self.run.view, self.game.read_move(self.best[0])
        refusals = filter(None, map(view.refusal, view.candidates()))
        right = Judged(True, tuple({r.rules[0] for r in refusals} & {self.rule}))
        if move.is_like(best):
            return right
        # A weak move that is allowed says nothing against any rule.
        if self.open_hands:
            taken = self._values[move]
            fewer = Judged(False, (), (fact("poll-takes-fewer", points=taken),))
            return right if taken == self._values[best] else fewer
        adviser = adviser_of(view)
        loss = adviser.weigh(view, dice_for(view), (best, move), _EFFORT).loss(move, best)
        told = (fact("poll-weaker"), adviser.cost(view, loss.size))
        return Judged(False, (), told) if loss.exceeds(adviser.serious) else right


@lru_cache(maxsize=64)
def poll_of(body: str) -> Poll:
    """A whole class shares one."""
    keys = json.loads(body)
    step = {"scenario": keys["scenario"], "seat": keys["seat"]}
    step |= {"ask": keys["ask"]} if keys["ask"] else {"say": {"en": "?"}}
    lesson = from_data({"game": keys["game"], "title": {"en": "?"}, "step": [step]})
    run = Run.begin(replace(lesson, strict=True))
    return Poll(run, keys["ask"], keys["open"], keys["rule"], keys.get("stop", 0))
