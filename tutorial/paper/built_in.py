"""Exercises from the puzzles and the drills that come with the app. A seed repeats them."""

from itertools import cycle, islice
from random import Random

from engine.catalogue import GAMES
from engine.house_rules import HouseRules
from lessons.drills import DRILLS, task_on
from lessons.puzzles.catalogue import puzzles_of
from tutorial.paper.exercises import Exercise, exercises_of, task_of

_TRIES_FOR_EACH = 5


def puzzles(game: str, theme: str, level: int, count: int, seed: int, lang: str) -> list[Exercise]:
    """Easiest first, and fewer than `count` if there are no more."""
    offered = list(puzzles_of(game, theme, level).values())
    Random(seed).shuffle(offered)
    chosen = sorted(offered[:count], key=lambda listed: listed.level)
    return exercises_of((listed.read() for listed in chosen), lang) if chosen else []


def drills(
    game: str, topic: str, count: int, seed: int, lang: str, house: HouseRules | None = None
) -> list[Exercise]:
    """On every topic if none is named. None comes twice, so a narrow topic may give fewer."""
    dice, table = Random(seed), house or GAMES[game].house_rules()
    topics = [
        [rule for rule in drill.makers if table.plays(rule)]
        for drill in DRILLS[game]
        if topic in ("", drill.name)
    ]
    turns = [cycle(dice.sample(rules, len(rules))) for rules in topics if rules]
    found: dict[Exercise, None] = {}
    for rules in islice(cycle(turns), count * _TRIES_FOR_EACH):
        if len(found) < count:
            found[task_of(task_on(game, next(rules), dice, table), lang)] = None
    return list(found)
