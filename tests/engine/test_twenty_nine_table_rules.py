"""The house rules of Twenty-Nine that no preset takes up."""

import pytest
from positions import (
    ALL_TO_ONE_TEAM,
    LONE_SEVENTH,
    ONE_SUIT_EACH,
    PARTNERS_PAIR,
    WITH_VOIDS,
    auction,
    exchanged,
    legal,
    played_out,
    refusal,
    then,
    twenty_nine,
)

import engine
from engine.goals import read_goal
from engine.opponents import LEVELS
from engine.twenty_nine.options import Options

THREE_PASS = "1 pass; 2 pass; 3 pass"
WON = "1 bid 16; 2 pass; 3 pass; 4 pass"


def winner(game):
    return game.state.table.tricks[-1].best.seat


def test_option_min_bid_opens_at_15_and_is_the_floor_of_a_limited_pair():
    assert refusal(auction(), "1 bid 15") == refusal(auction(min_bid=15), "1 bid 14") == ("t.bid",)
    assert "1 bid 15" in legal(auction(min_bid=15))
    game = twenty_nine("", PARTNERS_PAIR, bid=17, trump="H", min_bid=15, pair_limits=True)
    assert played_out(game).result.target == 15


@pytest.mark.parametrize(
    ("kind", "way", "answers"),
    [
        ("round", "void", {"bid", "pass"}),
        ("duel", "void", set()),
        *((kind, "dealer-may", {"bid", "pass"}) for kind in ("round", "duel")),
        *((kind, "dealer-must", {"bid"}) for kind in ("round", "duel")),
    ],
)
def test_option_all_pass(kind, way, answers):
    game = auction(THREE_PASS, auction=kind, all_pass=way)
    assert {move.verb for move in game.legal_moves()} == answers


def test_t_dealer_bids_binds_only_a_dealer_to_whom_nobody_has_bid():
    game = auction(THREE_PASS, all_pass="dealer-must")
    assert refusal(game, "4 pass") == ("t.dealer-bids",)
    assert then(game, "4 bid 16").check("4 trump S")
    assert auction("1 bid 16; 2 pass; 3 pass", all_pass="dealer-must").check("4 pass")


@pytest.mark.parametrize("level", LEVELS)
def test_t_dealer_bids_the_least_at_every_level_however_poor_the_hand(level):
    hands = ["", "", "", "7H 8S QD 7C"]
    game = auction(THREE_PASS, hands, all_pass="dealer-must", min_bid=15)
    assert str(engine.choose(game.view(4), level)) == "4 bid 15"


def test_option_no_trump_is_one_more_choice():
    assert refusal(auction(WON), "1 trump none")[0] == "t.no-trump"
    assert len(legal(auction(WON, no_trump=True))) == 6


def test_option_reverse_adds_the_four_suits_but_not_the_seventh_card():
    assert refusal(auction(WON), "1 trump H reverse")[0] == "t.reverse"
    game = auction(WON, reverse=True, no_trump=True)
    assert len(legal(game)) == 10
    assert not game.check("1 trump seventh reverse") and not game.check("1 trump none reverse")


@pytest.mark.parametrize(
    ("goal", "met"), [("move trump", True), ("move trump H", False), ("move trump H reverse", True)]
)
def test_a_goal_that_names_a_suit_is_not_met_in_reverse(goal, met):
    game = auction(WON, reverse=True)
    assert read_goal(type(game), goal)(game, game.play("1 trump H reverse"), 1) is met


def test_t_no_trump_is_hidden_like_a_suit_and_once_shown_forces_no_card():
    ways = ("none", "S", "S reverse")
    games = [
        twenty_nine("1 play JH", WITH_VOIDS, trump=way, no_trump=True, reverse=True) for way in ways
    ]
    assert len({game.view(2) for game in games}) == 1 < len({game.view(1) for game in games})
    asked = then(games[0], "2 ask")
    assert len(legal(asked, "play")) == 8 and not legal(asked, "ask")
    assert winner(then(asked, "2 play 9S; 3 play 7H; 4 play 8H")) == 1


def test_t_no_trump_has_no_pair_no_redeal_and_counts_as_shown():
    rules = {"no_trump": True, "redeal": True, "unshown_trump": "void"}
    game = twenty_nine("1 play JH; 2 ask", ONE_SUIT_EACH, trump="none", **rules)
    assert (played_out(game).result.outcome, played_out(game).result.target) == ("made", 16)


@pytest.mark.parametrize(("asks", "taker"), [("", 1), ("2 ask;", 3)])
def test_t_reverse_turns_the_whole_trick_in_which_it_is_shown(asks, taker):
    moves = f"1 play JH; {asks} 2 play 7S; 3 play 7H; 4 play 8H"
    game = twenty_nine(moves, WITH_VOIDS, trump="H reverse", reverse=True)
    assert (winner(game), sum(game.state.table.points)) == (taker, 3)


def test_t_reverse_leaves_the_other_suits_as_they_are():
    moves = "1 play JH; 2 ask; 2 play 7D; 3 play 7H; 4 play 8H; 2 play 8C; 3 play JC; 4 play KS"
    game = twenty_nine(f"{moves}; 1 play 7C", WITH_VOIDS, trump="D reverse", reverse=True)
    assert winner(game) == 3


def test_t_set_call_is_offered_to_each_opponent_after_a_redouble_and_moves_six():
    game = twenty_nine("4 double; 3 redouble", ALL_TO_ONE_TEAM, redouble=True, set_call=True)
    assert (legal(game), legal(then(game, "2 pass"))) == ({"2 set", "2 pass"}, {"4 set", "4 pass"})
    assert refusal(game, "1 set")[0] == "t.set-call"
    assert played_out(then(game, "4 set")).result.change == (6, 0)
    assert played_out(game).result.change == (4, 0)


def test_option_set_call_does_nothing_without_redouble():
    game = twenty_nine("2 double", set_call=True)
    assert (game.on_offer, refusal(game, "4 set")[0]) == ("single", "t.set-call")


def test_t_open_trump_is_shown_after_the_singles_and_nobody_asks_or_must_trump():
    game = twenty_nine("2 pass; 4 pass; 1 pass; 2 pass; 3 pass", WITH_VOIDS, open_trump=True)
    assert (game.view(2).trump, then(game, "4 pass").view(2).trump) == (None, "S")
    game = then(game, "1 play JH")
    assert refusal(game, "2 ask")[0] == "t.open-trump" and len(legal(game)) == 8
    assert winner(then(game, "2 play 7S; 3 play 7H; 4 play 8H")) == 2


def test_option_open_trump_gives_the_seventh_card_back_but_not_in_a_void_hand():
    assert twenty_nine("1 play 8S", LONE_SEVENTH, trump="seventh", open_trump=True).to_move == 2
    four_jacks = exchanged(ONE_SUIT_EACH, "JS 7H", "JD 8H", "JC QH")
    game = played_out(twenty_nine("", four_jacks, open_trump=True, redeal=True))
    assert (game.result.outcome, game.view(2).trump) == ("void", None)


def test_a_new_option_at_its_default_leaves_the_computers_dice_as_released():
    assert repr(Options()).endswith("last_trick_point=False, single_catch='held')")
    assert repr(Options(reverse=True)).endswith("single_catch='held', reverse=True)")
