"""The compiled playouts keep their own copy of the rules. These tests hold it to the real one."""

from itertools import combinations

import pytest
from positions import continental

from engine.cards import DECK, JOKER, Card, Rank, Suit, of_suit, written
from engine.continental.kernels import playouts, policy
from engine.continental.kernels import position as layout
from engine.continental.kernels.encoding import encoded
from engine.continental.kernels.flow import score as score_of
from engine.continental.pack import shifted
from engine.wasm.calls import call
from engine.wasm.weights import loaded

HEARTS = of_suit(DECK, Suit.HEARTS)
ACE = Card(Rank.ACE, Suit.HEARTS)


def _stepped(game):
    position = encoded(game.state)
    call(playouts.step, position, loaded(policy.FILE), 0b0101, playouts.FREE)
    return position


def test_a_playout_lays_a_run_by_the_ace_just_when_the_judge_allows_one():
    """Two aces among them, which must not pass for the two ends of a run."""
    near = [ACE, JOKER, *(shifted(ACE, step) for step in range(-3, 4))]
    outcomes = set()
    for cards in dict.fromkeys(combinations(near, 4)):
        game = continental(f"8S 8D 8C {written(cards)}", discard="6C", round=2)
        has_laid = bool(_stepped(game)[layout.LAID])
        assert has_laid == any(game.lays()), cards
        outcomes.add(has_laid)
    assert outcomes == {True, False}


@pytest.mark.parametrize("length", [4, 11, 12, 13])
def test_a_playout_adds_an_ace_to_a_run_just_when_the_judge_allows_it(length):
    """The run of twelve from the two to the king has a place for one ace, but not for both."""
    for first in HEARTS:
        run = written(shifted(first, step) for step in range(length))
        game = continental("AH AH 9C", table=[f"1 run {run}"], discard="6C", decks=3)
        for _ in range(2):
            (meld,) = game.state.table.melds
            has_added = _stepped(game)[layout.MELDS + layout.LENGTH] > len(meld.cards)
            assert has_added == game.check("1 add AH to 1").legal, run
            game = game.play("1 add AH to 1") if has_added else game


@pytest.mark.parametrize("values", ["face", "flat"])
def test_a_playout_counts_a_pair_of_each_card_as_the_score_does(values):
    for card in (*HEARTS, JOKER):
        game = continental(written([card, card]), moves="", decks=3, card_values=values)
        assert call(score_of, encoded(game.state), 0) == game.state.table.total_value([card, card])
