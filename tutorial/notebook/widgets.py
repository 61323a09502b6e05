"""Lessons, drills, tests and puzzles, each as a widget."""

from random import Random

import ipywidgets

from engine.catalogue import GAMES
from engine.facts import fact
from lessons import Lesson, course
from lessons.puzzles.catalogue import puzzles
from tutorial.learning.activities import Drilling, Studying, drill_titles
from tutorial.learning.final_test import Testing
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.puzzling import Puzzling, next_puzzle
from tutorial.learning.runner import Run
from tutorial.notebook.host import in_controls, must_be_one_of
from tutorial.progress.keepers import Keeper
from tutorial.table.sitting import Sitting

_AGAIN = (("again", fact("control-restart")),)


def _at_a_task(taught: Lesson) -> Sitting:
    """The first that is a move, if there is one."""
    steps = taught.steps
    place = min(range(len(steps)), key=lambda n: (not steps[n].goal, not steps[n].ask))
    return LessonSitting(Run.begin(taught, place))


def lesson(name: str, lang: str = "bn") -> ipywidgets.Widget:
    """A built-in lesson, such as `"twenty-nine/first-hand"`, from where it was left."""
    must_be_one_of(name, course(), lang)
    return in_controls(
        lambda keeper: Studying(name, keeper, _AGAIN), lang, lambda: _at_a_task(course()[name])
    )


def drill(name: str, lang: str = "bn") -> ipywidgets.Widget:
    """Endless questions: `"twenty-nine/trick"`, say, or `"continental/review"`."""
    must_be_one_of(name, drill_titles(), lang)
    game, _, topic = name.partition("/")
    return in_controls(
        lambda keeper: Drilling(game, topic, keeper),
        lang,
        lambda: Drilling(game, topic, Keeper(), Random(0)),
    )


def final_test(game: str, lang: str = "bn") -> ipywidgets.Widget:
    must_be_one_of(game, GAMES, lang)
    return in_controls(
        lambda keeper: Testing(game, keeper, _AGAIN),
        lang,
        lambda: Testing(game, Keeper(), dice=Random(0)),
    )


def puzzle(name: str, lang: str = "bn") -> ipywidgets.Widget:
    """One puzzle by its id, or given a game's name the one that suits; then the next, and so on."""
    must_be_one_of(name, [*GAMES, *puzzles()], lang)
    game, played = name.partition("/")[0], [""]

    def sit_down(keeper: Keeper) -> Sitting:
        is_asked_for = name in puzzles() and not played[-1]
        following = None if is_asked_for else next_puzzle(keeper.fresh(), game, after=played[-1])
        played.append(following or name)
        return Puzzling(played[-1], keeper)

    first = next(each for each in puzzles() if name in (each, each.partition("/")[0]))
    return in_controls(sit_down, lang, lambda: Puzzling(first, Keeper()))
