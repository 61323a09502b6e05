"""The Fluent files of every package, held against each other and against the code."""

import ast
import re
import unicodedata
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from engine.cards import RANKS, SUITS
from engine.catalogue import GAMES
from engine.house_rules import option_fact, rewording
from engine.rulebook import rule_fact
from engine.words import LANGUAGES
from lessons.puzzles.model import THEMES, theme_fact
from tutorial.progress.my_table import option_question
from tutorial.table.company import ANIMALS, animal
from tutorial.table.vocabulary import vocabulary

ROOT = Path(__file__).parent.parent
# A package may use its own messages and those of the packages before it.
PACKAGES = ("engine", "lessons", "tutorial")
BUILT_FROM_NAMES = {
    *(f"suit-{suit.name.lower()}" for suit in SUITS),
    *(f"rank-{rank.name.lower()}" for rank in RANKS),
    *(f"game-{name}" for name in GAMES),
    *(f"preset-{name}" for kind in GAMES.values() for name in kind.house_rules.presets),
    *(
        option_fact(name, 0).message
        for kind in GAMES.values()
        for name in kind.house_rules.choices()
    ),
    *(rewording(rule) for kind in GAMES.values() for rule in kind.house_rules.reworded_by),
    *(rule_fact(rule).message for kind in GAMES.values() for rule in kind.rule_ids),
}
QUESTION_IDS = {
    option_question(name).message for kind in GAMES.values() for name in kind.house_rules.choices()
}
THEME_IDS = {theme_fact(theme).message for themes in THEMES.values() for theme in themes}
ANIMAL_IDS = {animal(seat).message for seat in ANIMALS}
TAKE_A_MESSAGE_ID = {"fact", "Fact", "word"}

each_package = pytest.mark.parametrize("package", PACKAGES)
each_language = pytest.mark.parametrize("lang", LANGUAGES)


def _files(package, lang):
    return sorted((ROOT / package / "locales" / lang).glob("*.ftl"))


@cache
def _entries(package, lang):
    return [e for path in _files(package, lang) for e in parse(path.read_text("utf-8")).body]


def _messages(package, lang):
    return [entry for entry in _entries(package, lang) if isinstance(entry, ftl.Message)]


def _ids(package, lang="en"):
    return {message.id.name for message in _messages(package, lang)}


@cache
def _nodes(package):
    trees = (ast.parse(path.read_text("utf-8")) for path in (ROOT / package).rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree)]


def _literals(package):
    return {node.value for node in _nodes(package) if isinstance(node, ast.Constant)}


def _named(node):
    """The ids that an argument spells out, on either side of an `if`."""
    if isinstance(node, ast.IfExp):
        return _named(node.body) | _named(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


def _asked_for(package):
    asked = set()
    for node in _nodes(package):
        if isinstance(node, ast.Call) and node.args:
            called = getattr(node.func, "attr", getattr(node.func, "id", None))
            asked |= _named(node.args[0]) if called in TAKE_A_MESSAGE_ID else set()
    return asked


@each_package
@each_language
def test_the_files_have_no_syntax_error(package, lang):
    assert _files(package, lang)
    assert [e.content for e in _entries(package, lang) if isinstance(e, ftl.Junk)] == []


@each_package
def test_each_message_is_in_both_languages(package):
    assert _ids(package, "en") ^ _ids(package, "bn") == set()


@each_package
def test_each_part_that_code_reads_is_in_both_languages(package):
    """Other attributes are grammatical forms, which differ from language to language."""
    read = {"about", "figure", "ours", "text"}
    english, bengali = (
        {(m.id.name, a.id.name) for m in _messages(package, lang) for a in m.attributes}
        for lang in ("en", "bn")
    )
    assert {(key, part) for key, part in english ^ bengali if part in read} == set()


@each_language
def test_no_message_hides_another(lang):
    ids = Counter(m.id.name for package in PACKAGES for m in _messages(package, lang))
    assert [key for key, times in ids.items() if times > 1] == []


@each_package
def test_each_message_is_used(package):
    users = PACKAGES[PACKAGES.index(package) :]
    used = BUILT_FROM_NAMES.union(THEME_IDS, ANIMAL_IDS, QUESTION_IDS, *map(_literals, users))
    assert _ids(package) - used == set()


@each_package
def test_each_id_in_the_code_has_a_message(package):
    known = set().union(*map(_ids, PACKAGES[: PACKAGES.index(package) + 1]))
    assert (_asked_for(package) | BUILT_FROM_NAMES) - known == set()


@each_language
def test_the_words_of_the_table_are_those_that_its_scripts_use(lang):
    code = "".join(path.read_text("utf-8") for path in (ROOT / "tutorial/table/js").glob("*.js"))
    asked = {a or b for a, b in re.findall(r'\bui(?:\.(\w+)|\["([\w-]+)"\])', code)}
    asked |= set(re.findall(r'\b(?:say|wordButton)\("([\w-]+)"', code))
    assert set(vocabulary(lang)["ui"]) == asked


@each_package
def test_bengali_is_stored_in_nfc(package):
    lines = [line for path in _files(package, "bn") for line in path.read_text("utf-8").split("\n")]
    assert [line for line in lines if not unicodedata.is_normalized("NFC", line)] == []
