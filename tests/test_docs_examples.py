"""The examples and tables in the docs are true."""

import doctest
import json
import re
from pathlib import Path

import pytest

import engine
from engine.catalogue import GAMES
from lessons.reading import loads
from tutorial.cli import main
from tutorial.learning.proofs.lessons import problems
from tutorial.teaching.materials import read_materials

DOCS = Path(__file__).parent.parent / "docs"
SCENARIOS = (DOCS / "scenarios.md").read_text(encoding="utf-8")


def _blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


def _rows(heading):
    """The cells of the table that starts with these headings."""
    table = SCENARIOS[SCENARIOS.index(f"| {heading} |") :].partition("\n\n")[0]
    return [line.strip("| ").split(" | ") for line in table.splitlines()[2:]]


def _code(cell):
    return re.findall("`(.+?)`", cell)


@pytest.mark.parametrize("page", ["python.md", "deals.md"])
def test_the_python_examples(page):
    session = "\n".join(_blocks((DOCS / page).read_text(encoding="utf-8"), "pycon"))
    examples = doctest.DocTestParser().get_doctest(session, {}, page, None, 0)
    outcome = doctest.DocTestRunner().run(examples)
    assert outcome.attempted and not outcome.failed


def test_the_scenarios_load():
    assert [engine.loads(text).name for text in _blocks(SCENARIOS, "toml")] == list(GAMES)


def test_the_command_prints_what_is_shown(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("hand.toml").write_text(_blocks(SCENARIOS, "toml")[0], encoding="utf-8")
    command, _, shown = _blocks(SCENARIOS, "console")[0].partition("\n")
    assert main(command.removeprefix("$ pathshala").split()) == 0
    assert doctest.OutputChecker().check_output(shown, capsys.readouterr().out, doctest.ELLIPSIS)


@pytest.mark.parametrize("name", GAMES)
def test_the_moves_are_in_canonical_notation(name):
    moves = [move for row in _rows(f"{name.title()} | meaning") for move in _code(row[0])]
    assert moves and [str(GAMES[name].read_move(move)) for move in moves] == moves


@pytest.mark.parametrize("name", GAMES)
def test_the_house_rules_are_those_of_the_engine(name):
    house, rows = GAMES[name].house_rules, _rows(f"{name.title()} | values")
    listed = {_code(row[0])[0]: tuple(map(json.loads, _code(row[1]))) for row in rows}
    assert listed == house.choices()
    preset = {_code(row[0])[0]: json.loads(_code(row[3])[0]) for row in rows}
    assert list(house.presets.values()) == [house(**preset).changed()]


def test_the_lesson_examples_are_sound():
    blocks = _blocks((DOCS / "lessons.md").read_text(encoding="utf-8"), "toml")
    assert blocks and list(problems(loads("\n".join(blocks)))) == []


def test_the_demonstration_example_ends_with_its_illegal_move():
    (block,) = _blocks((DOCS / "formats.md").read_text(encoding="utf-8"), "toml")
    assert str(read_materials(block)[0].stops[-1].tried) == "2 play 7S"
