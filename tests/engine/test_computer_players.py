"""`engine.choose`."""

import os
import subprocess
import sys

import pytest
from positions import continental, random_game

import engine
from engine.opponents import LEVELS

LONGEST_HAND = 3000


def _between_bots(game, level):
    for _ in range(LONGEST_HAND):
        if game.to_move is None:
            break
        game = game.play(engine.choose(game.view(game.to_move), level))
    return game


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("twenty-nine", {}),
        ("twenty-nine", {"options": {"preset": "bangladesh"}}),
        ("continental", {"players": 2}),
        ("continental", {"players": 4, "options": {"preset": "spanish"}}),
    ],
)
def test_hands_between_bots_are_legal_and_end(name, keys, level):
    game = engine.new_game(name, seed=3, **keys)
    for _ in range(1 if level == "strong" else 7):
        game = _between_bots(game, level)
        assert game.result
        game = game.next_hand()


def test_the_move_depends_on_the_seed_and_not_on_chance():
    views = [game.view(game.to_move) for game in random_game("twenty-nine", 1).history()[:-1]]

    def line(seed):
        return tuple(engine.choose(view, seed=seed) for view in views)

    assert line(5) == line(5)
    assert len({line(seed) for seed in range(5)}) > 1


def test_every_process_chooses_the_same_moves():
    script = """
import engine
for name in ("twenty-nine", "continental"):
    game = engine.new_game(name, seed=2)
    while game.to_move:
        game = game.play(engine.choose(game.view(game.to_move)))
    print(*game.moves)
"""
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": hashing}
        )
        for hashing in ("1", "2")
    }
    assert len(printed) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_that_can_close_does(level):
    game = continental("7H 7D 7S 9H 9D JK")
    assert _between_bots(game, level).result.closer == 1


def test_an_unknown_level_or_the_wrong_seat_is_an_error():
    game = engine.new_game("twenty-nine")
    with pytest.raises(ValueError, match="level must be"):
        engine.choose(game.view(1), "grandmaster")
    with pytest.raises(ValueError, match="not seat 2's move"):
        engine.choose(game.view(2))
