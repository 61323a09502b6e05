"""One test or more for each rule of Twenty-Nine, named after it, and for each house option."""

import pytest
from positions import (
    ALL_TO_ONE_TEAM,
    LONE_SEVENTH,
    ONE_SUIT_EACH,
    OPPONENTS_PAIR,
    PARTNERS_PAIR,
    SAFE_SINGLE,
    TWO_OF_EACH,
    WITH_VOIDS,
    auction,
    cards,
    exchanged,
    hand,
    legal,
    played_out,
    refusal,
    then,
    twenty_nine,
)

import engine

NO_CALLS = "1 pass; 2 pass; 3 pass; 4 pass"


def result(*arguments, **keys):
    return played_out(twenty_nine(*arguments, **keys)).result


def test_t_teams_pool_the_points_of_seats_that_sit_opposite():
    game = twenty_nine("1 play 7C; 2 play 8C; 3 play JC; 4 play AC")
    game = then(game, "3 play 7H; 4 play 8H; 1 play 9H; 2 play AH")
    assert game.state.table.points == (7, 0)
    assert "t.teams" in refusal(game, "5 play JH")


def test_t_pack_is_the_32_cards_from_seven_to_ace():
    dealt = [str(card) for held in engine.new_game("twenty-nine").hands for card in held]
    ranks = ("7", "8", "9", "10", "J", "Q", "K", "A")
    assert sorted(dealt) == sorted(rank + suit for rank in ranks for suit in "SHCD")
    assert "t.pack" in refusal(twenty_nine(), "1 play 6H")


@pytest.mark.parametrize(
    ("rank", "each"), {"J": 3, "9": 2, "A": 1, "10": 1, "K": 0, "Q": 0, "8": 0, "7": 0}.items()
)
def test_t_points_of_each_rank(rank, each):
    trick = "; ".join(f"{seat} play {rank}{suit}" for seat, suit in enumerate("HSDC", 1))
    assert twenty_nine(trick, ONE_SUIT_EACH).state.table.points == (4 * each, 0)


def test_t_order_puts_the_nine_above_the_ace():
    assert twenty_nine("1 play 9H; 2 play AH; 3 play KH; 4 play QH").to_move == 1


def test_t_deal_gives_four_cards_before_the_auction_and_four_after_the_double():
    assert sorted(map(str, twenty_nine().view(1).hand)) == cards("JH 9H KS 7S")
    assert len(twenty_nine("4 pass").view(1).hand) == 8


@pytest.mark.parametrize(("dealer", "first", "next_first"), [(4, 1, 2), (2, 3, 4), (3, 4, 1)])
def test_t_deal_moves_on_one_seat(dealer, first, next_first):
    game = auction(dealer=dealer)
    assert game.to_move == first
    assert played_out(game).next_hand().to_move == next_first


@pytest.mark.parametrize("move", ["1 play 9H", "3 play KH", "2 play QH", "2 bid 20", "2 pass"])
def test_t_turn_refuses_the_wrong_seat_card_or_stage(move):
    assert "t.turn" in refusal(twenty_nine("1 play JH"), move)


def test_t_turn_refuses_every_move_once_the_hand_is_over():
    game = played_out(twenty_nine())
    assert (game.to_move, game.legal_moves()) == (None, ())
    assert all("t.turn" in refusal(game, move) for move in ("1 pass", "0 pass", "1 play JH"))


def test_t_no_peeking_at_hands_or_at_the_trump():
    one, other = twenty_nine(trump="S"), twenty_nine("", exchanged(TWO_OF_EACH, "JH KH"), trump="D")
    assert (one.view(2), one.events(2)) == (other.view(2), other.events(2))
    assert one.view(1) != other.view(1)


def test_t_bid_runs_from_16_to_32():
    assert legal(auction(), "bid") == {f"1 bid {points}" for points in range(16, 33)}
    assert refusal(auction(), "1 bid 15") == refusal(auction(), "1 bid 33") == ("t.bid",)


def test_t_auction_demands_a_higher_bid():
    assert refusal(auction("1 bid 18"), "2 bid 18") == ("t.auction",)


def test_t_auction_lets_not_even_the_first_player_match_a_bid():
    assert refusal(auction("1 bid 16; 2 bid 17; 3 pass; 4 pass"), "1 bid 17") == ("t.auction",)


def test_t_auction_skips_whoever_has_passed():
    game = auction("1 pass; 2 bid 16; 3 bid 17; 4 pass")
    assert game.to_move == 2
    assert "t.auction" in refusal(game, "1 bid 18")


def test_t_auction_goes_on_after_the_top_bid():
    assert legal(auction("1 bid 32")) == {"2 pass"}
    assert refusal(auction("1 bid 32"), "2 bid 32") == ("t.auction",)


def test_t_auction_implies_no_pass():
    assert "t.turn" in refusal(auction("1 bid 16"), "3 bid 17")
    assert "t.turn" in refusal(auction("1 bid 16"), "1 trump H")


def test_t_all_pass_is_void_and_keeps_the_score():
    game = auction(NO_CALLS, sixes=[3, -2])
    assert (game.result.outcome, game.result.declarer, game.result.target) == ("void", None, None)
    assert game.next_hand().state.table.sixes == (3, -2)


def test_t_trump_is_any_suit_and_only_the_bidder_knows_it():
    game = auction("1 pass; 2 pass; 3 pass; 4 bid 16")
    assert legal(game) == {f"4 trump {suit}" for suit in ("S", "H", "C", "D", "seventh")}
    assert "t.trump" in refusal(game, "2 trump H")
    assert [game.play("4 trump C").view(s).trump for s in (1, 2, 3, 4)] == [None, None, None, "C"]


def test_t_seventh_is_seen_by_the_bidder_alone_once_dealt():
    game = twenty_nine("", LONE_SEVENTH, trump="seventh")
    assert game.view(1).trump is None
    game = then(game, "4 pass")
    assert (str(game.view(1).face_down), game.view(1).trump) == ("8S", "S")
    assert (game.view(3).face_down, game.view(3).trump) == (None, None)
    assert "8S" in hand(game, 1)
    assert refusal(game, "1 play 8S") == ("t.seventh",)


def test_t_seventh_counts_for_following_only_once_shown():
    trick = "1 play 7H; 2 play 8H; 3 play 7D; 4 play 7C; 2 play JS; 3 play 8D"
    game = twenty_nine(trick, LONE_SEVENTH, trump="seventh")
    assert legal(then(game, "4 play 8C")) >= {"1 ask", "1 play AH"}
    assert legal(then(game, "4 play 8C; 1 ask")) == {"1 play 8S"}
    assert legal(then(game, "4 ask; 4 play 8C")) == {"1 play 8S"}


@pytest.mark.parametrize(("bidder", "last"), [(1, "1 play 8H"), (3, "3 play 8D")])
def test_t_seventh_turns_up_when_it_is_all_that_is_left(bidder, last):
    line = played_out(twenty_nine("", ONE_SUIT_EACH, bidder=bidder, trump="seventh")).history()
    shown = next(game for game in line if game.view(2).trump)
    assert (len(shown.state.table.tricks), legal(shown)) == (7, {last})


def test_t_double_is_offered_to_each_opponent_from_the_bidders_right():
    game = twenty_nine(bidder=2)
    assert legal(game) == {"3 double", "3 pass"}
    assert legal(game.play("3 pass")) == {"1 double", "1 pass"}


@pytest.mark.parametrize(
    ("moves", "move"), [("", "1 double"), ("", "3 double"), ("2 double", "4 double")]
)
def test_t_double_by_the_wrong_seat_is_explained_as_a_double(moves, move):
    assert refusal(twenty_nine(moves), move)[0] == "t.double"


def test_t_lead_goes_to_the_first_player_and_then_to_each_winner():
    game = twenty_nine("1 pass; 3 pass; " + NO_CALLS, bidder=4)
    assert len(legal(game, "play")) == 8
    assert "t.lead" in refusal(game, "4 play QH")
    assert then(game, "1 play 7S; 2 play 9S; 3 play 8S; 4 play AS").to_move == 2


def test_t_follow_suit_if_you_can():
    game = twenty_nine("1 play JH")
    assert legal(game) == {"2 play AH", "2 play 10H"}
    assert refusal(game, "2 play JS") == ("t.follow",)


def test_t_trick_goes_with_its_points_to_the_strongest_of_the_suit_led():
    game = twenty_nine("1 play 7S; 2 play 9S; 3 play QS; 4 play AS")
    assert (game.to_move, game.state.table.points) == (2, (0, 3))


def test_t_hidden_trump_has_no_power():
    assert twenty_nine("1 play AH; 2 play 9S; 3 play 7H; 4 play 8H", WITH_VOIDS).to_move == 1


def test_t_ask_is_a_choice_for_whoever_cannot_follow_the_bidder_too():
    for bidder in (1, 2):
        game = twenty_nine("1 play AH", WITH_VOIDS, bidder=bidder)
        assert len(legal(game, "play")) == 8
        assert game.play("2 ask").view(4).trump == "S"


@pytest.mark.parametrize(
    ("moves", "move"),
    [
        ("", "1 ask"),
        ("1 play AH", "3 ask"),
        ("1 play AH; 2 play 7D", "3 ask"),
        ("1 play AH; 2 ask", "2 ask"),
    ],
)
def test_t_ask_is_refused_to_everyone_else(moves, move):
    assert "t.ask" in refusal(twenty_nine(moves, WITH_VOIDS), move)


def test_t_must_trump_after_asking():
    game = twenty_nine("1 play AH; 2 ask", WITH_VOIDS)
    assert legal(game) == {"2 play 7S", "2 play 9S"}
    assert game.check("2 play 7D").rules == ("t.must-trump",)


def test_t_must_trump_binds_only_an_asker_who_holds_one_and_only_once():
    assert len(legal(twenty_nine("1 play AH; 2 ask", ONE_SUIT_EACH, trump="D"))) == 8
    game = twenty_nine("1 play AH; 2 ask; 2 play 7S; 3 play 7H; 4 play 8H", WITH_VOIDS)
    assert then(game, "2 play 7D").check("3 play AC")


def test_t_ruff_beats_the_jack_of_the_suit_led():
    assert twenty_nine("1 play JH; 2 ask; 2 play 7S; 3 play 7H; 4 play 8H", WITH_VOIDS).to_move == 2


def test_t_ruff_goes_to_the_strongest_trump_not_the_last():
    moves = "1 play JH; 2 ask; 2 play 9S; 3 play 7S; 4 play JC"
    assert twenty_nine(moves, exchanged(ONE_SUIT_EACH, "7S 7D")).to_move == 2


def test_t_ruff_counts_a_trump_thrown_earlier_in_the_trick():
    game = twenty_nine("1 play JH; 2 play 7S; 3 play 7D; 4 ask; 4 play 7C", ONE_SUIT_EACH)
    assert game.to_move == 2


def test_t_pair_own_lowers_the_target_though_the_trump_is_never_shown():
    made = result("", PARTNERS_PAIR, bidder=3, bid=25, trump="H")
    assert (made.target, made.outcome) == (21, "made")


def test_t_pair_own_is_learnt_when_the_trump_is_shown():
    game = twenty_nine("1 play AH", ONE_SUIT_EACH, trump="D")
    assert (game.view(2).table.pair, game.play("2 ask").view(2).table.pair) == (0, 3)


def test_t_pair_own_counts_as_dealt_though_a_card_of_it_is_gone():
    moves = "1 play AH; 2 play 7S; 3 play KD; 4 play 7C; 1 play JH; 2 ask"
    assert twenty_nine(moves, ONE_SUIT_EACH, trump="D").view(2).table.pair == 3


def test_t_pair_own_is_in_the_target_of_a_hand_that_is_dealt_again():
    assert result("", ONE_SUIT_EACH, bid=20, trump="D", redeal=True).target == 16


def test_t_pair_own_is_no_pair_when_split_between_partners():
    assert result(bid=20, trump="S").target == 20


def test_t_pair_against_raises_the_target():
    failed = result("", OPPONENTS_PAIR, bid=18, trump="H")
    assert (failed.target, failed.outcome) == (22, "failed")


def test_t_single_is_offered_to_each_seat_and_replaces_bid_and_double():
    assert legal(twenty_nine("2 double", bidder=3)) == {"1 single", "1 pass"}
    called = twenty_nine("2 double; 4 single").result
    assert (called.declarer, called.target, called.points) == (4, None, (0, 0))
    assert called.change == (0, -3)


@pytest.mark.parametrize("moves", ["4 pass; 2 pass", "1 play JH"])
def test_t_single_cannot_be_called_late(moves):
    assert refusal(twenty_nine(moves), "1 single")[0] == "t.single"


def test_t_single_risk_needs_a_catchable_card_but_the_seat_is_still_asked():
    game = twenty_nine("4 pass", ONE_SUIT_EACH)
    assert legal(game) == {"1 pass"}
    assert refusal(game, "1 single") == ("t.single.risk",)


def test_t_single_risk_may_lie_in_the_seventh_card():
    assert twenty_nine("4 pass", exchanged(LONE_SEVENTH, "7H 8H"), trump="seventh").check(
        "1 single"
    )


def test_t_single_caught_only_by_an_opponent():
    assert twenty_nine("1 single", SAFE_SINGLE).result.outcome == "made"
    assert twenty_nine("1 single", exchanged(SAFE_SINGLE, "8S 7C")).result.outcome == "failed"


@pytest.mark.parametrize(("before", "after"), [(1, 0), (0, -1), (-2, -3)])
def test_t_sixes_are_one_count_and_only_the_bidders_move(before, after):
    assert result(bid=22, sixes=[before, 4]).sixes == (after, 4)


@pytest.mark.parametrize(
    ("bidder", "bid", "change"), [(1, 21, (1, 0)), (1, 22, (-1, 0)), (4, 16, (0, -1))]
)
def test_t_score_turns_on_reaching_the_target(bidder, bid, change):
    ended = result(bidder=bidder, bid=bid)
    assert (ended.points, ended.change) == ((21, 7), change)


@pytest.mark.parametrize(("bid", "change"), [(21, (2, 0)), (22, (-2, 0))])
def test_t_score_double_moves_two(bid, change):
    assert result("2 double", bid=bid).change == change


@pytest.mark.parametrize("bid", [16, 32])
def test_t_score_all_moves_two_whatever_the_target(bid):
    ended = result("", ALL_TO_ONE_TEAM, bid=bid)
    assert (ended.outcome, ended.change) == ("made", (2, 0))


def test_t_score_none_and_all_are_missed_by_one_point():
    # The last trick, which seat 2 takes, holds nothing but its own point.
    hands, ranks = exchanged(ONE_SUIT_EACH, "7H 7S"), ("J", "9", "A", "10", "K", "Q")
    moves = ["1 play 8H; 2 play 7H; 3 play 7D; 4 play 8C"]
    moves += [f"1 play {r}H; 2 play {r}S; 3 play {r}D; 4 play {r}C" for r in ranks]
    for bidder, change in [(1, (1, 0)), (2, (0, -1))]:
        ended = result("; ".join(moves), hands, bidder=bidder, last_trick_point=True)
        assert (ended.points, ended.change) == ((28, 1), change)


def test_t_score_none_moves_two_toward_black():
    assert result("", ALL_TO_ONE_TEAM, bidder=2).change == (0, -2)


def test_t_score_single_moves_the_callers_team_three():
    assert twenty_nine("1 single", SAFE_SINGLE, bidder=2).result.change == (3, 0)


def test_t_score_largest_counts_and_nothing_adds_up():
    assert result("2 double", ALL_TO_ONE_TEAM).change == (2, 0)
    assert result("2 double; 1 redouble", ALL_TO_ONE_TEAM, redouble=True).change == (4, 0)


@pytest.mark.parametrize(
    ("bid", "before", "after", "winner"), [(16, 5, 6, 1), (22, -5, -6, 2), (16, 3, 5, None)]
)
def test_t_set_ends_at_six_and_the_sixes_are_cleared(bid, before, after, winner):
    game = played_out(twenty_nine("2 double", bid=bid, sixes=[before, 2]))
    assert (game.result.sixes, game.result.set_winner) == ((after, 2), winner)
    assert game.next_hand().state.table.sixes == ((0, 0) if winner else (after, 2))


@pytest.mark.parametrize(("before", "added", "ends"), [(3, 2, False), (5, 1, True)])
def test_t_set_is_a_match_whose_sheet_stops_at_six(before, added, ends):
    start = twenty_nine("2 double", sixes=[before, 2])
    assert (start.totals, start.sheet_entry, start.ends_the_match) == ((before, 2), (), False)
    end = played_out(start)
    assert (end.totals, end.sheet_entry) == ((before + added, 2), (added, 0))
    assert (end.ends_the_match, list(end.table_sizes)) == (ends, [4])


def test_t_set_is_won_and_lost_by_the_second_team_too():
    assert result("1 play AH; 2 ask", ONE_SUIT_EACH, bidder=2, sixes=[0, 5]).set_winner == 2
    assert result("", ONE_SUIT_EACH, bidder=2, sixes=[0, -5]).set_winner == 1


def test_t_auction_duel_lets_only_the_earlier_seat_match():
    game = auction("1 bid 16; 2 bid 17; 1 bid 17", auction="duel")
    assert "t.auction.duel" in refusal(game, "2 bid 17")
    assert "t.auction.duel" in refusal(game, "3 bid 18")


def test_t_auction_duel_makes_the_survivor_the_earlier_seat():
    game = auction("1 bid 16; 2 bid 17; 1 pass", auction="duel")
    assert not game.check("3 bid 17")
    assert "2 trump H" in legal(then(game, "3 bid 18; 2 bid 18; 3 pass; 4 pass"))


def test_t_auction_duel_is_void_when_the_first_three_pass():
    assert auction("1 pass; 2 pass; 3 pass", auction="duel").result.outcome == "void"


def test_t_redouble_that_is_declined_leaves_the_double():
    assert result("2 double", redouble=True).change == (2, 0)


def test_t_redouble_is_offered_to_the_bidder_and_then_the_partner():
    game = twenty_nine("2 double", redouble=True)
    assert legal(game) == {"1 redouble", "1 pass"}
    assert refusal(game, "4 redouble")[0] == "t.redouble"
    assert played_out(then(game, "3 redouble")).result.change == (4, 0)


@pytest.mark.parametrize(
    ("hands", "trump"),
    [
        (exchanged(TWO_OF_EACH, "JS 7S", "JC 7C"), "H"),
        (exchanged(TWO_OF_EACH, "JH KH", "9H 7H", "JD KD", "9D 7D"), "H"),
        (ONE_SUIT_EACH, "D"),
    ],
    ids=["four jacks", "no points", "no trump"],
)
def test_t_redeal_voids_the_hand_once_nobody_has_called_a_single(hands, trump):
    game = twenty_nine("1 pass; 2 pass; 3 pass", hands, trump=trump, redeal=True)
    assert game.result is None
    assert "t.redeal" in game.play("4 pass").result.rules


def test_t_redeal_spares_opponents_with_one_trump_between_them():
    assert result("", exchanged(ONE_SUIT_EACH, "7D 7C"), trump="D", redeal=True).outcome == "made"


def test_the_house_rules_are_these_with_the_default_first_and_each_varies_one_rule():
    house = auction().house_rules
    assert {name: (house.rule_of(name), *values) for name, values in house.choices().items()} == {
        "auction": ("t.auction.duel", "round", "duel"),
        "max_bid": ("t.bid", 32, 28, 29),
        "pair": ("t.pair.own", "dealt", "shown"),
        "pair_limits": ("t.pair.own", False, True),
        "redouble": ("t.redouble", False, True),
        "unshown_trump": ("t.hidden", "counts", "void"),
        "redeal": ("t.redeal", False, True),
        "last_trick_point": ("t.points", False, True),
        "single_catch": ("t.single.caught", "held", "played"),
        "min_bid": ("t.bid", 16, 15),
        "all_pass": ("t.dealer-bids", "void", "dealer-may", "dealer-must"),
        "no_trump": ("t.no-trump", False, True),
        "reverse": ("t.reverse", False, True),
        "set_call": ("t.set-call", False, True),
        "open_trump": ("t.open-trump", False, True),
    }


def test_option_auction_is_a_round_by_default():
    assert auction("1 bid 16; 2 bid 17").to_move == 3
    assert auction("1 bid 16; 2 bid 17", auction="duel").to_move == 1


@pytest.mark.parametrize("most", [28, 29])
def test_option_max_bid(most):
    assert auction(max_bid=most).check(f"1 bid {most}")
    assert refusal(auction(max_bid=most), f"1 bid {most + 1}") == ("t.bid",)
    assert legal(auction(f"1 bid 16; 2 bid {most}", max_bid=most, auction="duel")) == {
        f"1 bid {most}",
        "1 pass",
    }


@pytest.mark.parametrize(("ruff", "holder"), [("7S", 2), ("KS", 0)])
def test_option_pair_shown_needs_a_trick_won_with_both_cards_in_hand(ruff, holder):
    game = twenty_nine(f"1 play AH; 2 ask; 2 play {ruff}; 3 play 7D", ONE_SUIT_EACH, pair="shown")
    assert game.view(1).table.pair == 0
    assert game.play("4 play 7C").view(1).table.pair == holder


def test_option_pair_shown_needs_the_trick_won_by_the_holders_own_team():
    hands = exchanged(ONE_SUIT_EACH, "7D 8C")
    game = twenty_nine("1 play AH; 2 ask; 2 play 7S; 3 play 8C", hands, trump="D", pair="shown")
    assert game.play("4 play 7D").view(1).table.pair == 0
    assert game.play("4 play 7C").view(1).table.pair == 3


def test_option_pair_shown_counts_from_the_last_two_cards_and_then_to_the_end():
    game = twenty_nine(
        "1 play AH; 2 play 7S; 3 play 7D; 4 play 7C", ONE_SUIT_EACH, trump="H", pair="shown"
    )
    for rank in ("J", "9", "10", "8"):
        game = then(game, f"1 play {rank}H; 2 play {rank}S; 3 play {rank}D; 4 play {rank}C")
    game = then(game, "1 play 7H; 2 ask; 2 play AS; 3 play AD; 4 play AC")
    assert played_out(game).result.target == 16 - 4


def test_option_pair_shown_never_counts_while_the_trump_is_hidden():
    assert result("", PARTNERS_PAIR, bid=20, trump="H", pair="shown").target == 20


@pytest.mark.parametrize(
    ("hands", "bid", "last_trick_point", "free", "limited"),
    [
        (PARTNERS_PAIR, 18, False, 14, 16),
        (OPPONENTS_PAIR, 26, False, 30, 28),
        (OPPONENTS_PAIR, 26, True, 30, 29),
        (OPPONENTS_PAIR, 30, False, 34, 30),
    ],
)
def test_option_pair_limits(hands, bid, last_trick_point, free, limited):
    keys = {"bid": bid, "trump": "H", "last_trick_point": last_trick_point}
    assert result("", hands, **keys).target == free
    assert result("", hands, pair_limits=True, **keys).target == limited


def test_option_redouble_is_off_by_default():
    assert refusal(twenty_nine("2 double"), "1 redouble")[0] == "t.redouble"


def test_option_unshown_trump():
    assert result().outcome == "made"
    assert result(unshown_trump="void").change == (0, 0)
    assert result("1 play AH; 2 ask", WITH_VOIDS, unshown_trump="void").outcome != "void"


def test_option_redeal_is_off_by_default_and_spares_a_sound_deal():
    assert result("", ONE_SUIT_EACH, trump="D").outcome == "made"
    assert result(redeal=True).outcome == "made"


def test_option_last_trick_point():
    ended = result("", ALL_TO_ONE_TEAM, last_trick_point=True)
    assert (ended.points, ended.change) == ((29, 0), (2, 0))


def test_option_single_catch_played_leaves_the_partner_out_and_has_no_trump():
    game = twenty_nine("1 single; 1 play 7S", SAFE_SINGLE, trump="D", single_catch="played")
    assert "t.ask" in refusal(game, "2 ask")
    game = then(game, "2 play JD")
    assert "t.single" in refusal(game, "3 play JS")
    assert played_out(game).result.change == (3, 0)


def test_option_single_catch_played_ends_at_the_first_trick_lost():
    moves = "2 single; 2 play AH; 3 play KH; 1 play 9H"
    ended = twenty_nine(moves, single_catch="played").result
    assert (ended.change, ended.points, ended.target) == ((0, -3), (3, 0), None)


def test_option_single_catch_played_is_led_by_the_caller():
    assert twenty_nine("3 single", single_catch="played").to_move == 3


def test_option_single_catch_played_returns_the_seventh_card():
    game = twenty_nine("1 single", LONE_SEVENTH, trump="seventh", single_catch="played")
    assert game.check("1 play 8S")


def test_preset_bangladesh_gives_way_to_single_options():
    assert twenty_nine("2 double", preset="bangladesh", auction="round").check("1 redouble")
    assert auction(preset="bangladesh", redouble=False).state.table.options.changed() == {
        "auction": "duel",
        "max_bid": 28,
        "pair": "shown",
        "pair_limits": True,
        "unshown_trump": "void",
        "redeal": True,
        "single_catch": "played",
    }
