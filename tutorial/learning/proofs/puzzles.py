"""Proving a puzzle fair: it can be solved without a guess, and it can be failed."""

from collections.abc import Iterator
from dataclasses import replace

from engine.facts import Fact, fact
from engine.solving import Unsolvable
from lessons.puzzles.model import Puzzle, level_of
from tutorial.learning.proofs.lessons import in_both_languages
from tutorial.learning.runner import Phase, Run


def puzzle_problems(puzzle: Puzzle) -> Iterator[Fact]:
    texts = [("title", puzzle.title), ("say", puzzle.say), ("idea", puzzle.idea)]
    found = [p for key, text in texts for p in in_both_languages(key, text)]
    found += [p for hint in puzzle.hints for p in in_both_languages("hint", hint)]
    try:
        found += _unfairness(puzzle)
    except Unsolvable as error:
        found.append(error.fact)
    return (fact("check-in-puzzle", name=puzzle.name, problem=problem) for problem in found)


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
    if puzzle.level and puzzle.level != level_of(prover):
        yield fact("check-level", level=level_of(prover))
    if Run.begin(puzzle.lesson()).solved()[-1].phase is not Phase.RIGHT:
        yield fact("check-goal-not-met")
