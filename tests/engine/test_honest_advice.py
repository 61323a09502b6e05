"""Neither the computer's moves nor the coach's words depend on a card that it cannot see."""

from dataclasses import replace

import pytest

import engine
from engine.advice import adviser_of
from engine.opponents import LEVELS
from engine.seats import with_nth
from engine.words import LANGUAGES


def _exchanged(game):
    """The same play, with the two hands after the mover's exchanged and any stock reversed."""
    state, first = game.state, game.to_move % 4 + 1
    second = first % 4 + 1
    hands = with_nth(state.hands, first, state.hands[second - 1])
    state = replace(state, hands=with_nth(hands, second, state.hands[first - 1]))
    if game.name == "continental":
        state = replace(state, stock=state.stock[::-1], seed=state.seed + 1)
    return type(game)(state)


def _all_it_says(game):
    view = game.view(game.to_move)
    advice = engine.advise(view)
    moves = [engine.choose(view, level) for level in LEVELS]
    assert advice.move == moves[-1]
    return moves, [*map(advice.text, LANGUAGES)], advice.chances, adviser_of(view).memory(view)


@pytest.mark.parametrize("name", ["twenty-nine", "continental"])
def test_exchanging_hidden_cards_changes_no_move_and_no_word(name):
    game, compared = engine.new_game(name, seed=11), 0
    while game.to_move and compared < 20:
        other = _exchanged(game)
        if [*map(len, other.hands)] == [*map(len, game.hands)]:
            assert other.hands != game.hands
            assert other.view(game.to_move) == game.view(game.to_move)
            # It is given only the view, so its slow thinking is compared now and then.
            if compared % 4 == 3:
                assert _all_it_says(other) == _all_it_says(game)
            compared += 1
        game = game.play(engine.choose(game.view(game.to_move), "club"))
    assert compared >= 5
