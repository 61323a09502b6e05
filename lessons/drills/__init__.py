"""Endless questions on new cards, for any rule of any game."""

from random import Random

from engine import BadFile
from engine.catalogue import GAMES
from engine.house_rules import HouseRules
from engine.scenario import replay
from lessons.drills import continental, twenty_nine
from lessons.drills.making import Drill
from lessons.model import Step
from lessons.reading import from_data

_MOST_TRIES = 3000

DRILLS: dict[str, tuple[Drill, ...]] = {
    "twenty-nine": twenty_nine.DRILLS,
    "continental": continental.DRILLS,
}


def task_on(game: str, rule: str, dice: Random, table: HouseRules | None = None) -> Step:
    """A fresh question whose answer rests on the rule, at the nearest table that plays it."""
    make = next(drill.makers[rule] for drill in DRILLS[game] if rule in drill.makers)
    table = (table or GAMES[game].house_rules()).playing(rule)
    for _ in range(_MOST_TRIES):
        if (keys := make(dice, rule, table)) and (step := _fit_to_ask(game, rule, keys, table)):
            return step
    raise LookupError(f"no question could be made on {rule}")


def _fit_to_ask(game: str, rule: str, keys: dict[str, object], table: HouseRules) -> Step | None:
    data = {"game": game, "title": {"en": rule}, "step": [keys | {"rules": [rule]}]}
    try:
        (step,) = from_data(data, table).steps
    except BadFile:
        return None  # The dice asked for more of one card than the pack holds.
    if not (step.scenario and step.ask):
        return None
    question = step.ask(replay(step.scenario, step.script).whole().view(step.seat))
    # A move that is allowed need not cite the rule that might have refused it.
    is_apt = rule in question.rules or question.move
    return step if is_apt and question.is_worth_asking else None
