"""A whole class at once cannot break a puzzle, the records or the server."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from small_class import ask, enrol, new_class

from engine.twenty_nine.proving import belief_search
from tutorial.classroom.database import Database, records
from tutorial.classroom.pupils import Pupil
from tutorial.learning.runner import Phase, Run
from tutorial.teaching.materials import shared_materials
from tutorial.teaching.opening import as_a_lesson

WHOLE_HAND = """
game = "twenty-nine"
[[puzzle]]
id = "a"
goal = "win-hand"
open = true
scenario.seed = 6
scenario.moves = [
  "1 bid 16", "2 pass", "3 pass", "4 pass", "1 trump H",
  "2 pass", "4 pass", "1 pass", "2 pass", "3 pass", "4 pass",
]
"""


def test_a_heavy_puzzle_is_proved_once_and_answers_every_pupil(monkeypatch):
    monkeypatch.setattr(belief_search, "_MOST_NODES", 250_000)  # Just enough for the proof.

    def attempt(pupil):
        run = Run.begin(as_a_lesson(shared_materials(WHOLE_HAND)[0]))
        while run.phase is Phase.TASK:
            run = run.play(Random(pupil).choice(run.game.legal_moves()))
        return run

    with ThreadPoolExecutor(6) as pool:
        runs = list(pool.map(attempt, range(6)))
    assert len({id(run.lesson) for run in runs}) == 1
    assert {run.phase for run in runs} <= {Phase.RIGHT, Phase.WRONG}


def test_two_servers_on_one_folder_refuse_no_answer():
    teacher = new_class()
    task, servers = ask(teacher), [records(), Database(records().path)]
    pupils = [Pupil(servers[n % 2], enrol(teacher).token) for n in range(8)]

    def answer_often(pupil):
        for given in ["AH", "9H"] * 12 + ["JH"]:
            pupil.answer(task.id, given)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(answer_often, pupils))
    assert [attempt.given for attempt in teacher.attempts()] == ["JH"] * 8


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
def test_the_limit_on_open_files_is_raised():
    code = (
        "import resource as r; r.setrlimit(r.RLIMIT_NOFILE, (256, 2000));"
        "from tutorial.web.open_files import allow_many_open_files as allow; allow();"
        "print(r.getrlimit(r.RLIMIT_NOFILE)[0])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "2000\n"
