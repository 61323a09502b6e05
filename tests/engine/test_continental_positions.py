"""A position of Continental: how it is set up and saved, and what each seat sees of it."""

import tomllib

import pytest
from positions import cards, continental, drawn_out, hand, melds, short_stock, then
from telling import defects, like, told, verdict

import engine
from engine.cards import DECK, written
from engine.continental.moves import read_melds
from engine.continental.options import Options
from engine.continental.setups.positions import Arrangement, arrange, oddities
from engine.notation import read_cards, words_of
from engine.provers import prover_for

LAID = ["1 set 3H 3D JK", "2 run 4C 5C JK 7C"]
CLOSE = "1 take; 1 add QS to 1; 1 discard QH"


def seen(view):
    return sorted(map(str, view.visible_cards))


def habits(game, seat):
    return {
        name: written(row) for name, row in game.view(1).table.habits[seat - 1]._asdict().items()
    }


# What a seat sees


def test_a_seat_sees_its_hand_the_top_discard_the_melds_and_how_many_cards_are_elsewhere():
    view = continental("9H 2C", "", discard="4H 6H QS", table=LAID[:1], decks=3).view(1)
    assert (written(view.hand), seen(view)) == ("2C 9H", cards("2C 9H QS 3H 3D JK"))
    assert (view.hand_sizes, view.stock_size) == ((2, 3), 3 * 54 - 11)
    assert (view.to_move, view.house_rules.decks) == (1, 3)


def test_the_table_shows_each_meld_with_its_number_and_owner_and_the_contract():
    assert told(continental("2C", table=LAID, round=5).describe()[2:]) == like("""
        Meld 1 (Player 1): 3♥ 3♦ Joker
        Meld 2 (Player 2): 4♣ 5♣ Joker 7♣
        Round 5. The contract is 2 sets and 1 run.
        Player 1 may put cards on the table, and must then discard.""")


def test_c_score_opens_every_hand_but_not_the_closing_card():
    view = continental("QH", CLOSE, table=["1 set QD QD QC"]).view(1)
    assert (seen(view), view.to_move) == (cards("QD QD QC QS 2D 9S KH"), None)


def test_open_hands_show_every_hand():
    view = continental("KC 2C").open_view(2)
    assert (view.seat, list(map(written, view.table.opened))) == (2, ["2C QS KC", "2D 9S KH"])


def test_everyone_sees_what_a_seat_takes_leaves_and_throws():
    moves = "1 take; 1 swap 6C in 2; 1 discard 2C; 2 draw; 1 claim; 2 discard KH; 1 draw; 2 pass"
    game = continental("6C 2C", moves, table=LAID, discard="4H 6H QS")
    assert habits(game, 1) == {"holds": "QS JK 2C", "picked": "QS 2C", "left": "KH", "threw": "2C"}
    assert habits(game, 2) == {"holds": "", "picked": "", "left": "2C KH", "threw": "KH"}
    assert habits(game.play("1 discard QS"), 1)["holds"] == "JK 2C"


def test_only_the_latest_32_of_a_seats_habits_are_kept():
    moves = "1 take; 1 discard QS; 2 take; 2 discard QS;" * 33
    taken = habits(continental("2C", moves), 1)
    left = habits(drawn_out(short_stock(12)), 1)["left"]
    assert [len(row.split()) for row in (taken["picked"], taken["threw"], left)] == [32, 32, 32]


def test_c_swap_of_a_last_card_is_seen_but_a_closing_card_is_not():
    game = continental("QH", "1 take; 1 add QS to 1", table=["1 set QD QD JK"])
    assert habits(game.play("1 swap QH in 1"), 1)["holds"] == "JK"
    assert habits(game.play("1 discard QH"), 1)["threw"] == ""


def test_everyone_can_count_the_turns_that_leave_the_stock_alone():
    moves = "1 take; 1 discard QS; 2 take; 2 discard QS; 1 draw; 2 claim"
    line = continental("2C", moves).history()
    assert [game.view(2).table.takes_running for game in line] == [0, 1, 1, 2, 2, 0, 0]


def test_c_stock_that_is_made_again_holds_cards_that_everyone_saw_in_an_order_set_by_the_seed():
    game = short_stock(0, "1 draw; 2 pass", discard="2H 3H 4H 5H 6H 7H 8H 9H 10H")
    assert written(game.previous.view(2).table.recycled) == ""
    assert written(game.view(2).table.recycled) == "2H 3H 4H 5H 6H 7H 8H 9H"
    assert written(game.state.stock) == "9H 2H 6H 3H 8H 5H 7H"


def test_c_turn_goes_through_its_stages():
    moves = "1 draw; 2 pass; 1 add QS to 1; 1 discard QH"
    line = continental("QH", moves, table=["1 set QD QD QC"], stock="QS").history()
    assert " ".join(game.view(1).table.stage for game in line) == "get offer play play over"


def test_a_table_offers_one_lay_and_the_moves_that_fit_even_if_they_must_wait():
    def offered(*arguments, **keys):
        return "; ".join(map(str, continental(*arguments, **keys).view(1).candidates()))

    assert offered("2C", "") == "1 take; 1 draw"
    assert offered("8C", table=LAID[1:]) == "1 discard 8C; 1 discard QS"
    assert offered("QH QD QC", table=LAID).count(" lay ") == 1
    after_penalty = {"dealer": 1, "discard": "8C", "stock": "8C", "table": LAID}
    assert offered("2D", "2 draw; 1 claim; 2 discard 2D; 1 take", **after_penalty) == (
        "1 add 8C to 2; 1 discard 2D; 1 discard 8C"
    )


def test_a_view_is_written_as_it_was_released_for_that_seeds_the_computers_dice():
    assert repr(continental("2C", "").view(1)) == (
        "View(seat=1, hand=(2C,), table=Table(options=Options(decks=2, jokers_per_deck=2,"
        " penalty_turn='no-close', joker_swap='any', more_melds=True, clean_close_bonus=False),"
        " round=1, dealer=2, totals=(0, 0), turn=1, to_move=1, pile=(QS,), melds=(), owners=(),"
        " stage=<Stage.GET: 'get'>, turn_number=1, thrower=0, penalised=(), laid_this_turn=False,"
        " reshuffles=0, opened=(), result=None), hand_sizes=(1, 3), stock_size=103)"
    )
    assert "laid_this_turn=False" in repr(continental("2C", "1 take; 1 discard 2C").view(2))


def test_the_computer_moves_from_a_view():
    assert str(engine.choose(continental("2C", "").view(1))) in {"1 take", "1 draw"}


def test_a_position_may_be_made_a_puzzle():
    game = continental("QH", table=["1 set QD QD QC"])
    assert prover_for(game, "close").can_force(game)


# Setting up and saving


def test_c_deal_from_a_seed_is_the_same_in_every_release():
    game = engine.new_game("continental", seed=7, players=2)
    assert written(game.hands[1]) == "4S 4C KC QH 4D QD 4H"
    assert written((*game.state.table.pile, *game.state.stock[:3])) == "6C 8S KS 2D"


def test_c_deal_is_by_default_round_one_for_four_with_seat_1_to_start():
    game = engine.new_game("continental")
    assert (game.players, game.state.table.round, game.to_move) == (4, 1, 1)


def test_c_deal_of_the_next_round_keeps_the_house_rules_and_has_a_seed_of_its_own():
    keys = {"table": ["1 set QD QD QC"], "decks": 3, "round": 6}
    one, other = (continental("QH", CLOSE, seed=seed, **keys).next_hand() for seed in (1, 2))
    assert (one.state.table.round, one.view(1).house_rules.decks) == (7, 3)
    assert one.hands != other.hands
    assert engine.loads(one.to_toml()) == one


def test_c_run_on_the_table_of_a_file_is_put_in_order():
    assert melds(continental("2C", table=["2 run 7C 4C JK 5C"])) == ["4C 5C JK 7C"]


ALL_BUT_FOUR = written(DECK * 2)


@pytest.mark.parametrize(
    ("keys", "defect"),
    [
        ({"round": 0}, "round: “0” is not a whole number from 1 to 7."),
        ({"players": 3, "dealer": 4}, "dealer: “4” is not a whole number from 1 to 3."),
        ({"totals": [0, 0, 0, "x"]}, "totals…“x” is not a whole number from −1000000 to 1000000."),
        ({"hands": ["2C"]}, "hands: There must be from 2 to 8 hands, not 1."),
        (
            {"hands": ["2C", "3C", "4C", "5C", "6C"]},
            "hands: 5 players need the house rule that lets up to 8 play, and at least 3 decks.",
        ),
        ({"hands": ["2C", ""]}, "hands, item 2: A hand needs at least one card."),
        ({"hands": ["2C", "3C"], "players": 3}, "hands: 3 items are needed, not 2."),
        ({"hands": ["2C", "2C"], "discard": "2C"}, "hands, discard: 2♣ appears 3 times…only 2."),
        ({"stock": "2C 2C", "table": ["1 set 2C 2D 2H"]}, "stock, table: 2♣ appears 3 times…"),
        ({"table": ["1 run 2C 3C 4C 6C"]}, "table: 2♣ 3♣ 4♣ 6♣ is not a run: it lacks 5♣."),
        ({"table": ["1 run JK JK JK JK"]}, "table: Joker Joker Joker Joker is all jokers.…"),
        ({"table": ["5 set 2C 2D 2H"]}, "table: There is no seat 5. The seats run from 1 to 4."),
        ({"table": ["0 set 2C 2D 2H"]}, "table: There is no seat 0.…"),
        ({"table": ["x set 2C 2D 2H"]}, "table, item 1: “x set 2C 2D 2H”…like “2 set 9H 9D 9C”."),
        ({"table": ["1 set 2C, set 3C"]}, "table, item 1: …cannot be read.…"),
        ({"table": [""]}, "table, item 1: …cannot be read.…"),
        ({"stock": ALL_BUT_FOUR, "discard": "JK"}, "hands: …too few cards are left…"),
        ({"stock": ALL_BUT_FOUR, "hands": ["JK JK", "JK JK"]}, "discard: …too few cards are left…"),
    ],
)
def test_an_impossible_start_is_refused_with_its_defect(keys, defect):
    assert defects(engine.new_game, "continental", **keys) == like(defect)


def test_c_deal_needs_every_card_of_the_last_hand():
    keys = {"players": 3, "discard": "JK"}
    assert engine.new_game("continental", stock=written((DECK * 2)[18:]), **keys).to_move == 1
    assert defects(engine.new_game, "continental", stock=written((DECK * 2)[17:]), **keys)


def test_a_saved_round_is_its_start_and_its_moves():
    moves = ["1 take", "1 add JK to 2 low", "1 swap 6C in 2", "1 lay set QH QD QS", "1 discard 2C"]
    keys = {"seed": 5, "round": 3, "dealer": 2, "totals": [-10, 40], "moves": moves}
    keys |= {"hands": ["JK 6C QH QD 2C", "9S"], "discard": "4H QS", "table": LAID}
    keys |= {"game": "continental", "options": {"decks": 3}}
    game = engine.new_game(players=2, stock="8C 2D", **keys)
    saved = tomllib.loads(game.to_toml())
    assert saved.pop("stock").startswith("8C 2D ")
    assert saved == {"format": 1, **keys}


# Moves as they are written


def test_the_game_names_its_moves_its_rules_and_its_questions():
    game = continental("2C")
    assert sorted(game.verbs) == cards("take draw claim pass lay add swap discard")
    assert "c.claim" in list(game.rule_ids) and game.questions


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [("JK to 2 high", "JK to 2"), ("3C to 2 low", "3C to 2"), ("JK to 1 low", "JK to 1")],
)
def test_c_add_says_low_only_where_it_makes_a_difference(typed, canonical):
    game = continental("JK 3C", table=LAID).play(f"1 add {typed}")
    assert str(game.last_move) == f"1 add {canonical}"


@pytest.mark.parametrize(
    ("other", "same"),
    [
        ("1 lay run 4C 5C 6C JK, set 7D 7S 7H", True),
        ("1 lay set 7H 7D 7S, run JK 4C 5C 6C", False),
        ("1 lay set 7H 7D 7C, run 4C 5C 6C JK", False),
        ("2 lay set 7H 7D 7S, run 4C 5C 6C JK", False),
        ("1 take", False),
    ],
)
def test_a_lay_is_the_same_in_any_order_but_that_of_a_run(other, same):
    read = continental("2C").read_move
    assert read("1 lay set 7H 7D 7S, run 4C 5C 6C JK").is_like(read(other)) is same


@pytest.mark.parametrize(
    ("typed", "example"),
    [
        ("1 take it", "2 take"),
        ("1 lay 7H set 7D 7S", "1 lay set 7H 7D JK, run 4C 5C 6C 7C"),
        ("1 lay set 7H 7D 7S, run", "1 lay set 7H 7D JK, run 4C 5C 6C 7C"),
        ("1 add 8C to x", "1 add 8C to 2"),
        ("1 add 8C to 2 top", "1 add 8C to 2"),
        ("1 swap 6S in x", "1 swap 6S in 2"),
        ("1 discard", "1 discard KD"),
    ],
)
def test_a_misshapen_move_is_shown_an_example(typed, example):
    assert verdict(continental("2C"), typed) == (False, like(f"“{typed}” cannot…“{example}”."))


# A position of which only some cards are placed


def wanted(*hands, melds=(), pile="", stock="", **keys):
    def read(text):
        return read_cards(words_of(text))

    keys = {"fill": True, "round": 1, "turn": 1, "has_card": False, "seed": 0} | keys
    return Arrangement(
        hands=tuple(map(read, hands)),
        melds=tuple((int(text[0]), *read_melds(words_of(text)[1:])) for text in melds),
        pile=read(pile),
        stock=read(stock),
        totals=tuple(range(len(hands))),
        options=Options(),
        **keys,
    )


@pytest.mark.parametrize(
    ("keys", "sizes"),
    [
        ({}, [7, 7, 8]),
        ({"round": 3}, [9, 9, 9]),
        ({"fill": False}, [2, 7, 8]),
        ({"has_card": True, "turn": 2}, [7, 8, 8]),
        ({"has_card": True, "fill": False}, [2, 7, 8]),
        ({"melds": ["1 set 3H 3D JK", "2 set 9H 9D 9C 9S", "2 set 8H 8D 8C 8S"]}, [4, 1, 8]),
    ],
)
def test_an_arranged_hand_is_filled_to_what_the_round_deals_less_its_melds(keys, sizes):
    game = arrange(wanted("2C 3C", "", "AS 2S 3S 4S 5S 6S 7S 10S", **keys))
    assert list(map(len, game.hands)) == sizes
    assert engine.loads(game.to_toml()) == game


def test_an_arranged_turn_needs_a_second_card_only_once_it_has_got_one():
    assert hand(arrange(wanted("2C", "3C", fill=False)), 1) == ["2C"]
    assert len(hand(arrange(wanted("", "3C", fill=False, has_card=True)), 1)) == 8


def test_an_arranged_position_is_the_file_that_names_the_same_cards():
    keys = {"stock": "8C 2D", "round": 2, "seed": 3}
    table, hands = ["2 run 7C 4C JK 5C"], ["2C 3C", "4H 9S", "KD"]
    position = wanted(*hands, melds=table, pile="QS", fill=False, turn=2, has_card=True, **keys)
    keys |= {"hands": ["2C 3C", "4H", "KD"], "discard": "QS 9S", "dealer": 1, "totals": [0, 1, 2]}
    game = then(engine.new_game("continental", table=table, **keys), "2 take")
    assert (arrange(position), hand(game, 2)) == (game, ["4H", "9S"])


@pytest.mark.parametrize(
    ("hands", "keys", "defect"),
    [
        (["2C 2C", "2C"], {}, "2♣ is placed 3 times, and the pack has only 2."),
        (["", ""], {"melds": ["2 set 7H 7D"]}, "Player 2: 7♥ 7♦ is too short… [c.set]"),
        (["2C 3C", "4C"], {"turn": 2, "has_card": True}, "Player 2 already has… [c.turn]"),
        (["JK JK", "JK JK"], {"stock": ALL_BUT_FOUR}, "Too few cards are left… [c.pack]"),
        (["JK JK", ""], {"stock": ALL_BUT_FOUR, "pile": "JK"}, "Too few cards… [c.pack]"),
    ],
)
def test_an_impossible_arrangement_is_refused_with_its_defect(hands, keys, defect):
    assert defects(arrange, wanted(*hands, fill=False, **keys)) == like(defect)


@pytest.mark.parametrize(("hands", "pile"), [(["JK JK", "JK"], ""), (["JK JK", "JK"], "JK")])
def test_an_arrangement_may_use_up_the_pack(hands, pile):
    game = arrange(wanted(*hands, fill=False, stock=ALL_BUT_FOUR, pile=pile))
    assert written(game.state.table.pile) == "JK"


@pytest.mark.parametrize("seat", [1, 3])
def test_c_contract_that_an_arrangement_lays_only_in_part_is_pointed_out(seat):
    table = [f"{seat} set 3H 3D 3S", "2 set 9H 9D 9C", "2 set 8H 8D 8C"]
    assert told(oddities(wanted("", "", "", melds=table))) == like(
        f"Player {seat}'s melds are 1 set short of the contract.… [c.contract]"
    )
