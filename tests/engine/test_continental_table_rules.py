"""The house rules of Continental that no preset takes up."""

from itertools import combinations_with_replacement

import pytest
from positions import continental, legal, refusal, then

import engine
from engine.cards import JOKER
from engine.continental.contracts import CONTRACTS
from engine.continental.meld_search import contracts
from engine.continental.options import Options
from engine.continental.proving.useful_cards import cards_short
from engine.continental.solver import best_turn
from engine.notation import cards_in
from engine.opponents import LEVELS

DOWN = ["1 set 3H 3D 3S"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [({}, "house rule"), ({"decks": 3}, "house rule"), ({"max_players": 8}, "3 decks")],
)
def test_option_max_players_and_a_third_deck_are_both_needed_for_five(options, cause):
    with pytest.raises(engine.BadFile, match=cause):
        engine.new_game("continental", players=5, options=options)


@pytest.mark.parametrize("level", LEVELS)
def test_option_max_players_seats_eight_for_the_largest_deal(level):
    game = engine.new_game(
        "continental", round=7, players=8, options={"max_players": 8, "decks": 3}
    )
    assert [len(hand) for hand in game.hands] == [13] * 8
    while game.state.table.turn_number < 3:
        game = game.play(engine.choose(game.view(game.to_move), level))
    assert engine.loads(game.to_toml()) == game


def test_option_card_values_flat():
    keys = {"table": ["1 set QD QD QC"], "others": ["2D 7S 8H 9H KH AS JK"], "card_values": "flat"}
    game = continental("QH", "1 take; 1 add QS to 1; 1 discard QH", **keys)
    assert game.result.scores == (0, 5 + 5 + 10 + 10 + 10 + 20 + 50)


@pytest.mark.parametrize(
    ("meld", "allowed_by"),
    [
        ("set 7H 7D JK", {"any", "half", "one"}),
        ("set 7H 7D JK JK", {"any", "half"}),
        ("run 4C JK JK 7C", {"any", "half"}),
        ("run 4C JK JK JK 8C", {"any"}),
        ("set 7H JK JK", {"any"}),
    ],
)
def test_option_joker_limit(meld, allowed_by):
    for limit in ("any", "half", "one"):
        game = continental(meld.split(maxsplit=1)[1], table=DOWN, joker_limit=limit)
        verdict = game.check(f"1 lay {meld}")
        assert verdict.legal == (limit in allowed_by)
        assert verdict.legal or verdict.rules == ("c.joker.limit",)


def test_c_joker_limit_holds_at_every_add_so_the_order_matters():
    game = continental("9C 3C JK", table=["1 run 4C JK JK 7C"], joker_limit="half")
    assert refusal(game, "1 add JK to 1") == ("c.joker.limit",)
    line = "; ".join(map(str, best_turn(game.view(1)).line))
    assert line == "1 add 3C to 1; 1 add JK to 1; 1 add 9C to 1; 1 discard QS"


@pytest.mark.parametrize("limit", ["half", "one"])
@pytest.mark.parametrize(
    ("held", "number"),
    [("4C 5C 6C 7C 7H JK JK", 2), ("7H 7D 7S 7C 2D JK JK JK", 1), ("4C 9H 9C JK JK JK", 2)],
)
def test_c_joker_limit_counts_in_how_short_a_hand_is(held, number, limit):
    hand, contract, options = cards_in(held), CONTRACTS[number], Options(joker_limit=limit)
    pool = cards_in("3C 4C 5C 6C 7H 9H 2D")

    def suffices(more):
        every = combinations_with_replacement((*pool, JOKER), more)
        return any(any(contracts((*hand, *extra), contract.kinds, 0, options)) for extra in every)

    assert cards_short(hand, contract, options) == next(n for n in range(4) if suffices(n))


def test_c_claim_down_leaves_only_a_pass_to_whoever_has_laid_down():
    game = continental("2C", "2 draw", dealer=1, table=DOWN, claim_after_laying=False)
    assert (legal(game), refusal(game, "1 claim")) == ({"1 pass"}, ("c.claim.down",))
    assert then(game, "2 discard 2D").check("1 take")


@pytest.mark.parametrize(("table", "allowed"), [(DOWN, True), ([], False)])
def test_option_claim_after_laying_concerns_nobody_else(table, allowed):
    game = continental("2C", "2 draw", dealer=1, table=table, claim_after_laying=allowed)
    assert game.check("1 claim")


@pytest.mark.parametrize(("table", "offered"), [([], True), (DOWN, False)])
def test_a_claimer_is_told_of_laying_the_contract_only_if_it_is_still_to_be_laid(table, offered):
    game = continental("2C 5D", "2 draw", dealer=1, table=table)
    said = game.check("1 claim").text("en")
    assert " or close" in said and ("lay down the contract" in said) is offered
