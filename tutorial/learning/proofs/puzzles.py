"""Proving a puzzle fair: it can be solved without a guess, and it can be failed.
And that its level, its theme and its hints are true of it."""

from collections.abc import Iterator
from dataclasses import replace

from engine.facts import Fact, fact
from engine.odds import OddsProver
from engine.solving import Unsolvable
from lessons.puzzles.model import Puzzle, level_of, theme_fact
from tutorial.learning.proofs.lessons import in_both_languages
from tutorial.learning.runner import Phase, Run


def puzzle_problems(puzzle: Puzzle, in_full: bool = True) -> Iterator[Fact]:
    """Without `in_full`, only those that would stop a learner or wrong them."""
    texts = [("title", puzzle.title), ("say", puzzle.say), ("idea", puzzle.idea)]
    found = [p for key, text in texts for p in in_both_languages(key, text)]
    found += [p for hint in puzzle.hints for p in in_both_languages("hint", hint)]
    try:
        found += (unfair := list(_unfairness(puzzle)))
        if in_full and not unfair and not puzzle.retired:
            found += _mislabelling(puzzle)
    except Unsolvable as error:
        found.append(error.fact)
    return (fact("check-in-puzzle", name=puzzle.name, problem=problem) for problem in found)


def _mislabelling(puzzle: Puzzle) -> Iterator[Fact]:
    prover, start = puzzle.prover, puzzle.start
    if puzzle.level and puzzle.level != level_of(prover):
        yield fact("check-level", level=level_of(prover))
    if puzzle.theme and not (idea := prover.idea(puzzle.theme)):
        yield fact("check-theme-idle", theme=theme_fact(puzzle.theme))
    elif puzzle.theme and idea and not puzzle.hints and puzzle.hint_misleads(idea):
        yield fact("check-theme-misleads", move=str(idea.pointed_to[0]))
    if len(puzzle.hints) > 1:
        named = puzzle.hints[-1].every_card & set(start.hands[prover.seat - 1])
        needed = {card for _, move in prover.decisions() for card in move.cards}
        if named and not named & needed:
            yield fact("check-hint-astray", cards=tuple(sorted(named)))


def _unfairness(puzzle: Puzzle) -> Iterator[Fact]:
    prover, start = puzzle.prover, puzzle.start
    if not prover.can_force(start):
        seeing_all = replace(puzzle, open_hands=True).prover
        yield fact("check-needs-guess" if seeing_all.can_force(start) else "check-unsolvable")
        return
    if prover.met(start) is not None or not prover.has_a_wrong_move(start):
        yield fact("check-every-move-works")
        return
    if (move := puzzle.tempting) and (
        not start.check(move) or prover.can_force(prover.go_on(start, start.canonical(move)))
    ):
        yield fact("check-not-tempting", move=str(move))
    if isinstance(prover, OddsProver):
        yield from prover.problems()
    if Run.begin(puzzle.lesson()).solved()[-1].phase is not Phase.RIGHT:
        yield fact("check-goal-not-met")
