"""A made-up progress record, as large as a year of daily use leaves it."""

from dataclasses import replace
from random import Random

from engine.catalogue import GAMES
from lessons import course
from lessons.puzzles.catalogue import puzzles
from tutorial.packing import pack
from tutorial.play.match import Match
from tutorial.play.saving import scenario_of
from tutorial.progress.record import MISTAKES_KEPT, Mistake, Record, Skill, now

_DAY = 24 * 3600 * 1000


def year_of_use() -> Record:
    """Every lesson done, every rule tried weekly, every puzzle tried often, and all mistakes."""
    record, dice, began = Record(), Random(1), now() - 365 * _DAY
    rules = [str(rule) for game in GAMES.values() for rule in game.rule_ids]
    for lesson in course():
        record = record.at_step(lesson, 0, done=True)
    for day in range(0, 365, 7):
        record = record.answered(rules, dice.random() < 0.8, began + day * _DAY)
    for name in puzzles():
        for day in sorted(dice.sample(range(365), 6)):
            record = record.puzzled(name, dice.random() < 0.8, began + day * _DAY)
    mistakes = {}
    for seed in range(MISTAKES_KEPT):
        game = Match.dealt(list(GAMES)[seed % len(GAMES)], "club", {"seed": seed}).game
        while len(game.moves) < 30 and (moves := game.legal_moves()):
            game = game.play(dice.choice(moves))
        mistake = Mistake(began + seed, pack(scenario_of(game)), str(game.last_move), Skill())
        mistakes[f"{game.name}/{seed}"] = mistake
    return replace(record, mistakes=mistakes)
