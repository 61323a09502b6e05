"""Twenty-Nine's `strong` plays for the set, and not for one hand's pips."""

from itertools import product

import pytest

import engine
from engine.twenty_nine.moves import Bid, Double
from engine.twenty_nine.players.adviser import ADVISER
from engine.twenty_nine.players.standing import PIPS, worths

SCORES = list(product(range(-5, 6), repeat=2))


def halves(ours, theirs):
    found = worths(ours, theirs)
    return (dict(zip(PIPS, half, strict=True)) for half in (found[:13], found[13:]))


def after_a_bid(seed, sixes, *more):
    game = engine.new_game("twenty-nine", seed, sixes=sixes).play("1 bid 16")
    for move in more:
        game = game.play(move)
    return game.view(game.to_move)


def test_what_one_team_gains_the_other_loses():
    for ours, theirs in SCORES:
        (own, others), (their_own, their_others) = halves(ours, theirs), halves(theirs, ours)
        assert list(own.values()) == sorted(own.values())
        assert own[-1] < own[0] == 0 < own[1]
        assert own == pytest.approx({pips: -their_others[pips] for pips in PIPS})
        assert others == pytest.approx({pips: -their_own[pips] for pips in PIPS})


def test_pips_past_the_end_of_the_set_are_worth_nothing():
    own, others = halves(5, -4)
    assert own[1] == own[2] == own[6] == others[-2] == others[-6] > others[-1]


def test_a_bid_that_would_win_the_set_anyway_is_doubled_and_one_that_would_lose_it_is_not():
    def doubles(sixes):
        calls = "2 pass", "3 pass", "4 pass", "1 trump S"
        views = (after_a_bid(seed, sixes, *calls) for seed in range(8))
        return sum(isinstance(engine.choose(view, "strong"), Double) for view in views)

    assert (doubles([5, 0]), doubles([-5, 0])) == (8, 0)


def test_an_unlikely_bid_is_made_sooner_against_a_team_about_to_win_and_is_called_one():
    def reasons(sixes):
        advice = [engine.advise(after_a_bid(seed, sixes)) for seed in range(16)]
        bids = [each for each in advice if isinstance(each.move, Bid)]
        return [each.reasons[-1].message for each in bids if each.chances[0][1] < 0.49]

    level, desperate = reasons([0, 0]), reasons([5, 0])
    assert (set(level), set(desperate)) == ({"advice-t-bid-sacrifice"}, {"advice-t-bid-to-save"})
    assert len(desperate) > len(level)


def test_at_the_brink_a_double_is_explained_by_the_set_and_no_real_pips_are_promised():
    view = after_a_bid(0, [5, 0], "2 pass", "3 pass", "4 pass", "1 trump S")
    assert "wins the set in any case" in engine.advise(view).text()
    assert ADVISER.cost(view, 0.5).message == "advice-t-cost-in-a-set"
