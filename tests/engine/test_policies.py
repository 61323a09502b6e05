"""The trained policies, and the network that they share."""

from array import array
from functools import cache
from random import Random
from statistics import fmean

import pytest
from positions import continental, random_game

import engine
from engine.continental.kernels import playouts, position
from engine.continental.kernels import policy as continental_policy
from engine.continental.kernels.encoding import encoded
from engine.continental.kernels.sampling import Sampler
from engine.twenty_nine.kernels import bitboard, club
from engine.twenty_nine.kernels import policy as twenty_nine_policy
from engine.twenty_nine.kernels.encoding import as_dealt, before_play
from engine.twenty_nine.players import strong
from engine.twenty_nine.state import Stage
from engine.wasm import network
from engine.wasm.calls import whole
from engine.wasm.weights import loaded, scores

POLICIES = continental_policy, twenty_nine_policy


@cache
def positions(name, count):
    games = (random_game(name, seed) for seed in range(count))
    return [now for game in games for now in game.history()[:-1][:120]]


def in_play():
    return [now for now in positions("twenty-nine", 40) if now.state.table.stage is Stage.PLAY]


def listed(lister, at):
    """All that the network is told."""
    net = whole(network.WEIGHTS)
    return net if lister(at, net) else None


def test_a_score_is_the_even_units_less_the_odd():
    dice, traits = Random(0), 12
    weights = [[dice.randint(-512, 512) for _ in range(network.UNITS)] for _ in range(traits)]
    flat = [weight for row in weights for weight in row]
    cells = (
        sum(w << 15 * n for n, w in enumerate(flat[at : at + 4])) for at in range(0, len(flat), 4)
    )
    net = whole(network.WEIGHTS) + array("q", cells)
    network.describe(net, (0, 2), (1, 0))
    expected = {}
    for move in range(8):
        network.offer(net, move, (4,), (move,))
        units = [
            max(0, sum(unit))
            for unit in zip(weights[1], weights[2], weights[4 + move], strict=True)
        ]
        expected[move] = (sum(units[::2]) - sum(units[1::2])) / network.ONE
    assert network.best(net) == max(expected, key=expected.get) == next(iter(scores(net)))
    assert scores(net) == expected


@pytest.mark.parametrize("policy", POLICIES)
def test_every_trait_has_its_weights(policy):
    assert len(loaded(policy.FILE)) == network.WEIGHTS + policy.TRAITS * network.CELLS_A_TRAIT


def test_no_trait_strays_into_the_weights_of_the_next(monkeypatch):
    seen = set()
    for policy in POLICIES:

        def check(*given, policy=policy):
            starts, traits = given[-2:]
            for start, trait in zip(starts, traits, strict=True):
                assert 0 <= trait < min(end for end in policy.STARTS if end > start) - start
                seen.add((policy, start))

        monkeypatch.setattr(policy, "describe", check)
        monkeypatch.setattr(policy, "offer", check)
    for game in in_play():
        listed(twenty_nine_policy.list_cards, as_dealt(game.state))
    crowded = continental("AS AS AH AH AD AD KS QS JS 2S 3S 4S 5S JK JK JK 9C 9D 7C 6C 2C", round=7)
    for game in (*positions("continental", 30), crowded):
        listed(continental_policy.list_moves, encoded(game.state))
    assert len(seen) == sum(len(policy.STARTS) - 1 for policy in POLICIES)


def test_twenty_nines_policy_is_told_nothing_that_its_seat_cannot_see():
    for game in in_play()[::3]:
        view = game.view(game.to_move)
        cells, other = iter(strong.sampled(view, Random(0), 1).cells), before_play(view.table)
        for name in other.__slots__:
            was = getattr(other, name)
            setattr(
                other, name, [next(cells) for _ in was] if isinstance(was, list) else next(cells)
            )
        lister = twenty_nine_policy.list_cards
        assert listed(lister, other) == listed(lister, as_dealt(game.state))


def test_continentals_policy_is_told_nothing_that_its_seat_cannot_see():
    for game in positions("continental", 30)[::7]:
        sampler, other = Sampler(game.view(game.to_move), Random(0)), whole(position.CELLS)
        cards, _, hidden = sampler.deals(1)
        playouts.deal_out(encoded(sampler.known), cards, 0, len(cards), hidden, other)
        lister = continental_policy.list_moves
        assert listed(lister, other) == listed(lister, encoded(game.state))


def test_listing_continentals_moves_leaves_the_cards_where_they_were():
    for game in positions("continental", 30)[::7]:
        p, was = encoded(game.state), encoded(game.state)
        listed(continental_policy.list_moves, p)
        assert p[position.HANDS : position.SPARE] == was[position.HANDS : position.SPARE]
        assert p[position.HEAP :] == was[position.HEAP :]


def test_twenty_nines_policy_wins_more_than_club_from_the_same_cards():
    net, leads = loaded(twenty_nine_policy.FILE), []
    for seed in range(150):
        game = engine.new_game("twenty-nine", seed)
        while game.to_move and game.state.table.stage is not Stage.PLAY:
            game = game.play(engine.choose(game.view(game.to_move), "club"))
        for team in (0, 1) if game.to_move else ():
            t = as_dealt(game.state)
            while t.left:
                bitboard.play(
                    t, twenty_nine_policy.card(t, net) if t.seat % 2 == team else club.card(t)
                )
            leads.append(bitboard.pips(t) * (1 if t.bidder % 2 == team else -1))
    assert fmean(leads) > 0.05
