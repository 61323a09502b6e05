from statistics import fmean

import pytest
from positions import random_game

import engine
from engine.catalogue import GAMES

each_game = pytest.mark.parametrize("name", GAMES)
HEARTS = ["1 bid 16", "2 pass", "3 pass", "4 pass", "1 trump H"]


@each_game
def test_the_same_seed_gives_the_same_scores_and_another_seed_others(name):
    view = engine.new_game(name, 3).view(2)
    first = engine.simulate(view, deals=50, seed=1)
    assert len(first.scores) == len(first.leads) == 50
    assert first == engine.simulate(view, 50, 1) != engine.simulate(view, 50, 2)


@each_game
def test_hidden_cards_make_no_difference(name):
    own, keys = "JH 9H 8S 7C", {"discard": "2C"} if name == "continental" else {}
    views = [
        engine.new_game(name, seed, hands=[own, other, "KD", "QD"], **keys).view(1)
        for seed, other in ((1, "JS"), (2, "7S"))
    ]
    assert engine.simulate(views[0], 30) == engine.simulate(views[1], 30)


@each_game
def test_any_seat_can_ask_at_any_time(name):
    for seed in range(6):
        for place, game in enumerate(random_game(name, seed).history()[::7]):
            found = engine.simulate(game.view(place % game.players + 1), 3)
            assert len(found.scores) == 3 and all(type(score) is int for score in found.scores)
            assert (found.moves == 0) == bool(game.result)


def test_a_finished_hand_gives_its_own_result():
    hand, last_round = random_game("twenty-nine", 1), random_game("continental", 1)
    assert engine.simulate(hand.view(2), 2).scores == (hand.result.points[1],) * 2
    assert engine.simulate(last_round.view(2), 2).scores == (last_round.result.scores[1],) * 2


def test_all_the_trumps_take_all_the_points():
    game = engine.new_game(
        "twenty-nine", hands=["JH 9H AH 10H KH QH 8H 7H", "", "", ""], moves=HEARTS
    )
    game = game.passed_up_to(game.read_move("1 play JH"))
    assert set(engine.simulate(game.view(1), 100).scores) == {28}


def test_a_seat_that_closes_scores_nothing_and_gains_on_the_rest():
    keys = {"hands": ["KD", "AS 5H"], "discard": "9S", "table": ["1 set 9H 9D 9C"]}
    found = engine.simulate(engine.new_game("continental", **keys).view(1), 4500)
    assert set(found.scores) == {0} and len(found.scores) == 4500 and fmean(found.leads) > 10


@pytest.mark.parametrize("deals", [0, -1, 100_001, 2.5, "10", True])
def test_a_number_of_deals_past_the_limit_is_refused(deals):
    with pytest.raises(ValueError, match="from 1 to 100000"):
        engine.simulate(engine.new_game("twenty-nine").view(1), deals)
