"""Faults that programs for these games have had, each tested across its whole kind."""

from itertools import combinations, permutations

import pytest
from positions import (
    ONE_SUIT_EACH,
    TWO_OF_EACH,
    cards,
    continental,
    exchanged,
    hand,
    legal,
    melds,
    played_out,
    refusal,
    then,
    twenty_nine,
)

from engine.continental.rules import lay_of

ORDER = ("J", "9", "A", "10", "K", "Q", "8", "7")


def _winner(led, answer):
    """Seats 3 and 4 hold neither hearts nor spades, so only the first two cards count."""
    hands = exchanged(ONE_SUIT_EACH, f"{answer} JS") if answer.endswith("H") else ONE_SUIT_EACH
    return twenty_nine(f"1 play {led}; 2 play {answer}; 3 play JD; 4 play JC", hands).to_move


def test_an_off_suit_jack_does_not_win_nor_any_other_off_suit_card():
    assert {_winner(f"{led}H", f"{thrown}S") for led in ORDER for thrown in ORDER} == {1}


@pytest.mark.parametrize(("high", "low"), list(combinations(ORDER[4:], 2)))
def test_cards_worth_nothing_still_have_an_order(high, low):
    assert (_winner(f"{high}H", f"{low}H"), _winner(f"{low}H", f"{high}H")) == (1, 2)


def test_the_ace_beats_the_ten_as_each_card_beats_all_after_it():
    for high, low in combinations(ORDER, 2):
        assert (_winner(f"{high}H", f"{low}H"), _winner(f"{low}H", f"{high}H")) == (1, 2)


@pytest.mark.parametrize(
    ("asker", "trade", "between"), [(3, "7S 7D", ""), (4, "7S 7C", "3 play JD")]
)
def test_the_asker_plays_next_and_must_trump_even_under_a_higher_trump(asker, trade, between):
    hands = exchanged(ONE_SUIT_EACH, trade)
    game = twenty_nine(f"1 play 9H; 2 play AS; {between}; {asker} ask", hands)
    assert legal(game) == {f"{asker} play 7S"}


@pytest.mark.parametrize("bidder", [1, 2, 3, 4])
@pytest.mark.parametrize("holder", [1, 2, 3, 4])
def test_the_partners_pair_lowers_the_target_from_any_seat(bidder, holder):
    game = twenty_nine("", ONE_SUIT_EACH, bidder=bidder, bid=22, trump="HSDC"[holder - 1])
    assert played_out(game).result.target == (18 if holder % 2 == bidder % 2 else 26)


@pytest.mark.parametrize(("bidder", "doubler"), [(1, 2), (1, 4), (2, 3), (2, 1), (4, 1), (4, 3)])
def test_one_opponents_double_is_enough(bidder, doubler):
    game = twenty_nine(f"{doubler} double", TWO_OF_EACH, bidder=bidder, bid=24)
    assert game.on_offer == "single"
    assert sum(played_out(game).result.change) == -2


@pytest.mark.parametrize("twin", ["4S", "JK"])
def test_a_claim_and_its_penalty_card_may_be_twins_and_a_discard_removes_one(twin):
    moves = f"1 draw; 2 claim; 1 discard 8D; 2 take; 2 discard {twin}"
    game = continental("8D", moves, others=["AC"], discard=twin, stock=twin)
    assert hand(game, 2) == cards(f"AC 8D {twin}")


@pytest.mark.parametrize("move", ["1 add 5S to 1", "1 swap 5S in 1", "1 lay set 5S 5H 5C"])
def test_any_move_with_a_twin_removes_one(move):
    game = continental("5S 5S 5H 5C", table=["1 set 5D 5D JK"])
    assert hand(game.play(move), 1).count("5S") == 1


@pytest.mark.parametrize(
    ("number", "held", "lay"),
    [
        (1, "4H 4D KC KD JK", "set 4H 4D JK, set KC KD JK"),
        (2, "4H 4D 8C 9C 10C JK", "set 4H 4D JK, run 8C 9C 10C JK"),
        (3, "2H 3H 4H 8C 9C 10C JK", "run 2H 3H 4H JK, run 8C 9C 10C JK"),
        (2, "8H 8D 8C 9C 10C JC", "set 8H 8D 8C, run 8C 9C 10C JC"),
    ],
)
def test_one_joker_cannot_serve_in_two_melds_nor_any_other_card(number, held, lay):
    game = continental(f"{held} 6S AD", round=number)
    assert not legal(game, "lay")
    assert refusal(game, f"1 lay {lay}") == ("c.turn",)


@pytest.mark.parametrize(("first", "second"), [("KD", "AD"), ("8D", "7D"), ("JK", "AD")])
def test_a_second_card_is_checked_against_the_run_as_it_now_stands(first, second):
    game = continental(f"{first} {first} {second}", table=["1 run 9D 10D JD QD"])
    assert not game.check(f"1 add {second} to 1")
    game = game.play(f"1 add {first} to 1")
    assert game.check(f"1 add {second} to 1")
    assert game.check(f"1 add {first} to 1").legal == (first == "JK")


@pytest.mark.parametrize("run", ["8D 9D 10D JD", "KD AD 2D 3D", "KD JK 2D 3D"])
def test_a_run_may_be_picked_in_any_order(run):
    game = continental(run, table=["1 set 5H 5C 5S"])
    laid = {melds(game.play(f"1 lay run {' '.join(o)}"))[1] for o in permutations(run.split())}
    assert laid == {run}


@pytest.mark.parametrize(
    ("held", "table", "moves", "last"),
    [
        ("4H 4D 4C QH QD", [], "", "1 lay set 4H 4D 4C, set QH QD QS"),
        ("QH QD", ["1 set 5H 5C 5S"], "", "1 lay set QH QD QS"),
        ("KS", ["1 run 8S 9S 10S JS"], "1 add QS to 1", "1 add KS to 1"),
    ],
)
def test_laying_down_may_not_empty_the_hand_nor_may_adding(held, table, moves, last):
    game = then(continental(held, table=table), moves)
    assert refusal(game, last) == ("c.keep-one",)
    assert {move.verb for move in game.legal_moves()} == {"discard"}


@pytest.mark.parametrize("shared", ["8D", "9D", "10D", "JD"])
def test_a_card_that_fits_a_set_and_a_run_goes_where_it_is_needed(shared):
    others = " ".join(shared[:-1] + suit for suit in "HCS")
    [lay] = continental(f"{others} 8D 9D 10D JD", round=2).lays()
    assert sorted(map(str, lay.cards)) == cards(f"{others} 8D 9D 10D JD")


@pytest.mark.parametrize("table", [[], ["1 set 5H 5C 5S"]])
def test_a_lay_of_nothing_is_refused(table):
    game = continental("2C 3C", table=table)
    assert not game.check(lay_of(game.view(1), []))
