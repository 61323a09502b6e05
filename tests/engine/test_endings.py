"""Endings that are set directly, and the histories that are made up for them."""

from dataclasses import replace
from random import Random

import pytest

from engine import BadFile, loads, new_game
from engine.cards import Suit
from engine.notation import read_card
from engine.twenty_nine.options import Options
from engine.twenty_nine.setups.histories import Ending
from engine.twenty_nine.setups.positions import ending_of, reach
from engine.twenty_nine.state import Stage


def cards(text):
    return tuple(map(read_card, text.lower().split()))


def ending(*hands, trick="", size=3, **rest):
    return Ending(hands=tuple(map(cards, hands)), trick=cards(trick), size=size, **rest)


def real_ending(seed):
    """Cut from a game of random moves under random house rules."""
    dice = Random(seed)
    while True:
        options = {name: dice.choice(values) for name, values in Options.choices().items()}
        game = new_game("29", dice.randrange(10**9), dealer=dice.randint(1, 4), options=options)
        played = dice.randrange(32)
        while game.to_move:
            table = game.state.table
            if table.stage is Stage.PLAY and 32 - sum(map(len, game.hands)) >= played:
                return replace(ending_of(game.state), seed=seed)
            moves = [m for m in game.legal_moves() if not str(m).endswith(("single", "seventh"))]
            game = game.play(dice.choice(moves[:2] + moves[-1:] if not table.all_dealt else moves))


def unordered(wanted):
    return replace(wanted, hands=tuple(map(frozenset, wanted.hands)), seed=0)


def causes(wanted):
    with pytest.raises(BadFile) as refused:
        reach(wanted)
    assert refused.value.text("bn") != refused.value.text("en")
    return [defect.message for defect in refused.value.defects]


def test_endings_of_real_games_are_rebuilt_exactly():
    # The last two lead a search that never starts again into a long dead end.
    for seed in (*range(150), 1863, 2060):
        wanted = real_ending(seed)
        game = loads(reach(wanted).to_toml())
        assert unordered(ending_of(game.state)) == unordered(wanted), seed


def test_the_rest_of_an_ending_is_dealt():
    for seed in range(40):
        whole = real_ending(seed)
        wanted = replace(whole, hands=tuple(hand[: seed % 3] for hand in whole.hands))
        found = ending_of(reach(wanted).state)
        assert all(set(a) <= set(b) for a, b in zip(wanted.hands, found.hands, strict=True))
        assert replace(found, hands=wanted.hands, seed=seed) == wanted


def test_an_ending_always_gets_the_same_history_and_another_seed_deals_again():
    wanted = ending("JH", "", "", "", shown=True)
    assert reach(wanted) == reach(wanted)
    assert reach(wanted).hands != reach(replace(wanted, seed=1)).hands


def test_no_pair_is_made_up_to_move_the_target():
    for seed in range(40):
        assert not reach(ending("JH", "", "", "", shown=True, seed=seed)).state.table.pair


def test_every_visible_defect_is_listed():
    wanted = ending("JH JH 7D", "9S", "", "", trick="JS 7C", bid=33, points=28)
    assert causes(wanted) == [
        "placed-too-often",
        "ending-hand-long",
        "ending-did-not-follow",
        "t-no-bid-range",
        "ending-points-over",
    ]


EVERY_SUIT = ("JS JH JC JD", "9S 9H 9C 9D", "AS AH AC AD", "10S 10H 10C 10D")


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        (ending(*EVERY_SUIT, size=4, shown=True), "ending-no-asker"),
        (ending(*EVERY_SUIT, size=4, options=Options(redeal=True)), "t-void-jacks"),
        (
            ending("7S 7H 7C 7D", "8S 8H 8C 8D", "KS KH KC KD", "QS QH QC QD", size=4, points=5),
            "ending-no-points",
        ),
        (
            ending(
                "JS JH JC JD 7S", "9S 9H 9C 9D 8S", "AS AH AC AD 7H", "10S 10H 10C 10D 7C", size=5
            ),
            "ending-no-tricks",
        ),
        (
            ending(
                "JH 9H AH 10H",
                "",
                "KH QH 8H 7H",
                "",
                size=4,
                trump=Suit.HEARTS,
                options=Options(redeal=True),
            ),
            "ending-redealt",
        ),
        (ending("", "", "", "", size=8, bidder=4, options=Options(auction="duel")), "ending-duel"),
        (ending("", "", "", "", shown=True, just_asked=True), "t-no-ask-leader"),
        (ending("", "", "", "", trick="7S 8S QS KS"), "ending-trick-full"),
    ],
)
def test_an_impossible_ending_is_answered_with_its_cause(wanted, cause):
    assert causes(wanted) == [cause]
