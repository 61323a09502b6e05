"""Lessons of a step or two, written in a test."""

import tomli_w

from lessons import course
from lessons.reading import loads
from tutorial.learning.runner import Phase, Run

TWENTY_NINE = course()["twenty-nine/first-hand"]
CONTINENTAL = course()["continental/first-hand"]

# Seat 1 is last to play to a club trick, and holds two clubs that win it and one that does not.
CLUB_TRICK = {
    "dealer": 1,
    "hands": ["JC 9C KC 7H 8H 7S 8S 7D", "QC", "8C", "AC"],
    "moves": ["2 bid 16", "3 pass", "4 pass", "1 pass", "2 trump D"],
}
WIN_THE_CLUB = {
    "scenario": CLUB_TRICK,
    "goal": "win-trick",
    "script": ["2 play QC", "3 play 8C", "4 play AC", "1 play 9C"],
}


def both(text):
    return {"en": text, "bn": f"বাংলায় {text}"}


def lesson_text(*steps, game="twenty-nine"):
    steps = [{"say": both("Look.")} | step for step in steps]
    return tomli_w.dumps({"format": 1, "game": game, "title": both("Test"), "step": steps})


def lesson_of(*steps, game="twenty-nine"):
    return loads(lesson_text(*steps, game=game))


def main_line(lesson):
    """The run after each action of a learner who follows the script."""
    run = Run.begin(lesson)
    while run.phase is not Phase.END:
        yield run
        run = run.solved()[1] if run.phase is Phase.TASK else run.forward()
    yield run


def at_step(lesson, number):
    return next(run for run in main_line(lesson) if run.index + 1 == number)


def play(run, *moves):
    for move in moves:
        run = run.play(run.game.read_move(move))
    return run
