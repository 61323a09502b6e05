"""A position of Twenty-Nine: how it is set up and saved, and what each seat sees of it."""

import tomllib

import pytest
from positions import (
    LONE_SEVENTH,
    ONE_SUIT_EACH,
    SAFE_SINGLE,
    TWO_OF_EACH,
    WITH_VOIDS,
    auction,
    cards,
    played_out,
    then,
    twenty_nine,
)
from telling import defects, like, told, verdict

import engine
from engine.cards import written
from engine.provers import prover_for
from engine.twenty_nine.auction import lowest_bid
from engine.twenty_nine.pack import PACK, outranks
from engine.twenty_nine.teams import SEATS, who

TRICK = "1 play 7S; 2 play 9S; 3 play QS; 4 play AS"


def seen(view):
    return sorted(map(str, view.visible_cards))


def sizes(game):
    return [game.view(2).hand_size(seat) for seat in (1, 2, 3, 4)]


# What a seat sees


def test_t_order_is_how_a_hand_is_held_suit_by_suit():
    game = twenty_nine("4 pass", WITH_VOIDS)
    assert written(game.view(1).hand) == "KC 7C QD 8D JH 9H AH 10S"


def test_t_no_peeking_leaves_ones_own_cards_and_the_latest_trick_in_sight():
    assert seen(auction().view(3)) == cards("KH 7H QS 8S")
    game = twenty_nine(TRICK)
    assert seen(game.view(1)) == cards("JH 9H KS JD 9D KC 7C 7S 9S QS AS")
    assert seen(game.play("2 play AH").view(1).onlooker()) == ["AH"]
    game = then(game, "2 play AH; 3 play 7H; 4 play 8H; 1 play 9H")
    assert seen(game.view(1).onlooker()) == cards("AH 7H 8H 9H")


def test_t_no_peeking_holds_for_someone_who_stands_behind_the_bidder():
    game = twenty_nine("1 play AH", LONE_SEVENTH, trump="seventh")
    assert seen(game.view(1)) == cards(LONE_SEVENTH[0])
    behind = game.view(1).onlooker()
    assert (behind.hand, behind.trump, behind.face_down) == ((), None, None)
    assert then(game, "2 play 8H; 3 ask").view(1).onlooker().trump == "S"


def test_t_deal_lets_everyone_count_the_cards_in_each_hand():
    assert sizes(twenty_nine()) == [4, 4, 4, 4]
    assert sizes(twenty_nine(f"{TRICK}; 2 play AH")) == [7, 6, 7, 7]


def test_t_seventh_lies_face_down_only_once_it_is_dealt():
    game = twenty_nine("", LONE_SEVENTH, trump="seventh")
    assert (game.state.face_down, str(then(game, "4 pass").state.face_down)) == (None, "8S")


def test_t_pair_own_is_nobodys_if_the_trump_is_shown_and_nobody_has_it():
    assert twenty_nine("1 play AH; 2 ask", WITH_VOIDS).view(1).table.pair == 0


def test_t_teams_give_each_seat_a_partner_and_nobody_else():
    assert [who(seat).partner for seat in SEATS] == [3, 4, 1, 2]
    assert who(0).partner is who(5).partner is None


def test_t_order_lets_no_card_outrank_itself():
    assert not any(outranks(card, card) for card in PACK)


def test_t_bid_opens_at_16():
    assert lowest_bid(auction("1 pass").view(2).table) == 16


def test_t_seventh_is_not_counted_in_the_hand_until_it_is_shown():
    game = twenty_nine("1 play AH", ONE_SUIT_EACH, bidder=3, trump="seventh")
    assert sizes(game) == [7, 8, 7, 8]
    assert sizes(game.play("2 ask")) == [7, 8, 8, 8]
    assert game.play("2 ask").view(3).face_down is None


def test_t_trump_is_hidden_from_its_choice_until_it_is_shown():
    line = twenty_nine("1 play AH; 2 ask", WITH_VOIDS).history()
    hidden = [game.view(2).table.trump_is_hidden for game in line]
    assert hidden == [False] * 5 + [True] * 8 + [False]
    void = auction("1 pass; 2 pass; 3 pass; 4 pass").view(2).table
    assert (void.trump_is_hidden, void.bidder, void.bid) == (False, 0, 0)


def test_t_turn_goes_through_the_stages_of_a_hand():
    line = played_out(twenty_nine("2 double", redouble=True)).history()
    stages = dict.fromkeys(game.view(1).table.stage for game in line)
    assert " ".join(stages) == "auction trump double redouble single play over"


def test_t_ask_is_remembered_with_the_card_that_it_came_after():
    moves = "1 play AH; 2 play 7S; 3 play 7D; 4 play 7C; 1 play JH; 2 play 8S"
    game = twenty_nine(moves, ONE_SUIT_EACH)
    assert [g.view(1).table.asked_after for g in (game, game.play("3 ask"))] == [None, 6]


def test_t_single_caught_opens_every_hand_and_does_away_with_the_trump():
    game = twenty_nine("1 single", SAFE_SINGLE, bidder=2)
    assert set(seen(game.view(2))) == set(" ".join(SAFE_SINGLE).split())
    assert (game.view(2).trump, game.view(2).to_move) == (None, None)


def test_the_table_shows_the_trump_once_it_is_shown_and_the_trick():
    game = twenty_nine("1 play AH; 2 ask; 2 play 7S", WITH_VOIDS, redouble=True)
    assert told(game.history()[-4].view(1).on_the_table()) == []
    assert told(game.describe()[4:]) == like("""
        The trump is spades, and it has been shown.
        On this trick: A♥ 7♠
        Hearts were led, and it is Player 3's turn to play.""")
    assert game.view(3).house_rules.redouble


def test_open_hands_show_the_trump_and_every_card_dealt_so_far():
    early, late = twenty_nine().open_view(2), twenty_nine("1 play JH").open_view(2)
    assert (written(early.hand), early.trump) == ("AH 10H JS 9S", "S")
    assert written(early.table.opened[0]) == "JH 9H KS 7S"
    assert list(map(len, late.table.opened)) == [7, 8, 8, 8]
    assert auction().open_view(2).trump is None


def test_open_hands_leave_the_partner_of_a_single_face_down():
    view = twenty_nine("1 single", SAFE_SINGLE, single_catch="played").open_view(2)
    assert (list(map(len, view.table.opened)), view.trump) == ([8, 8, 0, 8], None)


def test_a_view_is_written_as_it_was_released_for_that_seeds_the_computers_dice():
    assert repr(auction().view(1)) == (
        "View(seat=1, hand=(JH, 9H, KS, 7S), table=Table(options=Options(auction='round',"
        " max_bid=32, pair='dealt', pair_limits=False, redouble=False, unshown_trump='counts',"
        " redeal=False, last_trick_point=False, single_catch='held'), dealer=4, sixes=(0, 0),"
        " to_move=1, stage=<Stage.AUCTION: 'auction'>, bids=(), passed=(), by_seventh=False,"
        " doubler=0, redoubler=0, all_dealt=False, single=0, trump=None, seventh=None,"
        " just_asked=False, pair=0, trick=(), tricks=(), opened=(), result=None), trump=None,"
        " face_down=None)"
    )
    assert "just_asked=False" in repr(twenty_nine("1 play JH").view(2))


def test_the_computer_moves_from_a_view():
    assert str(engine.choose(twenty_nine("1 play JH").view(2))) in {"2 play AH", "2 play 10H"}


def test_a_position_may_be_made_a_puzzle():
    last_lead = played_out(twenty_nine("", ONE_SUIT_EACH)).history()[-5]
    prover = prover_for(last_lead, "win-trick", open_hands=True)
    assert (prover.open_hands, prover.met(played_out(last_lead))) == (True, True)


def test_a_table_offers_even_the_moves_that_it_will_refuse():
    def offered(game):
        return [str(move) for move in game.view(game.to_move).candidates()]

    bids = [f"2 bid {points}" for points in range(16, 29)]
    assert offered(auction("1 bid 20", max_bid=28)) == [*bids, "2 pass"]
    assert set(offered(twenty_nine("1 play JH"))) == {
        "2 ask",
        *(f"2 play {card}" for card in TWO_OF_EACH[1].split()),
    }


# Setting up and saving


def test_t_deal_from_a_seed_is_the_same_in_every_release():
    game = engine.new_game("twenty-nine", seed=7)
    assert written(game.hands[0]) == "QH JD AC KD KS 10H 8S KH"
    following = then(game, "1 pass; 2 pass; 3 pass; 4 pass").next_hand()
    assert written(following.hands[0]) == "7C 7S 8C QD KC 8H JD AH"
    assert engine.loads(following.to_toml()) == following


def test_t_deal_fills_short_hands_after_the_cards_that_are_named():
    game = auction(hands=["10H JS", "", ONE_SUIT_EACH[2], "7C"])
    assert (written(game.hands[0][:2]), written(game.hands[2])) == ("10H JS", ONE_SUIT_EACH[2])
    assert [len(set(held)) for held in (*game.hands, sum(game.hands, ()))] == [8, 8, 8, 8, 32]


@pytest.mark.parametrize(("dealer", "first"), [(1, 2), (4, 1)])
def test_t_deal_may_be_by_any_seat_and_keeps_the_house_rules(dealer, first):
    game = auction(dealer=dealer, sixes=[5, -5], max_bid=28)
    assert (game.to_move, played_out(game).next_hand().view(1).house_rules.max_bid) == (first, 28)


@pytest.mark.parametrize(
    ("keys", "defect"),
    [
        ({"dealer": 0}, "dealer: “0” is not a whole number from 1 to 4."),
        ({"sixes": [0, 6]}, "sixes…“6” is not a whole number from −5 to 5."),
        ({"hands": ["JH"]}, "hands: 4 items are needed, not 1."),
        ({"hands": ["", f"{ONE_SUIT_EACH[0]} 7S", "", ""]}, "hands, item 2: …9 cards, and 8 is…"),
        ({"hands": ["JH", "JH", "", ""]}, "hands: J♥ appears 2 times, and the pack has only 1."),
        ({"hands": ["6S", "", "", ""]}, "hands: 6♠ is not in this game's pack."),
    ],
)
def test_an_impossible_start_is_refused_with_its_defect(keys, defect):
    assert defects(engine.new_game, "twenty-nine", **keys) == like(defect)


def test_a_saved_hand_is_its_start_and_its_moves():
    moves = ["3 bid 17", "4 pass", "1 pass", "2 pass", "3 trump seventh", "4 double"]
    keys = {"seed": 5, "dealer": 2, "sixes": [1, -2], "hands": list(TWO_OF_EACH), "moves": moves}
    keys |= {"game": "twenty-nine", "options": {"max_bid": 29}}
    assert tomllib.loads(engine.new_game(**keys).to_toml()) == {"format": 1, **keys}


@pytest.mark.parametrize("name", ["29", "TwentyNine"])
def test_the_game_has_other_names(name):
    assert engine.new_game(name) == engine.new_game("twenty-nine")


def test_the_game_names_its_moves_its_rules_and_its_questions():
    game = auction("1 bid 16; 2 pass; 3 pass; 4 pass")
    assert sorted(game.verbs) == cards("bid pass trump double redouble set single ask play")
    assert {move.verb for move in game.legal_moves()} == {"trump"}
    assert "t.follow" in list(game.rule_ids) and game.questions


def test_the_seventh_card_may_be_written_as_7th():
    assert str(auction().read_move("1 trump 7th")) == "1 trump seventh"


@pytest.mark.parametrize(
    ("typed", "example"),
    [
        ("1 bid high", "1 bid 17"),
        ("1 trump", "1 trump H"),
        ("1 play", "1 play JH"),
        ("1 ask now", "2 ask"),
    ],
)
def test_a_misshapen_move_is_shown_an_example(typed, example):
    assert verdict(auction(), typed) == (False, like(f"“{typed}” cannot be read.…“{example}”."))
