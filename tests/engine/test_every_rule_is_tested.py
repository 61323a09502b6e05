"""A new rule or house option cannot come without a test named after it."""

import re
from pathlib import Path

import pytest

from engine.catalogue import GAMES


def _untested(game, prefixes):
    files = Path(__file__).parent.glob(f"test_{game.replace('-', '_')}_*rules.py")
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    tested = set()
    for name in re.findall(r"^def test_(\w+)", source, re.MULTILINE):
        # A test of t.score.double does not stand in for one of t.score.
        matches = [prefix for prefix in prefixes if f"{name}_".startswith(f"{prefix}_")]
        tested.add(max(matches, key=len, default=None))
    return set(prefixes) - tested


@pytest.mark.parametrize("game", GAMES)
def test_each_rule_has_a_test(game):
    assert not _untested(game, [re.sub(r"\W", "_", rule) for rule in GAMES[game].rule_ids])


@pytest.mark.parametrize("game", GAMES)
def test_each_option_and_preset_has_a_test(game):
    house = GAMES[game].house_rules
    names = [f"option_{name}" for name in house.choices()]
    assert not _untested(game, names + [f"preset_{name}" for name in house.presets])
