"""On a small phone, all that an answer depends on is in sight, and so is how a game came out."""

import json
import os
from dataclasses import replace
from random import Random

import pytest
from bare_table import BareSeat
from driving import FITS_THE_SCREEN, PHONE
from pointing import read
from sight import out_of_sight
from small_lessons import main_line

from engine import choose, new_game
from engine.catalogue import GAMES
from engine.words import LANGUAGES
from lessons import course
from lessons.puzzles.catalogue import puzzles
from lessons.puzzles.reading import puzzles_from
from tutorial.learning.activities import Drilling
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.runner import Phase, Run
from tutorial.play.match import Match
from tutorial.play.playing import Playing, begin
from tutorial.play.reviewing import Reviewing
from tutorial.progress.keepers import Keeper

DEALS = int(os.environ.get("PATHSHALA_SIGHT_DEALS", "1"))
"""Of each rule's question. More than one is a wide sweep, which takes in every lesson."""
CROWDED = ("twenty-nine/auction", "twenty-nine/trump")
"""The number keys and the choice of a trump leave the least room for the felt."""
FACTS = """.tag, .seat .name, .points div, .trump .caption, .contract b, .mark,
  .meld .number, [data-game=continental] .count, .givens, .shown .caption, .move, .note.task p,
  [data-aim=""] .sixes .caption"""
"""No puzzle depends on the sixes."""
CARDS = """.board [data-card]:not(.table:not([data-aim=""]) .sixes *)"""
SHOW = """async (table, screen) => {
  show(screen);
  await Promise.all(table.getRootNode().getAnimations().map((moving) => moving.finished));
}"""

SHOW_AND_MEASURE = f"""async (table, screen) => {{
  await ({SHOW})(table, screen);
  return ({FITS_THE_SCREEN})(table);
}}"""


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


def faults_of(visit, asked):
    seat, faults = BareSeat(visit, next(iter(asked.values())), "bn", size=PHONE), {}
    for seat.lang in LANGUAGES:
        faults |= {f"{name} {seat.lang}": hidden_facts(seat, asked[name]) for name in asked}
    return {name: found for name, found in faults.items() if found}


@pytest.mark.parametrize("game", GAMES)
def test_no_question_hides_or_covers_a_fact(visit, game):
    assert faults_of(visit, dict(questions(game))) == {}


def test_every_task_of_the_course_fits_the_screen(visit):
    runs = [run for lesson in course().values() for run in main_line(lesson)]
    seat, cramped = BareSeat(visit, LessonSitting(runs[0]), "bn", size=PHONE), []
    for run in runs:
        if DEALS > 1 or run.phase is Phase.TASK:
            screen = LessonSitting(run).screen("bn") | {"frames": []}
            if misfits := read(seat.page, SHOW_AND_MEASURE, json.dumps(screen)):
                cramped.append((screen["title"], run.index + 1, misfits))
    assert cramped == []


def test_a_puzzle_with_whole_hands_open_leaves_room_for_the_trick(visit):
    calls = ["1 bid 16", "2 pass", "3 pass", "4 pass", "1 trump H"]
    keys = {"id": "a", "goal": "win-trick", "open": True}
    scenario = {"seed": 6, "moves": [*calls, "2 pass", "4 pass", *(f"{n} pass" for n in "1234")]}
    (puzzle,) = puzzles_from({"game": "twenty-nine", "puzzle": [keys | {"scenario": scenario}]})
    run, stages = Run.begin(puzzle.lesson()), {}
    for played in range(5):
        stages[played] = LessonSitting(run)
        run = replace(run, game=run.game.play(choose(run.game.view(run.game.to_move))))
    assert faults_of(visit, stages) == {}


def test_no_puzzle_hides_or_covers_a_fact_before_or_after_a_slip(visit):
    crowded, stages = ("continental/m720", "continental/m1380", "continental/m4428"), {}
    for name in (*crowded, *list(puzzles())[:: max(1, 100 // DEALS)]):
        puzzle = puzzles()[name].read()
        run, slip = Run.begin(puzzle.lesson()), next(puzzle.prover.wrong_moves(puzzle.start))
        stages |= {name: LessonSitting(run), f"{name} failed": LessonSitting(run.play(slip))}
    assert faults_of(visit, stages) == {}


@pytest.mark.parametrize(
    ("game", "scenario"), [("twenty-nine", {}), ("continental", {"players": 4, "round": 7})]
)
def test_a_review_opens_with_every_hand_in_sight(visit, game, scenario):
    start = new_game(game, 5, **scenario)
    review = Reviewing(start.play(choose(start.view(start.to_move))), 1, Keeper(), ())
    while review.screen("en").get("more"):
        review.act({"serial": review.serial, "do": "more"})
    seat = BareSeat(visit, review, size=PHONE)
    assert seat.table.locator(".hand [data-card]").count() == len(start.view(1).hand)
    for seat.lang in LANGUAGES:
        seat.show(review)
        assert out_of_sight(seat, ".seat .name", ".board [data-card]:not(.sixes *)") == []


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
