"""The manual's links lead somewhere, its commands run, and it names what the app really shows."""

import ast
import re
import shlex
import shutil
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from ipywidgets import Widget

from engine.catalogue import GAMES
from engine.rulebook import rule_fact
from lessons.puzzles.catalogue import puzzles
from tutorial.cli import main
from tutorial.pages.routes import find
from tutorial.voices import voice

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(language):
    text = "\n".join(page.read_text("utf-8") for page in PAGES)
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    text = re.sub(r'src="(.+?)"', r"](\1)", page.read_text("utf-8"))
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_every_address_is_a_page():
    queries = re.findall(r"`/\?([^`]+)`", text_of("formats.md"))
    real = {"GAME/ID": next(iter(puzzles())), "GAME": "continental"}
    asked = [re.sub("|".join(real), lambda word: real[word[0]], query) for query in queries]
    assert asked and [query for query in asked if not find(dict(parse_qsl(query)))[0]] == []


COMMANDS = [
    line
    for line in "".join(blocks("sh")).splitlines()
    if line.startswith(("pathshala link", "pathshala worksheet"))
]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_runs(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "tests/samples/twenty-nine.toml", "hand.toml")
    Path("puzzles.toml").write_text(next(b for b in blocks("toml") if "[[puzzle]]" in b), "utf-8")
    assert main(shlex.split(command)[1:]) == 0


@pytest.mark.parametrize("block", [block for block in blocks("python") if ".notebook" in block])
def test_a_notebook_example_makes_its_tables(block, monkeypatch):
    monkeypatch.setattr("tutorial.notebook.starting.draw_in", lambda lang: None)
    imports, *calls = map(ast.unparse, ast.parse(block).body)
    names = {}
    exec(imports, names)
    shown = [eval(call, names) for call in calls]
    assert isinstance(shown[-1], Widget) and None not in shown


@pytest.mark.parametrize("name", ["learning.md", "learning.bn.md", "teaching.md", "teaching.bn.md"])
def test_the_buttons_named_are_the_app_s(name):
    folder = ROOT / "tutorial/locales" / ("bn" if ".bn." in name else "en")
    messages = "\n".join(path.read_text("utf-8") for path in folder.glob("*.ftl"))
    bold = re.findall(r"\*\*(.+?)\*\*", text_of(name))
    labels = [label for label in bold if 1 < len(label) < 24]
    assert labels and [label for label in labels if f"= {label}" not in messages] == []


@pytest.mark.parametrize("name", GAMES)
def test_every_option_and_every_choice_of_ours_is_listed(name):
    listed, kind = set(re.findall("`(.+?)`", text_of("choices.md"))), GAMES[name]
    ours = {str(rule) for rule in kind.rule_ids if "-ours" in voice("en").forms(rule_fact(rule))}
    ours |= set(kind.rule_ids.added_by_us())
    assert ours and {*ours, *kind.house_rules.choices()} - listed == set()
