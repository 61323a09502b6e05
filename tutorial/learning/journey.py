"""The learner's way through a game's course: what comes next, and what the test says to go over."""

from engine.catalogue import GAMES
from lessons.catalogue import short_route
from tutorial.learning.activities import route_for
from tutorial.learning.final_test import LastResult, has_passed
from tutorial.progress.my_table import my_table
from tutorial.progress.record import Draft, Record
from tutorial.progress.schedule import next_lesson
from tutorial.reference.lookup import lesson_on


def short_route_for(record: Record, game: str) -> list[str]:
    return short_route(game, my_table(record, game))


def deeper_for(record: Record, game: str) -> list[str]:
    short = short_route_for(record, game)
    return [name for name in route_for(record, game) if name not in short]


def to_go_over(record: Record, game: str) -> list[str]:
    """A lesson for each rule that was missed in the last test, but for those done since."""
    result, names, table = LastResult(game), route_for(record, game), my_table(record, game)
    tested_at = record.drafts.get(result.name, Draft()).at
    wanted = {lesson_on(rule, table) for rule, right in result.of(record) if not right}

    def is_done_since(name: str) -> bool:
        place = record.place(name)
        return place.done and not place.step and place.at > tested_at

    return [name for name in names if name in wanted and not is_done_since(name)]


def up_next(record: Record, game: str) -> str | None:
    """A lesson, or None for the test. One that was left half way comes first."""
    names = route_for(record, game)
    if begun := [name for name in names if record.place(name).step and not record.place(name).done]:
        return next_lesson(record, begun)
    if missed := to_go_over(record, game):
        return missed[0]
    if has_passed(record, game):
        return next_lesson(record, deeper_for(record, game))
    return None if game in record.tests else next_lesson(record, short_route_for(record, game))


def after(record: Record, name: str) -> str | None:
    """The lesson that follows one of a game's course, or None for the test."""
    game = name.partition("/")[0]
    short = short_route_for(record, game)
    if missed := [other for other in to_go_over(record, game) if other != name]:
        return missed[0]
    if game in record.tests and not has_passed(record, game):
        return None
    names = short if name in short else deeper_for(record, game)
    return next(iter(names[names.index(name) + 1 :]), None)


def latest_game(record: Record) -> str | None:
    """The one that the learner last did anything in."""
    times = [(place.at, name) for name, place in record.lessons.items()]
    times += [(skill.tries[-1][0], name) for name, skill in record.puzzles.items() if skill.tries]
    times += [(draft.at, name.partition("/")[2]) for name, draft in record.drafts.items()]
    games = ((at, game) for at, name in times if (game := name.partition("/")[0]) in GAMES)
    return max(games, default=(0, None))[1]
