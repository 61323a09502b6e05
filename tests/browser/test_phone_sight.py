"""On a small phone, all that an answer depends on is in sight, and so is how a game came out."""

import json
import os
from random import Random

import pytest
from bare_table import BareSeat
from driving import PHONE
from pointing import read
from sight import out_of_sight

from engine import choose
from engine.catalogue import GAMES
from engine.words import LANGUAGES
from lessons import course
from tutorial.learning.activities import Drilling
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.runner import Phase, Run
from tutorial.play.match import Match
from tutorial.play.playing import Playing, begin
from tutorial.progress.keepers import Keeper

DEALS = int(os.environ.get("PATHSHALA_SIGHT_DEALS", "1"))
"""Of each rule's question. More than one is a wide sweep, which takes in every lesson."""
CROWDED = ("twenty-nine/auction", "twenty-nine/trump")
"""The number keys and the choice of a trump leave the least room for the felt."""
FACTS = """.tag, .seat .name, .points div, .trump .caption, .sixes .caption, .contract b, .mark,
  .meld .number, [data-game=continental] .count, .givens, .shown .caption, .move, .note.task p"""
CARDS = ".board [data-card]"
SHOW = """async (table, screen) => {
  show(screen);
  await Promise.all(table.getRootNode().getAnimations().map((moving) => moving.finished));
}"""


def hidden_facts(seat, sitting):
    read(seat.page, SHOW, json.dumps(sitting.screen(seat.lang)))
    return out_of_sight(seat, FACTS, CARDS)


def questions(game):
    for rule in map(str, GAMES[game].rule_ids):
        for deal in range(DEALS):
            yield f"{rule}/{deal}", Drilling(game, rule, Keeper(), Random(f"{rule}/{deal}"))
    for name in filter(lambda name: name.startswith(game), course() if DEALS > 1 else CROWDED):
        lesson = course()[name]
        for at in range(len(lesson.steps)):
            if (run := Run.begin(lesson, at)).phase is Phase.TASK:
                yield f"{name}/{at + 1}", LessonSitting(run)


@pytest.mark.parametrize("game", GAMES)
def test_no_question_hides_or_covers_a_fact(visit, game):
    asked = dict(questions(game))
    seat, faults = BareSeat(visit, next(iter(asked.values())), "bn", size=PHONE), {}
    for seat.lang in LANGUAGES:
        faults |= {f"{name} {seat.lang}": hidden_facts(seat, asked[name]) for name in asked}
    assert {name: found for name, found in faults.items() if found} == {}


def test_the_learners_own_penalty_badge_stays_beside_the_answers(visit):
    drills = (Drilling("continental", "c.penalty.no-close", Keeper(), Random(n)) for n in range(30))
    seat = BareSeat(visit, next(d for d in drills if "Penalty" in own_badges(d)), size=PHONE)
    assert "Penalty" in seat.table.locator(".me").inner_text()
    assert out_of_sight(seat, ".me .tag, .move") == []


def own_badges(sitting):
    return [tag for me in sitting.screen("en")["scene"]["felt"]["seats"][:1] for tag in me["tags"]]


def played_out(game, **scenario):
    match = Match.dealt(game, "beginner", {"seed": 5} | scenario)
    while not match.game.result:
        match = match.run_on() if match.runs_on else match.play(choose(match.game.view(1)))
    keeper = Keeper()
    return Playing(begin(match, keeper), keeper)


@pytest.mark.parametrize(
    ("game", "scenario", "verdict"),
    [
        ("twenty-nine", {"sixes": [0, 5]}, "won the set!"),
        ("continental", {"players": 4, "round": 7}, "won the game!"),
    ],
)
def test_the_winner_is_in_sight_at_the_end_of_a_game(visit, game, scenario, verdict):
    seat = BareSeat(visit, played_out(game, **scenario), size=PHONE)
    assert verdict in seat.table.locator(".ending b").inner_text()
    for seat.lang in LANGUAGES:
        seat.show(seat.sitting)
        assert out_of_sight(seat, ".ending, footer .main") == []
