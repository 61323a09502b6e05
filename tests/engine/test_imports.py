"""The import paths that are promised to users, and the direction of the engine's own imports."""

import re
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import grimp
import pytest

DOCS = Path(__file__).parents[2] / "docs"
RULE_MODULES = {
    "twenty_nine": "game options pack auction pairs scoring teams",
    "continental": "game options pack contracts scoring",
}
EXPORTERS = (
    "engine",
    "engine.continental.solver",
    "lessons",
    "tutorial.notebook",
    "tutorial.teaching.aims",
)


def _documented():
    text = "".join((DOCS / page).read_text("utf-8") for page in ("python.md", "solvers.md"))
    names = set(re.findall(r"\b(?:engine|lessons|tutorial)(?:\.(?!md\b)\w+)+", text))
    for module, imported in re.findall(r"from ([\w.]+) import (.+)", text):
        names.update(f"{module}.{name}" for name in imported.split(", "))
    return sorted(names)


@pytest.mark.parametrize("name", _documented())
def test_what_the_docs_name_can_be_imported(name):
    resolve_name(name)


@pytest.mark.parametrize("name", EXPORTERS)
def test_what_a_module_exports_is_there(name):
    module = import_module(name)
    assert [each for each in module.__all__ if not hasattr(module, each)] == []


@pytest.mark.parametrize("game", RULE_MODULES)
def test_the_rules_are_at_the_top_of_a_game(game):
    for module in RULE_MODULES[game].split():
        import_module(f"engine.{game}.{module}")


def test_the_engine_has_no_import_circle_but_the_one_for_a_provers_type():
    graph = grimp.build_graph("engine", cache_dir=None)  # It counts late imports too.
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    imports["engine.game"] -= {"engine.goals", "engine.provers"}
    TopologicalSorter(imports).prepare()
