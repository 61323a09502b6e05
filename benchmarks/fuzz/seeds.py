"""Real inputs to start from: the released samples, and the built-in files cut into small ones."""

import tomllib
from pathlib import Path

import tomli_w

from benchmarks.fuzz.exchanges import exchanges
from lessons.catalogue import course_files
from lessons.demos.catalogue import demo_data
from lessons.puzzles.catalogue import puzzles
from tutorial.teaching.links import Carried, token

SAMPLES = Path(__file__).parents[2] / "tests" / "samples"


def _samples(pattern):
    return [path.read_text("utf-8") for path in sorted(SAMPLES.glob(pattern))]


def _steps():
    """Each lesson, with a run of its steps that needs no earlier one."""
    for path in course_files().values():
        lesson = tomllib.loads(path.read_text("utf-8"))
        steps, table = lesson["step"], 0
        for number, step in enumerate(steps):
            table = number if "scenario" in step else table
            if "ask" in step and number - table > 1:
                yield lesson, [{"scenario": steps[table].get("scenario", {})} | step]
            elif number - table <= 1 and not step.get("judgement"):
                yield lesson, steps[table : number + 1]


def scenarios():
    yield from _samples("*.toml") * 10
    for lesson, steps in _steps():
        if len(steps) == 1 and steps[0].get("scenario"):
            yield tomli_w.dumps({"game": lesson["game"]} | steps[0]["scenario"])


def lessons():
    yield from _samples("*/*.toml") * 10
    for lesson, steps in _steps():
        yield tomli_w.dumps({"game": lesson["game"], "title": lesson["title"], "step": steps})
    for listed in puzzles().values():
        if listed.title:
            yield tomli_w.dumps({"game": listed.game, "puzzle": [listed.keys]})
    yield from map(tomli_w.dumps, demo_data().values())


def links():
    yield from (link.strip().partition("open=")[2] for link in _samples("links/*"))
    yield from (token(Carried(text, seat % 3)) for seat, text in enumerate(scenarios()))
    yield from (token(Carried(text)) for text in list(lessons())[::2])


def records():
    return _samples("progress/*")


def visits():
    return exchanges(SAMPLES)


SEEDS = {
    "scenario": scenarios,
    "lesson": lessons,
    "link": links,
    "progress": records,
    "visit": visits,
}
