"""The learner's way through a game's course: what comes next, and what the test says to go over."""

from engine.catalogue import GAMES
from lessons.catalogue import short_route
from tutorial.learning.activities import lesson_for, route_for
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


def _lesson_that_teaches(rule: str, short: list[str], record: Record, game: str) -> str | None:
    """The first of the short route to set a task on it, if any does."""
    for name in short:
        if any(step.is_task and rule in step.rules for step in lesson_for(record, name).steps):
            return name
    return lesson_on(rule, my_table(record, game))


def to_go_over(record: Record, game: str) -> list[str]:
    """A lesson for each rule that was missed in the last test, but for those finished since."""
    result, short = LastResult(game), short_route_for(record, game)
    tested_at = record.drafts.get(result.name, Draft()).at
    missed = (rule for rule, right in result.of(record) if not right)
    wanted = {_lesson_that_teaches(rule, short, record, game) for rule in missed}
    names = (*short, *deeper_for(record, game))
    return [name for name in names if name in wanted and record.place(name).finished < tested_at]


def _to_do(record: Record, game: str) -> list[str]:
    """Before a pass, the rest of the short route, whose lessons build on each other."""
    missed, short = to_go_over(record, game), short_route_for(record, game)
    if has_passed(record, game):
        return missed + [name for name in deeper_for(record, game) if not record.place(name).done]
    waiting = [name for name in short if name in missed or not record.place(name).done]
    return waiting + [name for name in missed if name not in short]


def up_next(record: Record, game: str) -> str | None:
    """One that was left half way comes first. With none left, the test is next."""
    names = route_for(record, game)
    if begun := [name for name in names if record.place(name).step and not record.place(name).done]:
        return next_lesson(record, begun)
    return next(iter(_to_do(record, game)), None)


def after(record: Record, name: str) -> str | None:
    """The lesson that follows one of a game's course."""
    game = name.partition("/")[0]
    short = short_route_for(record, game)
    if game in record.tests:
        return next((other for other in _to_do(record, game) if other != name), None)
    names = short if name in short else deeper_for(record, game)
    return next(iter(names[names.index(name) + 1 :]), None)


def latest_game(record: Record) -> str | None:
    """The one that the learner last did anything in."""
    times = [(place.at, name) for name, place in record.lessons.items()]
    times += [(skill.tries[-1][0], name) for name, skill in record.puzzles.items() if skill.tries]
    times += [
        (skill.tries[-1][0], game)
        for game, kind in GAMES.items()
        for rule in kind.rule_ids
        if (skill := record.rules.get(rule)) and skill.tries
    ]
    times += [(draft.at, game) for game in GAMES if (draft := record.drafts.get(f"match/{game}"))]
    games = ((at, game) for at, name in times if (game := name.partition("/")[0]) in GAMES)
    return max(games, default=(0, None))[1]
