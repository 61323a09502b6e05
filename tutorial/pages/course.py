"""A game's course: its map, a lesson, and the final test."""

from collections.abc import Iterable, Iterator

from engine.catalogue import GAMES
from engine.facts import fact
from engine.notation import cards_in
from lessons.catalogue import OPENING, lessons_of
from lessons.chapters import chapters
from lessons.pacing import TEST_MINUTES, minutes
from tutorial.learning import journey
from tutorial.learning.activities import Studying, lesson_for, route_for
from tutorial.learning.final_test import Testing, UnfinishedTest, has_passed, stars_in_the_test
from tutorial.pages.my_table import table_link
from tutorial.pages.tabs import game_heading
from tutorial.table.layouts import LAYOUTS
from tutorial.visit import blocks
from tutorial.visit.blocks import Address, Block, link
from tutorial.visit.seat import Exits
from tutorial.visit.visit import Visit


def lesson_link(visit: Visit, game: str) -> Block:
    """To what comes next in a game's course."""
    record, words = visit.keeper.record, visit.words
    name = journey.up_next(record, game)
    if name is None and has_passed(record, game):
        return link(words.word("course-all-done"), {"play": game}, "start")
    if name is None:
        return link(words.word("test-title"), {"test": game}, "start")
    has_begun = any(lesson in record.lessons for lesson in lessons_of(game)) or game in record.tests
    message = "course-continue" if has_begun else "course-start"
    label = words.word(message, title=lesson_for(record, name).title(words.lang))
    return link(label, {"lesson": name}, "start")


def course_page(visit: Visit, game: str) -> Iterator[Block]:
    record, words = visit.keeper.record, visit.words
    short, deeper = journey.short_route_for(record, game), journey.deeper_for(record, game)
    upcoming = journey.up_next(record, game)

    def path(names: Iterable[str], *more: Block) -> Block:
        return blocks.listed((*(_stop(visit, n, n == upcoming) for n in names), *more), "path")

    yield from game_heading(game, "course", words)
    yield lesson_link(visit, game)
    if missed := journey.to_go_over(record, game):
        yield blocks.heading(words.word("course-missed"))
        yield path(missed)
    elif game not in record.tests and not any(name in record.lessons for name in short):
        yield link(words.word("course-test-first"), {"test": game}, "wide")
    done = sum(record.place(name).done for name in short)
    length = sum(minutes(lesson_for(record, name)) for name in short) + TEST_MINUTES
    yield blocks.heading(words.word("course-short"))
    yield blocks.text(words.word("course-count", done=done, lessons=len(short), minutes=length))
    yield blocks.progress(done, len(short))
    yield path(short, _test_stop(visit, game, is_next=not (upcoming or has_passed(record, game))))
    yield from _giving_up(visit, game)
    yield link(words.word("guide-title"), {"guide": game}, "row", about=words.word("guide-about"))
    yield table_link(visit, game)
    yield blocks.heading(words.word("course-deeper"))
    for chapter in (*chapters(OPENING), *chapters(game)):
        if own := [n for n in chapter.lessons if n in deeper or n in lessons_of(OPENING)]:
            yield blocks.heading(chapter.title(words.lang), 3)
            yield path(own)
    others = [name for name in lessons_of(game) if name not in (*short, *deeper)]
    yield blocks.heading(words.word("course-other-tables"))
    yield blocks.text(words.word("course-other-tables-about"), "soft")
    yield blocks.fold(words.word("course-other-lessons", lessons=len(others)), [path(others)])


def _stop(visit: Visit, name: str, is_next: bool) -> Block:
    record, words = visit.keeper.record, visit.words
    lesson, place = lesson_for(record, name), record.place(name)
    state, note = "done" if place.done else "new", words.word("minutes", minutes=minutes(lesson))
    if place.step and not place.done:
        steps = len(lesson.steps)
        state, note = "begun", words.word("step-of", step=min(place.step + 1, steps), steps=steps)
    style, stars = f"stop {'next' if is_next else state}", max(place.stars, place.done)
    to = link(lesson.title(words.lang), {"lesson": name}, style, note, lesson.about(words.lang))
    picture = lesson.picture or cards_in(LAYOUTS[lesson.game.name].emblem)
    return blocks.stop(to, picture, stars, words.word("stars-won", stars=stars))


def _test_stop(visit: Visit, game: str, is_next: bool) -> Block:
    record, words = visit.keeper.record, visit.words
    label, best = words.word("test-title"), record.tests.get(game)
    state = "done" if has_passed(record, game) else "new"
    about = words.word("test-about") if best is None else words.word("test-best", best=best)
    if marks := UnfinishedTest(game).of(record):
        asked = sum(right is not None for _, right in marks)
        label, state = words.word("test-go-on"), "begun"
        about = words.word("test-so-far", asked=asked, questions=len(marks))
    note = words.word("minutes", minutes=TEST_MINUTES)
    to = link(label, {"test": game}, f"stop {'next' if is_next else state}", note, about)
    stars = stars_in_the_test(record, game)
    return blocks.stop(to, (), stars, words.word("stars-won", stars=stars))


def _giving_up(visit: Visit, game: str) -> Iterator[Block]:
    if (unfinished := UnfinishedTest(game)).of(visit.keeper.record):
        give_up = visit.offer("give-up", lambda: unfinished.discard(visit.keeper))
        sure = blocks.button(visit.words.word("test-give-up-sure"), give_up)
        yield blocks.asking_first(visit.words.word("test-give-up"), sure)


def lesson_page(visit: Visit, name: str) -> Iterator[Block]:
    part, record = name.partition("/")[0], visit.keeper.record
    where: Address
    if part not in GAMES:
        label, where = fact("control-choose-game"), {}
    elif name not in route_for(record, part):
        label, where = fact("control-to-course"), {"course": part}
    elif following := journey.after(record, name):
        label, where = fact("control-next-lesson"), {"lesson": following}
    elif has_passed(record, part):
        label, where = fact("control-to-course"), {"course": part}
    else:
        label, where = fact("test-title"), {"test": part}

    def sit_down() -> Studying:
        coming = lesson_for(record, where["lesson"]) if "lesson" in where else None
        return Studying(name, visit.keeper, [("on", label)], coming)

    yield visit.table(name, sit_down, {"on": lambda _: where}, has_company=True)


def test_page(visit: Visit, game: str) -> Iterator[Block]:
    controls = [("again", fact("control-test-again")), ("on", fact("control-what-next"))]
    exits: Exits = {"again": lambda _: {"test": game}, "on": lambda _: {"course": game}}
    yield visit.table(
        "test", lambda: Testing(game, visit.keeper, controls), exits, has_company=True
    )
