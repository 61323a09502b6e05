"""One test or more for each rule of Continental, named after it, and for each house option."""

from collections import Counter

import pytest
from positions import cards, continental, drawn_out, hand, legal, melds, refusal, short_stock, then

import engine
from engine.continental.rules import lays

TWO_SETS = "7H 7D 7S 9H 9D 9C"
LAY_TWO_SETS = "1 lay set 7H 7D 7S, set 9H 9D 9C"
LAID = ["1 set 3H 3D JK", "2 run 4C 5C JK 7C"]
THREE_OTHERS = ["2D 9S KH", "2H 8S KD", "2S 8D KC"]
# Seat 2 starts. Seat 1 claims Q♠ with a penalty card, then takes 2♦ in its own turn.
PENALTY = {"moves": "2 draw; 1 claim; 2 discard 2D; 1 take", "dealer": 1, "stock": "QH 4D"}


def laying(meld, **options):
    """A seat that has laid down holds just these cards, and one more."""
    return continental(meld.split(maxsplit=1)[1], table=["1 set 3H 3D 3S"], **options)


def lies_as(meld, **options):
    return melds(laying(meld, **options).play(f"1 lay {meld}"))[-1]


def meld_refusal(meld, **options):
    return refusal(laying(meld, **options), f"1 lay {meld}")


def closed(**keys):
    return continental(
        "QH", "1 take; 1 add QS to 1; 1 discard QH", table=["1 set QD QD QC"], **keys
    )


def whole_pack(**options):
    state = engine.new_game("continental", options=options).state
    return Counter(map(str, sum(state.hands, state.stock + state.table.pile)))


def test_c_pack_is_two_decks_and_four_jokers():
    pack = whole_pack()
    assert (pack.pop("JK"), len(pack), set(pack.values())) == (4, 52, {2})


def test_c_players_are_two_to_four():
    assert [engine.new_game("continental", players=n).players for n in (2, 3, 4)] == [2, 3, 4]
    for players, cause in ((1, "from 2 to 8"), (5, "need the house rule")):
        with pytest.raises(engine.BadFile, match=cause):
            engine.new_game("continental", players=players)
    assert "c.players" in refusal(continental("2C"), "3 discard 2C")


@pytest.mark.parametrize(
    ("card", "value"), {"JK": 50, "AS": 20, "KS": 10, "QS": 10, "JS": 10, "9S": 9, "2S": 2}.items()
)
def test_c_values_of_each_card(card, value):
    assert closed(others=[card]).result.scores == (0, value)


def test_c_order_runs_from_ace_to_king():
    ace_to_king = "AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"
    assert lies_as(f"run {' '.join(cards(ace_to_king))}") == ace_to_king


@pytest.mark.parametrize(
    ("number", "dealt", "sets", "runs"),
    [
        (1, 7, 2, 0),
        (2, 8, 1, 1),
        (3, 9, 0, 2),
        (4, 10, 3, 0),
        (5, 11, 2, 1),
        (6, 12, 1, 2),
        (7, 13, 0, 3),
    ],
)
def test_c_rounds_deal_more_and_demand_more(number, dealt, sets, runs):
    game = engine.new_game("continental", round=number)
    assert {len(held) for held in game.hands} == {dealt}
    assert game.state.table.contract == (sets, runs)


def test_c_deal_turns_one_card_up_and_moves_on_each_round():
    game = closed(others=["2D", "3D"], totals=[5, 6, 7]).next_hand()
    table = game.state.table
    assert (game.to_move, table.round, table.totals, len(table.pile)) == (2, 2, (5, 8, 10), 1)
    assert (len(game.state.stock), table.melds) == (108 - 3 * 8 - 1, ())


def test_c_deal_carries_even_the_largest_total():
    assert closed(totals=[0, 1_000_000]).next_hand().state.table.totals == (0, 1_000_021)


@pytest.mark.parametrize("meld", ["7H 7D 7S", "7H 7H 7S", "7H 7H 7D 7D 7S 7S 7C JK"])
def test_c_set_is_three_or_more_of_a_rank(meld):
    assert lies_as(f"set {meld}") == meld


@pytest.mark.parametrize("meld", ["7H 7D", "7H 7D 8S", "7H 7H 7D 7D 7S 7S 7C 7C JK"])
def test_c_set_is_not_short_mixed_or_too_long(meld):
    assert meld_refusal(f"set {meld}") == ("c.set",)


@pytest.mark.parametrize(
    "meld",
    [
        "4C 5C 6C",
        "4C 5C 6C 7D",
        "4C 5C 6C 8C",
        "4C 5C 5C 6C 7C",
        "4C 5C JK 8C",
        "AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC JK",
    ],
)
def test_c_run_is_4_to_13_in_a_row_of_one_suit(meld):
    assert meld_refusal(f"run {meld}") == ("c.run",)


@pytest.mark.parametrize(
    ("typed", "laid"),
    [
        ("JK 5C 6C 7C", "JK 5C 6C 7C"),
        ("JK 7C 6C 5C", "5C 6C 7C JK"),
        ("7C 6C 5C JK", "JK 5C 6C 7C"),
        ("JK JK 7C 4C 5C", "4C 5C JK 7C JK"),
        ("JK JK 5C JK", "JK JK 5C JK"),
    ],
)
def test_c_run_keeps_its_order_is_turned_round_or_is_sorted(typed, laid):
    assert str(laying(f"run {typed}").play(f"1 lay run {typed}").last_move) == f"1 lay run {laid}"


@pytest.mark.parametrize("typed", ["QH KH AH 2H", "2H AH KH QH", "AH 2H QH KH"])
def test_c_run_wrap_goes_round_the_ace(typed):
    assert lies_as(f"run {typed}") == "QH KH AH 2H"


def test_c_joker_needs_one_natural_card_beside_it():
    assert lies_as("set JK JK 7H") == "JK JK 7H"
    assert "c.joker" in meld_refusal("set JK JK JK")
    assert "c.joker" in meld_refusal("run JK JK JK JK")


@pytest.mark.parametrize(
    ("moves", "move"),
    [
        ("", "1 discard 7H"),
        ("", LAY_TWO_SETS),
        ("", "2 take"),
        ("1 take", "1 draw"),
        ("1 take", "2 discard 2D"),
        ("1 take", "1 discard 2D"),
        ("1 take", "1 lay set 7H 7H 7D, set 9H 9D 9C"),
    ],
)
def test_c_turn_is_get_put_discard_with_ones_own_cards(moves, move):
    assert refusal(continental(TWO_SETS, moves), move) == ("c.turn",)


@pytest.mark.parametrize("move", ["1 add 8C to 2", "1 swap 6C in 2"])
def test_c_turn_puts_on_a_meld_only_a_card_that_is_held(move):
    assert refusal(continental("2C 2H", table=LAID), move) == ("c.turn",)


def test_c_turn_has_no_lay_before_its_card_nor_for_another_seat():
    game = continental(f"{TWO_SETS} 2C", "", others=[f"{TWO_SETS} 2D"])
    assert list(game.lays()) == list(lays(game.play("1 take").view(2))) == []
    assert list(game.play("1 take").lays())


def test_c_take_costs_nothing():
    game = continental("2C", discard="5H QS")
    assert (hand(game, 1), len(game.state.table.pile)) == (cards("2C QS"), 1)


def test_c_draw_brings_the_card_once_the_claims_are_settled():
    game = continental("2C", "1 draw", stock="8C")
    assert (hand(game, 1), game.to_move) == (["2C"], 2)
    assert hand(game.play("2 pass"), 1) == cards("2C 8C")


def test_c_claim_is_offered_in_playing_order_and_the_turn_stays():
    game = continental("2C", "1 draw", others=THREE_OTHERS)
    assert legal(game) == {"2 claim", "2 pass"}
    game = then(game, "3 claim")
    assert [str(move) for move in game.moves] == ["1 draw", "2 pass", "3 claim"]
    assert ("QS" in hand(game, 3), game.to_move) == (True, 1)


@pytest.mark.parametrize(
    ("moves", "move"),
    [
        ("", "2 claim"),
        ("1 take", "2 claim"),
        ("1 draw", "1 claim"),
        ("1 draw; 3 pass", "2 claim"),
        ("1 draw; 2 claim", "3 claim"),
    ],
)
def test_c_claim_by_the_wrong_seat_is_explained_as_a_claim(moves, move):
    assert refusal(continental("2C", moves, others=THREE_OTHERS), move)[0] == "c.claim"


def test_c_penalty_card_comes_before_the_turns_own_card():
    game = continental("2C", "1 draw; 2 claim", stock="8C 4D")
    assert (hand(game, 1), hand(game, 2)) == (cards("2C 4D"), cards("2D 9S KH QS 8C"))


def test_c_claim_own_discard_is_asked_last_and_pays_too():
    game = continental("2C", "1 take; 1 discard 2C; 2 draw; 1 claim", others=THREE_OTHERS)
    assert [move.seat for move in game.moves[-3:]] == [3, 4, 1]
    assert len(hand(game, 1)) == 3
    assert "c.claim.own" in game.previous.check("1 claim").rules


@pytest.mark.parametrize("move", ["1 add 8C to 2", "1 swap 6C in 2", "1 lay set QS QH QD"])
def test_c_penalty_no_close_holds_cards_back_for_one_turn(move):
    game = continental("8C 6C QD", table=LAID, **PENALTY)
    assert refusal(game, move) == ("c.penalty.no-close",)
    assert then(game, "1 discard 2D; 2 take; 2 discard 2D; 1 take").check(move)


def test_c_penalty_no_close_lets_the_contract_down():
    game = continental("7H 7D 7S QD 7C", **PENALTY).play("1 lay set 7H 7D 7S, set QS QH QD")
    assert legal(game) == {"1 discard 7C", "1 discard 2D"}


def test_c_discard_may_be_a_joker_or_the_card_just_taken():
    game = continental("JK 2C 2C")
    assert legal(game) == {"1 discard JK", "1 discard 2C", "1 discard QS"}
    assert legal(game.play("1 discard QS")) == {"2 take", "2 draw"}


def test_c_keep_one_card_to_discard():
    game = continental("8C", "1 take; 1 add 8C to 2", table=LAID, discard="3S")
    assert refusal(game, "1 add 3S to 1") == ("c.keep-one",)
    assert game.check("1 swap 3S in 1")


def test_c_keep_one_is_two_after_a_penalty_card():
    game = continental("7H 7D 7S QD", **PENALTY)
    assert "c.keep-one" in refusal(game, "1 lay set 7H 7D 7S, set QS QH QD")
    assert not legal(game, "lay")


def test_c_stock_is_made_again_from_the_pile_but_its_top_card():
    game = short_stock(0, "1 draw; 2 pass", discard="3H 4H QS")
    assert [str(card) for card in game.state.table.pile] == ["QS"]
    assert {str(game.hands[0][-1]), *map(str, game.state.stock)} == {"3H", "4H"}


def test_c_stock_ends_the_round_the_third_time():
    game = drawn_out(short_stock(3))
    assert sum(move.verb == "draw" for move in game.moves) == 3 * 3 + 1
    assert (game.result.closer, game.result.scores[0]) == (None, 7)


@pytest.mark.parametrize(("left", "gained"), [(0, 1), (1, 2)])
def test_c_stock_that_gives_no_card_ends_the_round_with_the_claim_in_hand(left, gained):
    game = short_stock(left, "1 draw; 2 claim")
    assert len(game.hands[1]) == len(game.previous.hands[1]) + gained
    assert (game.result.closer, hand(game, 1)) == (None, cards("2C 5D"))


@pytest.mark.parametrize(
    "lay",
    ["set 7H 7D 7S", "set 7H 7D 7S, run 2C 3C 4C 5C", "set 7H 7D 7S, set 9H 9D 9C, set QS QH QD"],
)
def test_c_contract_is_exact_and_goes_down_in_one_move(lay):
    game = continental(f"{TWO_SETS} QH QD 2C 3C 4C 5C")
    assert refusal(game, f"1 lay {lay}") == ("c.contract",)


def test_c_contract_may_be_long_repeat_a_rank_or_wait():
    game = continental("7H 7H 7D 7D 7S 7S 7C")
    assert game.check("1 lay set 7H 7D 7S 7C, set 7H 7D 7S")
    assert game.check("1 discard 7H")


def test_c_add_is_open_from_the_turn_of_laying_down():
    game = continental(f"{TWO_SETS} 8C", table=LAID[1:])
    assert refusal(game, "1 add 8C to 1") == ("c.add",)
    assert melds(then(game, f"{LAY_TWO_SETS}; 1 add 8C to 1"))[0] == "4C 5C JK 7C 8C"


@pytest.mark.parametrize(
    "move", ["6C to 2", "9C to 2", "8D to 2", "8C to 2 low", "8C to 1", "8C to 0", "8C to 3"]
)
def test_c_add_only_what_fits_an_end(move):
    assert "c.add" in refusal(continental("6C 8C 9C 8D", table=LAID), f"1 add {move}")


def test_c_add_goes_to_either_end_of_a_run():
    assert legal(continental("2C 3C 4C 8C 9C", table=LAID), "add") == {
        "1 add 3C to 1",
        "1 add 3C to 2",
        "1 add 8C to 2",
    }


def test_c_add_still_has_two_places_for_a_joker_in_a_run_of_eleven():
    game = continental("JK", table=["1 run 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH"])
    assert legal(game, "add") == {"1 add JK to 1", "1 add JK to 1 low"}


def test_c_add_puts_a_joker_high_unless_low_is_said():
    game = continental("JK", table=LAID)
    assert legal(game, "add") == {"1 add JK to 1", "1 add JK to 2", "1 add JK to 2 low"}
    assert melds(game.play("1 add JK to 2"))[1] == "4C 5C JK 7C JK"
    assert melds(game.play("1 add JK to 2 low"))[1] == "JK 4C 5C JK 7C"


def test_c_add_has_one_place_left_in_a_run_of_twelve_and_none_after():
    game = continental("AH JK", table=["1 run 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"])
    assert legal(game, "add") == {"1 add AH to 1", "1 add JK to 1"}
    assert melds(game.play("1 add AH to 1"))[0].endswith("KH AH")
    assert melds(game.play("1 add AH to 1 low"))[0].startswith("AH 2H")
    assert "c.add" in refusal(game.play("1 add AH to 1"), "1 add JK to 1")


def test_c_swap_wins_a_joker_for_the_card_that_it_stands_for():
    game = continental("3C 6C 6D 8C JK", table=LAID)
    assert legal(game, "swap") == {"1 swap 3C in 1", "1 swap 6C in 2"}
    assert refusal(game, "1 swap 6D in 2") == ("c.swap",)
    game = game.play("1 swap 6C in 2")
    assert (melds(game)[1], hand(game, 1)) == ("4C 5C 6C 7C", cards("3C 6D 8C QS JK JK"))


def test_c_swap_leaves_a_set_a_set():
    assert continental("3C 3S", "1 take; 1 swap 3C in 1", table=LAID).check("1 add 3S to 1")


def test_c_swap_waits_for_the_contract():
    assert refusal(continental("6C", table=LAID[1:]), "1 swap 6C in 1") == ("c.swap",)


def test_c_more_melds_may_use_a_joker_just_won():
    game = continental("6C 8H 8D 9D 10D JD QD", "1 take; 1 swap 6C in 2", table=LAID)
    assert len(melds(game.play("1 lay set 8H 8D JK, run 9D 10D JD QD"))) == 4


def test_c_close_ends_the_round_with_the_last_card_face_down():
    game = closed()
    assert (game.result.closer, game.result.scores[0], game.to_move) == (1, 0, None)
    assert game.view(2).table.pile == ()
    assert "QH" not in repr(game.events(2))


def test_c_score_counts_even_cards_that_would_make_a_meld():
    ended = closed(others=["7H 7D 7S"], totals=[10, 100]).result
    assert (ended.scores, ended.totals, ended.winners) == ((0, 21), (10, 121), None)


@pytest.mark.parametrize(("number", "ends"), [(6, False), (7, True)])
def test_c_score_goes_on_the_sheet_of_a_match_of_seven_rounds(number, ends):
    end = closed(round=number, others=["7H 7D 7S"], totals=[10, 100])
    start = end.history()[0]
    assert (start.totals, start.sheet_entry, start.ends_the_match) == ((10, 100), (), False)
    assert (end.totals, end.sheet_entry, end.ends_the_match) == ((10, 121), (0, 21), ends)
    assert list(end.table_sizes) == [2, 3, 4]


@pytest.mark.parametrize(("total", "winners"), [(20, (1,)), (21, (1, 2)), (22, (2,))])
def test_c_winner_has_the_lowest_total_after_round_seven(total, winners):
    game = closed(round=7, totals=[total, 0])
    assert game.result.winners == winners
    assert (game.next_hand().state.table.round, game.next_hand().state.table.totals) == (1, (0, 0))


def test_c_close_bonus_is_for_laying_down_and_closing_in_one_turn():
    game = continental(TWO_SETS, f"1 take; {LAY_TWO_SETS}; 1 discard QS", clean_close_bonus=True)
    assert game.result.scores[0] == -10
    later = f"1 take; {LAY_TWO_SETS}; 1 discard 7C; 2 take; 2 discard 7C; 1 take; 1 add 7C to 1"
    game = continental(f"{TWO_SETS} 7C", f"{later}; 1 discard QS", clean_close_bonus=True)
    assert game.result.scores[0] == 0


@pytest.mark.parametrize(("table", "score"), [([], -10), (["1 set 3H 3D 3S"], 0)])
def test_c_close_bonus_goes_by_the_contract_and_not_by_further_melds(table, score):
    moves = f"1 take; {LAY_TWO_SETS}; 1 lay set 5H 5D 5C; 1 discard QS"
    game = continental(f"{TWO_SETS} 5H 5D 5C", moves, table=table, clean_close_bonus=True)
    assert game.result.scores[0] == score


@pytest.mark.parametrize("decks", [3, 4])
def test_option_decks(decks):
    assert whole_pack(decks=decks).total() == 54 * decks
    longest = "7H 7D 7S 7C " * decks
    assert lies_as(f"set {longest}", decks=decks) == longest.strip()
    assert meld_refusal(f"set {longest} JK", decks=decks) == ("c.set",)


def test_the_house_rules_are_these_with_the_default_first_and_each_varies_one_rule():
    house = continental("2C").house_rules
    assert {name: (house.rule_of(name), *values) for name, values in house.choices().items()} == {
        "decks": ("c.pack", 2, 3, 4),
        "jokers_per_deck": ("c.pack", 2, 3),
        "penalty_turn": ("c.penalty.no-close", "no-close", "free"),
        "joker_swap": ("c.swap", "any", "runs", "never"),
        "more_melds": ("c.more-melds", True, False),
        "clean_close_bonus": ("c.close.bonus", False, True),
        "max_players": ("c.players", 4, 8),
        "card_values": ("c.values", "face", "flat"),
        "joker_limit": ("c.joker.limit", "any", "half", "one"),
        "claim_after_laying": ("c.claim.down", True, False),
    }


def test_option_jokers_per_deck():
    assert whole_pack(jokers_per_deck=3)["JK"] == 6


def test_option_penalty_turn_free_lets_a_claimer_close():
    game = continental("7H 7D 7S QD", penalty_turn="free", **PENALTY)
    assert then(game, "1 lay set 7H 7D 7S, set QS QH QD; 1 discard 2D").result.closer == 1


@pytest.mark.parametrize(("value", "swaps"), [("runs", {"1 swap 6C in 2"}), ("never", set())])
def test_option_joker_swap(value, swaps):
    game = continental("3C 6C", table=LAID, joker_swap=value)
    assert legal(game, "swap") == swaps
    assert refusal(game, "1 swap 3C in 1") == ("c.swap",)


def test_option_more_melds():
    assert meld_refusal("set 7H 7D 7S", more_melds=False) == ("c.more-melds",)
    assert list(laying("set 7H 7D 7S", more_melds=False).lays()) == []


def test_option_clean_close_bonus_is_off_by_default():
    assert continental(TWO_SETS, f"1 take; {LAY_TWO_SETS}; 1 discard QS").result.scores[0] == 0


def test_preset_spanish():
    assert continental("2C", preset="spanish").state.table.options.changed() == {
        "jokers_per_deck": 3,
        "penalty_turn": "free",
        "joker_swap": "runs",
        "more_melds": False,
        "clean_close_bonus": True,
    }
