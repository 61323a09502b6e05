import re

import pytest

import engine


@pytest.fixture(autouse=True)
def _both_languages_again():
    yield
    engine.draw_in()


def drawn(thing):
    return sorted(re.findall(r'data-card="(\w+)"', thing._repr_html_()))


@pytest.mark.parametrize("name", ["twenty-nine", "continental"])
def test_a_game_draws_every_hand_and_a_view_only_its_own(name):
    game = engine.new_game(name, seed=3)
    assert drawn(game) == sorted(str(card) for hand in game.hands for card in hand)
    assert drawn(game.hands[1]) == sorted(map(str, game.hands[1]))
    assert drawn(game.view(2)) == sorted(map(str, game.view(2).hand))


def test_a_verdict_is_drawn_in_the_chosen_language_with_its_rule():
    verdict = engine.new_game("twenty-nine").check("1 bid 15")
    assert verdict.text("bn") in verdict._repr_html_()
    engine.draw_in("en")
    assert verdict.text("bn") not in verdict._repr_html_()
    assert f"{verdict.text()} <small" in verdict._repr_html_()


def test_a_typed_move_stays_text():
    assert "<b>" not in engine.new_game("continental").check("<b>1</b>")._repr_html_()
