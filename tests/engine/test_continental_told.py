"""What Continental tells each seat: the right rules, about the right cards, seats and numbers."""

import pytest
from positions import continental, drawn_out, short_stock, then
from telling import allowed, events, like, refused, told, verdict

from engine.continental.melds import Kind, Meld
from engine.continental.moves import Lay

TWO_SETS = "7H 7D 7S 9H 9D 9C"
LAY_TWO_SETS = "1 lay set 7H 7D 7S, set 9H 9D 9C"
LAID = ["1 set 3H 3D JK", "2 run 4C 5C JK 7C"]
TWO_OTHERS = ["2D 9S KH", "2H 8S KD"]
# Seat 2 starts. Seat 1 claims Q♠ with a penalty card, Q♥, then takes 2♦ in its own turn.
PENALTY = {"moves": "2 draw; 1 claim; 2 discard 2D; 1 take", "dealer": 1, "stock": "QH 4D"}


def laying(meld):
    game = continental(meld.split(maxsplit=1)[1], table=["1 set 3H 3D 3S"])
    return verdict(game, f"1 lay {meld}")


# Refusals


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ("", "4 take", "There is no seat 4…from 1 to 3. [c.turn c.players]"),
        ("", "0 take", "There is no seat 0…from 1 to 3. [c.turn c.players]"),
        ("", "3 take", "It is not your move. Player 1 must take Q♠ or draw… [c.turn]"),
        ("", "1 discard 2C", "A turn begins with getting a card. You must take Q♠… [c.turn]"),
        ("", "1 pass", "That move cannot be made now. You must take Q♠… [c.turn]"),
        ("1 take", "1 draw", "You already got a card…You may put cards on the table… [c.turn]"),
        ("1 draw", "2 take", "That move cannot be made now. You may claim Q♠… [c.turn]"),
        ("1 draw", "2 discard 2D", "That move cannot be made now. You may claim Q♠… [c.turn]"),
        ("1 take", "1 lay set 2C 5H 5H 5D", "You have no 5♥ or 5♦ in hand. [c.turn]"),
        ("1 take", "1 lay set 5H 2C 2C", "You have no 5♥ in hand. [c.turn]"),
        ("1 take", "1 lay set 2C 2C 5H", "You hold only 1 of 2♣… [c.turn]"),
        ("", "1 claim", "It is your own turn…You must take Q♠… [c.claim c.turn]"),
        ("", "2 claim", "Player 1 may still take Q♠.… [c.claim c.turn]"),
        ("1 draw", "3 claim", "The discard is offered…Player 2 may claim Q♠… [c.claim c.turn]"),
        ("1 take", "2 claim", "No discard is on offer…Player 1 may put cards… [c.claim c.turn]"),
    ],
)
def test_c_turn_says_why_a_move_is_out_of_place(moves, move, reason):
    game = continental("2C", moves, others=TWO_OTHERS, discard="4H 6H QS")
    assert verdict(game, move) == refused(reason)


@pytest.mark.parametrize("move", ["1 claim", "2 take"])
def test_c_turn_says_that_the_round_is_over(move):
    game = continental(TWO_SETS, f"1 take; {LAY_TWO_SETS}; 1 discard QS")
    assert verdict(game, move) == refused("That move cannot…The round is over. [c.turn]")


@pytest.mark.parametrize(
    ("meld", "reason"),
    [
        ("set JK JK JK", "Joker Joker Joker is all jokers.… [c.joker c.set]"),
        ("set 7H 7D", "7♥ 7♦ is too short: a set needs at least 3 cards, and this has 2. [c.set]"),
        ("run 4C 5C 6C", "4♣ 5♣ 6♣ is too short: a run needs at least 4 cards… [c.run]"),
        ("set 7H 7H 7D 7D 7S 7S 7C 7C JK", "A set holds at most 8 cards, and this has 9. [c.set]"),
        ("set 8S 7H 7D 7C 8S", "8♠ 7♥ 7♦ 7♣ 8♠ is not a set…and 8♠ does not…sevens. [c.set]"),
        ("run 7D 4C 5C 6C", "7♦ 4♣ 5♣ 6♣ is not a run…and 7♦ is not a club. [c.run]"),
        ("run 4C 5C 5C 6C", "4♣ 5♣ 5♣ 6♣ is not a run: it repeats 5♣, and… [c.run]"),
        ("run 4C 5C JK 8C", "4♣ 5♣ Joker 8♣…it lacks 6♣ and 7♣, and one joker fills… [c.run]"),
    ],
)
def test_c_set_and_run_say_what_is_wrong_with_a_meld(meld, reason):
    assert laying(meld) == refused(reason)


@pytest.mark.parametrize(
    ("lay", "reason"),
    [
        ("set 7H 7D 7S", "Round 2 needs 1 set and 1 run…still lacks 1 run."),
        ("run 2C 3C 4C 5C", "Round 2 needs 1 set and 1 run…still lacks 1 set."),
        (
            "set 7H 7D 7S, set 9H 9D 9C, run 2C 3C 4C 5C",
            "…round 2's…1 set and 1 run…has 1 set too…",
        ),
    ],
)
def test_c_contract_says_what_is_lacking_or_extra(lay, reason):
    game = continental(f"{TWO_SETS} 2C 3C 4C 5C", round=2)
    assert verdict(game, f"1 lay {lay}") == refused(f"{reason} [c.contract]")


def test_c_contract_says_that_a_run_is_extra():
    game = continental(f"{TWO_SETS} 2C 3C 4C 5C")
    assert verdict(game, f"{LAY_TWO_SETS}, run 2C 3C 4C 5C") == refused(
        "…has 1 run too… [c.contract]"
    )


def test_c_set_of_no_cards_is_too_short():
    assert verdict(continental("2C"), Lay(1, (Meld(Kind.SET, ()),))) == refused("…has 0. [c.set]")


@pytest.mark.parametrize(("table", "rule"), [([], "c.contract"), (LAID, "c.more-melds")])
def test_c_contract_and_more_melds_need_some_cards(table, rule):
    assert verdict(continental("2C", table=table), Lay(1, ())) == refused(f"Choose… [{rule}]")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("add 8C to 4", "There is no meld 4. The table has 3. [c.add]"),
        ("add 8C to 0", "There is no meld 0. The table has 3. [c.add]"),
        ("add 8C to 1", "Meld 1 is a set of threes, so 8♣ does not fit. [c.add c.set]"),
        ("add 8C to 2 low", "8♣ fits the high end of meld 2. The low end needs 3♣. [c.add c.run]"),
        ("add 9C to 2", "9♣ does not fit meld 2, 4♣ 5♣ Joker 7♣.…with 3♣ or 8♣. [c.add c.run]"),
        ("add JK to 3", "Meld 3 is full: a set holds at most 8 cards. [c.add c.set]"),
        ("swap 8C in 1", "A joker in meld 1 stands for one of the threes, so 8♣… [c.swap]"),
        ("swap 8C in 2", "Only 6♣ can take a joker's place in meld 2, not 8♣. [c.swap]"),
        ("swap 8C in 3", "Meld 3, 10♥ 10♥ 10♦…, has no joker to win. [c.swap]"),
    ],
)
def test_c_add_and_swap_say_what_a_meld_needs(move, reason):
    game = continental("8C 9C JK", table=[*LAID, "2 set 10H 10H 10D 10D 10S 10S 10C 10C"])
    assert verdict(game, f"1 {move}") == refused(reason)


def test_c_add_waits_for_the_contract_and_names_it():
    assert verdict(continental("8C", table=LAID[1:]), "1 add 8C to 1") == refused(
        "8♣ cannot go on a meld yet: you must first lay down 2 sets. [c.add]"
    )


@pytest.mark.parametrize(
    ("keys", "move", "reason"),
    [
        ({"joker_swap": "never"}, "swap 3C in 1", "At this table a joker stays… [c.swap]"),
        ({"joker_swap": "runs"}, "swap 3C in 1", "Meld 1 is a set, and at this table… [c.swap]"),
        ({"more_melds": False}, "lay set QH QD QS", "You laid down already… [c.more-melds]"),
        (PENALTY, "add 3C to 1", "You took a penalty card… [c.penalty.no-close]"),
    ],
)
def test_a_house_rule_or_a_penalty_card_is_named_as_the_reason(keys, move, reason):
    assert verdict(continental("3C QH QD", table=LAID, **keys), f"1 {move}") == refused(reason)


def test_c_keep_one_says_what_would_be_left():
    assert verdict(continental("QH QD", table=LAID), "1 lay set QH QD QS") == refused(
        "Putting down Q♥ Q♦ Q♠ would leave you no card to discard.… [c.keep-one]"
    )
    game = continental("7H 7D 7S QD", **PENALTY)
    assert verdict(game, "1 lay set 7H 7D 7S, set QS QH QD") == refused(
        "After a penalty card you may not close…would leave 1. [c.keep-one c.penalty.no-close]"
    )


# What a move would do, and what it did


def test_c_take_and_draw_are_about_the_top_discard():
    game = continental("2C", "", discard="4H 6H QS")
    assert verdict(game, "1 take") == allowed("…you may take Q♠ for free. [c.take]")
    assert events(game.play("1 take")) == like("Player 1 took Q♠ from the discard pile… [c.take]")
    assert verdict(game, "1 draw") == allowed("You would leave Q♠… [c.draw c.claim]")
    assert events(game.play("1 draw")) == like("Player 1 left Q♠ and will draw.… [c.draw c.claim]")


def test_c_draw_is_named_to_the_drawer_once_everyone_has_passed():
    game = continental("2C 3C", "1 draw", others=TWO_OTHERS, discard="4H 6H QS", stock="8C")
    assert verdict(game, "2 pass") == allowed("You would leave Q♠, and your hand… [c.claim]")
    assert events(game.play("2 pass")) == like("Player 2 did not claim Q♠. [c.claim]")
    game = then(game, "3 pass")
    assert events(game, 1)[1:] == like("You drew 8♣ from the stock. [c.draw]")
    assert events(game, 2)[1:] == like("Player 1 drew a card from the stock. [c.draw]")


def test_c_penalty_card_is_foretold_and_named_to_the_claimer():
    game = continental("2C", "1 draw", discard="4H 6H QS", stock="8C 4D")
    assert verdict(game, "2 claim") == allowed("""
        You would get Q♠ and a penalty card…making 5 cards in hand. [c.claim c.penalty]
        On your next turn you could lay down the contract, but… [c.penalty.no-close]""")
    assert events(game.play("2 claim"), 2) == like("""
        You claimed Q♠ out of turn. [c.claim]
        That costs a penalty card from the stock: 8♣. You now hold 5 cards. [c.penalty]
        On your next turn the contract may go down… [c.penalty.no-close]
        Player 1 drew a card from the stock. [c.draw]""")


def test_c_claim_own_is_told_as_such_and_a_free_table_holds_nobody_back():
    moves = "1 take; 1 discard 2C; 2 draw"
    game = continental("2C", moves, discard="4H 6H QS", stock="8C 4D", penalty_turn="free")
    assert verdict(game, "1 claim") == allowed("…2♣… [c.claim c.claim.own c.penalty]")
    assert events(game.play("1 claim"), 2) == like("""
        Player 1 threw 2♣, and claimed it back… [c.claim c.claim.own]
        That costs a penalty card from the stock. Player 1 now holds 3 cards. [c.penalty]
        You drew 4♦ from the stock. [c.draw]""")


@pytest.mark.parametrize(
    ("left", "discard", "move", "lines"),
    [
        (0, "3H 4H QS", "2 pass", "shuffled drew"),
        (0, "3H 4H 5H QS", "2 claim", "shuffled penalty held drew"),
        (1, "3H 4H QS", "2 claim", "penalty held shuffled drew"),
        (0, "QS", "2 pass", "dry"),
        (0, "QS", "2 claim", "dry"),
        (1, "QS", "2 claim", "penalty dry"),
    ],
)
def test_c_stock_is_told_to_run_out_at_the_card_that_is_needed(left, discard, move, lines):
    wording = {
        "shuffled": "The stock was empty…(1 of at most 2 times). [c.stock]",
        "dry": "The stock ran out and the discard pile has no card to spare… [c.stock]",
        "penalty": "That costs… [c.penalty]",
        "held": "On Player 2's next turn… [c.penalty.no-close]",
        "drew": "Player 1 drew… [c.draw]",
    }
    game = short_stock(left, f"1 draw; {move}", discard=discard)
    assert events(game)[1:] == like("\n".join(map(wording.get, lines.split())))


def test_c_stock_is_told_to_end_the_round_the_third_time():
    game = drawn_out(short_stock(1))
    assert events(game)[1:] == like("The stock ran out for the third time… [c.stock]")
    assert told(game.result.lines[:1]) == like("The stock ended the round… [c.stock]")


def test_c_contract_is_told_meld_by_meld():
    game = continental("7H 7D JK 4C 5C 6C 7C", round=2)
    move, melds = (
        "1 lay set 7H 7D JK, run 7C 6C 5C 4C",
        """7♥ 7♦ Joker is a set of sevens. [c.set]
        The joker stands for one of the sevens. [c.joker]
        4♣ 5♣ 6♣ 7♣ is a run in clubs. [c.run c.order]""",
    )
    assert verdict(game, move) == allowed(f"…be rid of 86 points. [c.contract]\n{melds}")
    assert events(game.play(move)) == like(
        f"Player 1 laid down the contract: 1 set and 1 run. [c.contract c.rounds]\n{melds}"
    )


def test_c_more_melds_are_told_as_further_ones():
    game = continental("QH QD 2C", table=LAID)
    assert verdict(game, "1 lay set QH QD QS")[1][:1] == like("…rid of 30 points. [c.more-melds]")
    assert events(game.play("1 lay set QH QD QS"))[:1] == like(
        "Player 1 laid a further meld. [c.more-melds]"
    )


@pytest.mark.parametrize(
    ("run", "wraps"),
    [("AH 2H 3H 4H", False), ("KH AH 2H 3H", True), ("QH KH AH 2H", True), ("JH QH KH AH", False)],
)
def test_c_run_wrap_is_cited_when_the_ace_sits_between_king_and_two(run, wraps):
    line = "… in hearts that goes round… [c.run c.run.wrap]" if wraps else "… [c.run c.order]"
    assert laying(f"run {run}")[1][1:] == like(line)


def test_c_penalty_no_close_is_recalled_when_the_contract_goes_down():
    game = continental("7H 7D 7S QD 7C", **PENALTY).play("1 lay set 7H 7D 7S, set QS QH QD")
    assert events(game)[3:] == like("…Player 1's other cards must stay off… [c.penalty.no-close]")


@pytest.mark.parametrize(
    ("added", "now", "jokers"),
    [
        ("8C to 2", "4♣ 5♣ Joker 7♣ 8♣", ""),
        ("JK to 2", "4♣ 5♣ Joker 7♣ Joker", "The jokers stand for 6♣ and 8♣. [c.joker]"),
        ("JK to 2 low", "Joker 4♣ 5♣ Joker 7♣", "The jokers stand for 3♣ and 6♣. [c.joker]"),
    ],
)
def test_c_add_tells_what_a_joker_stands_for(added, now, jokers):
    game, move = continental("8C JK", table=[*LAID, "2 set 9H 9D 9C"]), f"1 add {added}"
    assert verdict(game, move) == allowed(f"… fits meld 2. [c.add]\n{jokers}")
    assert events(game.play(move)) == like(
        f"Player 1 added … to meld 2, making {now}. [c.add]\n{jokers}"
    )


def test_c_swap_tells_the_card_and_the_meld():
    game = continental("6C", table=LAID)
    assert verdict(game, "1 swap 6C in 2") == allowed("6♣ can take…in meld 2… [c.swap]")
    assert events(game.play("1 swap 6C in 2")) == like("Player 1 put 6♣ in meld 2… [c.swap]")


def test_c_discard_tells_its_value_and_how_many_cards_are_left():
    game = continental("AC")
    assert verdict(game, "1 discard AC") == allowed("You may discard A♣…it counts 20. [c.discard]")
    assert events(game.play("1 discard AC")) == like("Player 1 discarded A♣…1 card… [c.discard]")


def test_c_close_names_the_last_card_to_the_closer_alone():
    game = continental(TWO_SETS, f"1 take; {LAY_TWO_SETS}")
    assert verdict(game, "1 discard QS") == allowed("Q♠ is your last card.… [c.close]")
    game = game.play("1 discard QS")
    assert events(game, 1) == like("You put the last card, Q♠, face down… [c.close]")
    assert events(game, 2) == like("Player 1 put the last card face down… [c.close]")


def test_a_round_is_told_turn_by_turn():
    line = continental("2C", "1 take; 1 discard 2C; 2 draw").history()
    headings = told(game.heading() for game in line)
    assert headings == ["Turn 1: Player 1"] * 2 + ["Turn 2: Player 2"] * 2


# The score


def test_c_score_is_each_hand_card_by_card_from_the_dearest():
    game = continental(TWO_SETS, f"1 take; {LAY_TWO_SETS}; 1 discard QS", others=["2D AS KH"])
    assert told(game.result.lines) == like("""
        Player 1 closed: 0 [c.close]
        Player 2 still held A♠ (20) + K♥ (10) + 2♦ (2): 32 [c.score c.values]""")


def test_c_winner_is_told_after_the_totals():
    keys = {"round": 7, "totals": [30, 0], "clean_close_bonus": True}
    runs = "2C 3C 4C 5C, run 2H 3H 4H 5H, run 2S 3S 4S 5S"
    game = continental(runs.replace(", run", ""), f"1 take; 1 lay run {runs}; 1 discard QS", **keys)
    assert told(game.result.lines) == like("""
        Player 1 laid down and closed in one turn: −10 [c.close c.close.bonus]
        Player 2 still held …: 21 [c.score c.values]
        Player 1's total, 30 before and −10 now: 20 [c.score]
        Player 2's total, 0 before and +21 now: 21 [c.score]
        The game goes to Player 1, with the lowest total, 20. [c.winner]""")
