"""What makes play quick and long files cheap must change no answer."""

from dataclasses import FrozenInstanceError, replace

import numpy as np
import pytest
from positions import RANDOM_GAMES, random_game

import engine
from engine.continental.state import REMEMBERED
from engine.values import altered, with_table


@pytest.mark.parametrize(("name", "seed"), RANDOM_GAMES[::3])
def test_the_shortlist_leaves_out_only_what_the_judge_refuses(name, seed):
    for position in random_game(name, seed).history()[:-1]:
        view = position.view(position.to_move)
        allowed = [move for move in view.candidates() if not view.refusal(move)]
        assert list(position.legal_moves()) == allowed


@pytest.mark.parametrize("name", ["twenty-nine", "continental"])
def test_an_altered_position_is_a_new_frozen_value(name):
    state = engine.new_game(name).state
    changed = with_table(altered(state, seed=5), to_move=3)
    expected = replace(state, seed=5, table=replace(state.table, to_move=3))
    assert (changed, hash(changed), repr(changed)) == (expected, hash(expected), repr(expected))
    assert state == engine.new_game(name).state
    with pytest.raises(FrozenInstanceError):
        changed.table.to_move = 2


def test_a_misspelt_field_is_not_added():
    with pytest.raises(TypeError, match="to_mvoe"):
        with_table(engine.new_game("twenty-nine").state, to_mvoe=3)


def test_a_view_that_is_kept_does_not_depend_on_who_asked_first():
    game = engine.new_game("twenty-nine")
    game.view(np.int64(1))
    assert repr(game.view(1)) == repr(engine.new_game("twenty-nine").view(1))


def test_a_position_does_not_grow_while_players_only_take_and_discard():
    game, thrown = engine.new_game("continental", players=2), []
    for _ in range(2 * REMEMBERED + 10):
        seat = game.to_move
        game = game.play(f"{seat} take")
        game = game.play(f"{seat} discard {game.state.hands[seat - 1][0]}")
        thrown += game.last_move.cards
    first, second = game.state.table.habits
    assert first.threw == tuple(thrown[::2][-REMEMBERED:])
    assert second.picked == first.threw
