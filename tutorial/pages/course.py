"""A game's course: its map, a lesson, and the final test."""

from collections.abc import Iterator
from itertools import pairwise

from engine.catalogue import GAMES
from engine.facts import fact
from lessons.catalogue import OPENING, lessons_of
from lessons.chapters import chapters
from tutorial.learning.activities import REVIEW, Studying, lesson_for, route_for
from tutorial.learning.final_test import Testing, UnfinishedTest
from tutorial.pages.my_table import table_link
from tutorial.pages.tabs import game_heading
from tutorial.progress.schedule import next_lesson
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, link
from tutorial.visit.seat import Exits
from tutorial.visit.visit import Visit


def lesson_link(visit: Visit, game: str) -> Block:
    """To what comes next in a game's course."""
    record, words = visit.keeper.record, visit.words
    name = next_lesson(record, route_for(record, game))
    if name is None:
        return link(words.word("test-title"), {"test": game}, "start")
    message = "course-continue" if record.place(name).step else "course-start"
    label = words.word(message, title=lesson_for(record, name).title(words.lang))
    return link(label, {"lesson": name}, "start")


def course_page(visit: Visit, game: str) -> Iterator[Block]:
    record, words, names = visit.keeper.record, visit.words, route_for(visit.keeper.record, game)
    yield from game_heading(game, "course", words)
    done = sum(record.place(name).done for name in names)
    yield blocks.text(words.word("course-count", done=done, lessons=len(names)))
    yield blocks.progress(done, len(names))
    yield lesson_link(visit, game)
    yield table_link(visit, game)
    upcoming, others = next_lesson(record, names), [n for n in lessons_of(game) if n not in names]
    for chapter in (*chapters(OPENING), *chapters(game)):
        own = (name for name in chapter.lessons if name not in others)
        yield blocks.heading(chapter.title(words.lang))
        yield blocks.listed(_lesson_row(visit, name, name == upcoming) for name in own)
    yield blocks.heading(words.word("test-title"))
    yield from _test_row(visit, game)
    yield link(words.word("guide-title"), {"guide": game}, "row", about=words.word("guide-about"))
    yield blocks.heading(words.word("course-other-tables"))
    yield blocks.text(words.word("course-other-tables-about"), "soft")
    rows = blocks.listed(_lesson_row(visit, name, is_next=False) for name in others)
    yield blocks.fold(words.word("course-other-lessons", lessons=len(others)), [rows])


def _lesson_row(visit: Visit, name: str, is_next: bool) -> Block:
    record, words = visit.keeper.record, visit.words
    lesson, place = lesson_for(record, name), record.place(name)
    if place.done:
        state, note = "done", words.word("course-done")
    elif place.step:
        steps = len(lesson.steps)
        state, note = "begun", words.word("step-of", step=min(place.step + 1, steps), steps=steps)
    else:
        state, note = "new", words.word("course-next") if is_next else ""
    style = f"row {'next' if is_next else state}"
    return link(lesson.title(words.lang), {"lesson": name}, style, note, lesson.about(words.lang))


def _test_row(visit: Visit, game: str) -> Iterator[Block]:
    record, words, unfinished = visit.keeper.record, visit.words, UnfinishedTest(game)
    if marks := unfinished.of(record):
        asked = sum(right is not None for _, right in marks)
        about = words.word("test-so-far", asked=asked, questions=len(marks))
        yield link(words.word("test-go-on"), {"test": game}, "row begun", about=about)
        give_up = visit.offer("give-up", lambda: unfinished.discard(visit.keeper))
        sure = blocks.button(words.word("test-give-up-sure"), give_up)
        yield blocks.asking_first(words.word("test-give-up"), sure)
    else:
        best = record.tests.get(game)
        about = words.word("test-about") if best is None else words.word("test-best", best=best)
        yield link(words.word("test-take"), {"test": game}, "row", about=about)


def lesson_page(visit: Visit, name: str) -> Iterator[Block]:
    part = name.partition("/")[0]
    names = route_for(visit.keeper.record, part)
    if following := dict(pairwise(names)).get(name):
        label, where = fact("control-next-lesson"), {"lesson": following}
    elif name not in names:
        label, where = fact("control-to-course"), {"course": part}
    elif part in GAMES:
        label, where = fact("test-title"), {"test": part}
    else:
        label, where = fact("control-choose-game"), {}
    exits: Exits = {"on": lambda _: where}
    yield visit.table(name, lambda: Studying(name, visit.keeper, [("on", label)]), exits)


def test_page(visit: Visit, game: str) -> Iterator[Block]:
    controls = [("again", fact("control-test-again")), ("review", fact("drill-review"))]
    exits: Exits = {
        "again": lambda _: {"test": game},
        "review": lambda _: {"drill": f"{game}/{REVIEW}"},
    }
    yield visit.table("test", lambda: Testing(game, visit.keeper, controls), exits)
