"""Sitting down to something that came from a file or a link."""

from collections.abc import Sequence
from threading import Condition

from cachetools import LRUCache, cached

from engine import Game
from engine.facts import Fact, fact
from lessons.demos.model import Demo
from lessons.model import Lesson
from lessons.puzzles.model import Puzzle
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.proofs.lessons import unplayable
from tutorial.learning.proofs.puzzles import puzzle_problems
from tutorial.learning.runner import Run
from tutorial.table.sitting import Control, Sitting
from tutorial.teaching.materials import Material, one_language_being_enough
from tutorial.teaching.projector import Projector
from tutorial.voices import BadInput


def as_a_lesson(material: Lesson | Puzzle) -> Lesson:
    """Raises `BadFile` if it cannot be finished, or is an unfair puzzle."""
    _, outcome = _proved(material)
    if not isinstance(outcome, Lesson):
        raise BadInput(outcome)
    return outcome


@cached(LRUCache(maxsize=256), key=id, condition=Condition())
def _proved(material: Lesson | Puzzle) -> tuple[object, Lesson | list[Fact]]:
    """Once, however many ask at once. The material is kept too, so that its id stays its own."""
    if isinstance(material, Lesson):
        return material, [problem] if (problem := unplayable(material)) else material
    if problems := list(one_language_being_enough(puzzle_problems(material, in_full=False))):
        return material, problems
    material.prover.lift_limit()
    return material, material.lesson()


def seats_of(material: Material) -> range:
    """Those whose view of it can be shown alone."""
    if isinstance(material, Lesson | Puzzle):
        return range(0)
    return range(1, _as_a_demo(material).stops[0].game.players + 1)


def must_have_seat(material: Material, seat: int) -> None:
    if seat and seat not in seats_of(material):
        raise BadInput([fact("link-no-such-seat", seat=seat)])


def _as_a_demo(material: Game | Demo) -> Demo:
    return material if isinstance(material, Demo) else Demo.of(material)


def sit_down_to(
    material: Material, seat: int, at_the_end: Sequence[Control], for_teachers: Sequence[Control]
) -> Sitting:
    """A scenario opens at its last position. Raises `BadFile`."""
    must_have_seat(material, seat)
    if isinstance(material, Lesson | Puzzle):
        return LessonSitting(Run.begin(as_a_lesson(material)), at_the_end)
    demo = _as_a_demo(material)
    at = 0 if isinstance(material, Demo) else len(demo.stops)
    return Projector(demo, () if seat else (*for_teachers, *at_the_end), at, seat)
