"""What Twenty-Nine tells each seat: the right rules, about the right cards, seats and numbers."""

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
    exchanged,
    played_out,
    then,
    twenty_nine,
)
from telling import allowed, events, like, refused, told, verdict

# With the passes that a file may leave out, these reach the call of a single and the first lead.
TO_SINGLE = "4 pass"
TO_LEAD = "4 pass; 4 pass"


def sheet(*arguments, **keys):
    return told(played_out(twenty_nine(*arguments, **keys)).result.lines, viewer=1)


# Refusals


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ("", "1 bid 15", "A bid must be from 16 to 32, so 15 cannot… [t.bid]"),
        ("1 bid 18", "2 bid 17", "Player 1 already bid 18, so 17 is…at least 19… [t.auction]"),
        ("1 bid 31", "2 bid 31", "Player 1 already bid 31, so 31 is…at least 32… [t.auction]"),
        ("1 bid 32", "2 bid 32", "Player 1 bid 32, the highest bid… [t.auction]"),
        ("1 pass", "1 bid 16", "You already passed…Player 2 must bid or pass. [t.auction t.turn]"),
        ("", "3 pass", "It is not your move. Your partner must bid or pass. [t.turn t.auction]"),
        ("", "1 trump H", "Only the bidder chooses…You must bid or pass. [t.trump t.turn]"),
        ("", "2 double", "Each opponent gets one chance…Player 1 must bid… [t.double t.turn]"),
        ("", "1 play JH", "J♥ cannot be played yet…You must bid or pass. [t.turn]"),
        ("", "5 pass", "There is no seat 5…from 1 to 4. [t.turn t.teams]"),
        ("", "0 pass", "There is no seat 0…from 1 to 4. [t.turn t.teams]"),
    ],
)
def test_t_auction_says_why_a_call_is_refused(moves, move, reason):
    assert verdict(auction(moves), move) == refused(reason)


def test_t_auction_is_over_once_the_bidder_is_left_alone():
    game = auction("1 bid 16; 2 pass; 3 pass; 4 pass")
    assert verdict(game, "2 bid 17") == refused(
        "The auction has ended. Player 1 must choose the trump. [t.turn t.auction]"
    )
    assert verdict(game, "1 pass") == refused("That move cannot…You must choose… [t.turn]")
    assert verdict(game, "4 pass") == refused("It is not your move. Player 1 must… [t.turn]")


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ("", "3 double", "Only the…your own team. Player 2 may double, or pass. [t.double t.turn]"),
        (TO_SINGLE, "2 double", "Each opponent…Player 1 may call a single… [t.double t.turn]"),
        ("", "2 redouble", "This table plays without…You may double… [t.redouble t.turn]"),
        ("", "1 single", "Each player gets one chance…Player 2 may double… [t.single t.turn]"),
    ],
)
def test_t_double_and_single_have_their_moments(moves, move, reason):
    assert verdict(twenty_nine(moves), move) == refused(reason)


def test_t_redouble_is_for_the_bidders_team():
    assert verdict(twenty_nine("2 double", redouble=True), "4 redouble") == refused(
        "Only the bidder, and then…Player 1 may redouble, or pass. [t.redouble t.turn]"
    )


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        (TO_LEAD, "2 play 7S", "It is not your move. Player 1 must lead a card. [t.turn t.lead]"),
        ("1 play AH", "3 play KH", "It is not your move. Hearts…Player 2's turn… [t.turn]"),
        ("1 play AH", "2 play JS", "You have no J♠ in hand. [t.turn]"),
        ("1 play AH", "2 play 6S", "6♠ is not played in Twenty-Nine… [t.pack t.turn]"),
        ("1 play 8D", "2 play 7S", "Diamonds…you still hold J♦, A♦ and 7♦…not 7♠. [t.follow]"),
        ("1 play AH; 2 ask", "2 play 7D", "You asked…hold 9♠ and 7♠…not 7♦. [t.must-trump]"),
        (TO_LEAD, "1 ask", "It is your lead, and the leader may not ask… [t.ask]"),
        ("1 play 8D", "2 ask", "Diamonds were led and you still hold J♦, A♦ and 7♦.… [t.ask]"),
        ("1 play AH; 2 ask", "2 ask", "The trump has been shown already: it is spades. [t.ask]"),
        ("1 play AH", "3 ask", "Only the player whose turn…Player 2's turn… [t.ask t.turn]"),
    ],
)
def test_t_turn_says_why_a_card_or_a_request_for_the_trump_is_refused(moves, move, reason):
    assert verdict(twenty_nine(moves, WITH_VOIDS), move) == refused(reason)


@pytest.mark.parametrize("move", ["1 play JH", "1 pass"])
def test_t_turn_says_that_the_hand_is_over(move):
    game = auction("1 pass; 2 pass; 3 pass; 4 pass")
    assert verdict(game, move) == refused("That move cannot…The hand is over. [t.turn]")


def test_t_seventh_is_named_when_the_bidder_tries_to_play_it():
    game = twenty_nine(TO_LEAD, LONE_SEVENTH, trump="seventh")
    assert verdict(game, "1 play 8S") == refused("8♠ is the seventh card.… [t.seventh]")


def test_t_single_risk_is_the_reason_that_a_perfect_hand_may_not_call():
    assert verdict(twenty_nine(TO_SINGLE, ONE_SUIT_EACH), "1 single") == refused(
        "No card in another hand outranks any of your cards.… [t.single.risk]"
    )


def test_t_single_played_out_has_no_trump_and_no_partner():
    game = twenty_nine("1 single; 1 play 7S", SAFE_SINGLE, single_catch="played")
    assert verdict(game, "2 ask") == refused("A single is played with no trump… [t.ask t.single]")
    assert verdict(game, "3 play JS") == refused(
        "Your cards stay face down…Player 2's turn to play. [t.turn t.single]"
    )
    over = twenty_nine("1 single", SAFE_SINGLE)
    assert verdict(over, "3 play JS") == refused("That move cannot…The hand is over. [t.turn]")


# What a move would do


def test_t_bid_promises_points_and_a_pass_is_final():
    assert verdict(auction(), "1 bid 17") == allowed(
        "A bid of 17 promises that your team will take at least 17 points. There are 28… [t.bid]"
    )
    assert verdict(auction(), "1 pass") == allowed("A pass takes you out… [t.auction]")


def test_t_trump_is_a_suit_or_the_seventh_card():
    game = auction("1 bid 16; 2 pass; 3 pass; 4 pass")
    assert verdict(game, "1 trump D") == (
        True,
        [
            "Diamonds would be the trump. [t.trump]",
            "It stays hidden from the others until someone asks. [t.trump]",
        ],
    )
    assert verdict(game, "1 trump seventh") == allowed("The suit of your seventh… [t.seventh]")


@pytest.mark.parametrize(
    ("moves", "call", "rule", "preview"),
    [
        ("", "2 double", "t.double", "A double…move by 2… [t.double t.score.double]"),
        ("2 double", "1 redouble", "t.redouble", "A redouble…move by 4… [t.redouble]"),
        (TO_SINGLE, "1 single", "t.single", "…for 3 pips…catch 7♠. [t.single t.single.risk]"),
    ],
)
def test_t_score_of_a_call_is_told_beforehand_and_it_may_be_declined(moves, call, rule, preview):
    game, (seat, verb) = twenty_nine(moves, SAFE_SINGLE, redouble=True), call.split()
    assert verdict(game, call) == allowed(preview)
    assert verdict(game, f"{seat} pass") == allowed(f"A pass leaves things as they are. [{rule}]")
    declined = {"single": "call a single"}.get(verb, verb)
    assert events(game.play(f"{seat} pass")) == [f"Player {seat} did not {declined}. [{rule}]"]


@pytest.mark.parametrize(
    ("moves", "move", "effect"),
    [
        (TO_LEAD, "1 play 10S", "That leads spades… [t.lead t.follow]"),
        ("1 play 8D", "2 play AD", "It beats 8♦. [t.follow t.order]"),
        ("1 play 8D", "2 play 7D", "It is weaker than 8♦. [t.follow t.order]"),
        ("1 play 10S", "2 play 7S", "It is weaker than 10♠. [t.follow t.order]"),
        ("1 play AH", "2 play 7D", "It is not a heart… [t.trick t.hidden]"),
        ("1 play AH", "2 play 7S", "It is not a heart… [t.trick t.hidden]"),
        ("1 play AH; 2 ask", "2 play 7S", "It is a trump, so it beats A♥. [t.must-trump t.ruff]"),
        ("1 play AH; 2 ask; 2 play 7S", "3 play KH", "…hearts…the trump 7♠. [t.follow t.ruff]"),
    ],
)
def test_t_trick_is_changed_by_a_card_as_was_foretold(moves, move, effect):
    game = twenty_nine(moves, WITH_VOIDS)
    assert verdict(game, move) == allowed(f"You may play … [t.points]\n{effect}")
    assert events(game.play(move), viewer=4) == like(f"… played ….\n{effect}")


@pytest.mark.parametrize(
    ("card", "effect"),
    [
        ("9S", "It is a stronger trump than A♠. [t.ruff t.order]"),
        ("7S", "It is a trump, but A♠ is a stronger one. [t.ruff t.order]"),
        ("7D", "It is not a heart… [t.trick]"),
    ],
)
def test_t_ruff_is_beaten_only_by_a_stronger_trump(card, effect):
    hands = exchanged(ONE_SUIT_EACH, "9S 9D", "7S 8D")
    game = twenty_nine("1 play JH; 2 ask; 2 play AS", hands, bidder=3)
    assert verdict(game, f"3 play {card}") == allowed(f"You may play … [t.points]\n{effect}")


def test_t_hidden_trump_is_pointed_out_to_the_bidder_alone():
    game = twenty_nine("1 play AH", WITH_VOIDS, bidder=2)
    note = like("9♠ is a trump, but a trump has no power until it is shown. [t.hidden]")
    assert verdict(game, "2 play 9S")[1][2:] == note
    assert verdict(game, "2 play 7D")[1][2:] == []
    assert [events(game.play("2 play 9S"), seat)[2:] for seat in (2, 4)] == [note, []]
    for moves, move in [(TO_LEAD, "1 play 10S"), ("1 play 10S", "2 play 9S")]:
        following = twenty_nine(moves, WITH_VOIDS, bidder=int(move[0]))
        assert verdict(following, move)[1][2:] == []


def test_t_trick_is_foretold_to_whoever_plays_its_last_card():
    assert verdict(twenty_nine("1 play 9H; 2 play AH; 3 play 7H"), "4 play QH") == allowed("""
        You may play Q♥, worth no points. [t.points]
        It is weaker than 9♥. [t.follow t.order]
        The trick would go to Player 1, with 3 points. [t.trick]""")


def test_t_ask_is_offered_with_its_price():
    assert verdict(twenty_nine("1 play AH", WITH_VOIDS), "2 ask") == allowed(
        "You cannot follow suit…must then play a trump… [t.ask t.must-trump]"
    )


# What happened


def test_t_auction_is_told_call_by_call():
    game = auction("1 pass; 2 bid 17")
    assert events(game, 4) == like("Your partner bid 17…17 points for your team. [t.bid t.auction]")
    assert events(then(game, "3 pass; 4 pass")) == like("""
        Player 4 passed and left the auction. [t.auction]
        Player 2 won the auction at 17. [t.auction]""")


def test_t_auction_duel_tells_a_match_from_a_bid():
    game = auction("1 bid 16; 2 bid 17; 1 bid 17", auction="duel")
    assert events(game) == like("Player 1 matched 17… [t.auction.duel]")
    assert game.previous.events()[0].rules == ("t.bid", "t.auction.duel", "t.auction")


@pytest.mark.parametrize(
    ("passes", "kind", "reason"),
    [
        (4, "round", "All four passed… [t.all-pass]"),
        (3, "duel", "The first three passed… [t.auction.duel t.all-pass]"),
    ],
)
def test_t_all_pass_is_told_with_the_sixes_unmoved(passes, kind, reason):
    game = auction("; ".join(f"{seat} pass" for seat in range(1, passes + 1)), auction=kind)
    assert events(game)[1:] == like(f"{reason}\nThe sixes stay as they are… [t.sixes]")


def test_t_trump_is_named_to_the_bidder_alone():
    game = twenty_nine(bidder=2, trump="D")
    assert events(game, 2) == like("You chose diamonds as the trump… [t.trump]")
    assert events(game, 4) == like("Your partner chose the trump and hid… [t.trump t.no-peeking]")


def test_t_deal_shows_each_seat_its_own_second_four():
    game = twenty_nine("2 double")
    assert events(game, 3) == like("""
        Player 2 doubled, so the score will move by 2. [t.double]
        Everyone got four more cards. [t.deal]
        You got K♦ 7♦ J♣ 9♣.""")
    assert events(twenty_nine("2 double; 1 redouble", redouble=True))[:1] == like(
        "Player 1 redoubled, so the score will move by 4. [t.redouble]"
    )


def test_t_seventh_is_named_to_the_bidder_and_then_to_all():
    game = twenty_nine("", exchanged(LONE_SEVENTH, "8H 7C"), trump="seventh")
    assert events(game) == like("Player 1 left the trump to the seventh card. [t.seventh]")
    game = then(game, TO_SINGLE)
    assert events(game, 1)[3:] == like("Your seventh card is 8♠…trump is spades.… [t.seventh]")
    assert events(game, 2)[3:] == like("Player 1's seventh card lies face down.… [t.seventh]")
    assert events(then(game, "1 play AH; 2 play JS; 3 ask")) == like("""
        Player 3 could not follow hearts and asked for the trump. [t.ask]
        The trump is shown: spades.… [t.ruff]
        The seventh card, 8♠, joins Player 1's hand. [t.seventh]
        Player 2's J♠, thrown earlier in this trick, now counts as a trump… [t.ruff]
        Having asked, Player 3 must play a spade… [t.must-trump]
        Player 2 has the pair, K♠ and Q♠. With a bid of 16, the target is 20. [t.pair.against]""")


def test_t_seventh_that_turns_up_by_itself_binds_nobody_to_trump():
    line = played_out(twenty_nine("", exchanged(ONE_SUIT_EACH, "QH QS"), trump="seventh")).history()
    shown = next(game for game in line if game.state.table.trump)
    assert events(shown)[-3:] == like("""
        Player 1 had only the seventh card left… [t.seventh]
        The trump is shown: hearts.… [t.ruff]
        The seventh card, 8♥, joins Player 1's hand. [t.seventh]""")


def test_t_lead_is_announced_once_nobody_has_called_a_single():
    assert events(twenty_nine("3 pass; 4 pass", bidder=4))[1:] == like(
        "Player 1 got cards first, so it is Player 1's lead… [t.lead]"
    )


def test_t_trick_is_told_with_its_points():
    game = twenty_nine("1 play 7S; 2 play 9S; 3 play QS; 4 play AS")
    assert events(game, 4) == like("""
        You played A♠.
        It is weaker than 9♠. [t.follow t.order]
        Your partner took the trick with 9♠, the strongest spade in it. [t.trick]
        It holds 3 points: 9♠ (2) + A♠ (1). [t.points]
        Your team now has 3. [t.points]""")
    game = then(game, "2 play 8C; 3 play 9C; 4 play 10C; 1 play 7C")
    assert events(then(game, "3 play 7D; 4 play 8D; 1 play 9D; 2 play AD"), 4)[2:] == like("""
        Player 1 took the trick with 9♦… [t.trick]
        It holds 3 points… [t.points]
        The other team now has 6. [t.points]""")


def test_t_ruff_is_told_as_the_reason_that_a_trick_was_won():
    game = twenty_nine("1 play 7H; 2 ask", exchanged(ONE_SUIT_EACH, "QS QC"))
    assert events(game)[1:] == like("""
        The trump is shown: spades.… [t.ruff]
        Having asked, Player 2 must play a spade… [t.must-trump]""")
    assert events(then(game, "2 play 7S; 3 play 7D; 4 play 7C"))[2:] == like("""
        Player 2 took the trick with the trump 7♠. [t.trick t.ruff]
        Its cards count no points. [t.points]""")
    last = twenty_nine(
        "1 play 7H; 2 play 7S; 3 play 7D; 4 ask; 4 play 7C", ONE_SUIT_EACH, trump="C"
    )
    assert events(last)[2:3] == like("Player 4 took the trick with the trump 7♣. [t.trick t.ruff]")


def test_t_pair_own_is_told_once_and_at_the_end_if_the_trump_was_never_shown():
    game = played_out(twenty_nine("", PARTNERS_PAIR, bid=20, trump="H", last_trick_point=True))
    assert events(game, 1)[4:] == like("""
        The last trick is worth 1 point more. [t.points]
        … now has …. [t.points]
        Your partner has the pair, K♥ and Q♥. With a bid of 20, the target is 16. [t.pair.own]
        Your team kept its promise and scores 1 red. [t.score]""")
    asked = twenty_nine("1 play AH; 2 ask; 2 play 7S", ONE_SUIT_EACH)
    assert len(events(asked)) == 2


def test_t_single_is_told_with_its_outcome():
    assert events(twenty_nine("2 single"), 4) == like("""
        Your partner called a single… [t.single]
        To settle it… [t.single.caught]
        Your team fell short and scores 3 black. [t.score.single]""")
    assert events(twenty_nine("4 pass; 4 single", single_catch="played"))[1:] == like(
        "Player 4 will lead, with no trump, and Player 2 will sit out. [t.single]"
    )


@pytest.mark.parametrize("viewer", [1, 2, 3, 4, None])
def test_t_single_caught_speaks_only_of_hands_that_every_viewer_sees_open(viewer):
    game = twenty_nine("1 single", SAFE_SINGLE)
    view = game.view(viewer) if viewer else game.open_view(1)
    assert all(view.table.opened[seat - 1] for seat in (1, 2, 4))
    assert events(game, viewer)[1] == (
        "To settle it, the caller's cards are laid open against the other team's. "
        "Those of the caller's partner make no difference. [t.single.caught]"
    )


@pytest.mark.parametrize(
    ("moves", "heading"),
    [
        ("", "Trump and calls"),
        (TO_LEAD, "Trick 1"),
        ("1 play 7S; 2 play 9S; 3 play QS; 4 play AS", "Trick 2"),
    ],
)
def test_a_hand_is_told_under_headings(moves, heading):
    assert told([auction().heading(), twenty_nine(moves).heading()]) == ["The auction", heading]


# The score


def test_t_score_is_the_bid_the_target_the_points_and_the_sixes():
    assert sheet(bid=21, sixes=[-1, 3]) == like("""
        Your bid: 21 [t.bid]
        Target: 21 [t.score]
        Points taken by your team: 21 [t.points]
        Target reached: 1 red [t.score]
        Your team's sixes: 1 black → 0 [t.sixes]""")


def test_t_score_double_and_a_pair_against_may_lose_the_set():
    assert sheet("2 double", OPPONENTS_PAIR, bid=19, trump="H", sixes=[-4, 0]) == like("""
        Your bid: 19 [t.bid]
        Player 4's pair: +4 [t.pair.against]
        Target: 23 [t.score]
        Points taken by your team: 21 [t.points]
        2 short of the target: 1 black [t.score]
        Doubled: 2 black [t.score.double]
        Only the largest counts: 2 black [t.score.largest]
        Your team's sixes: 4 black → 6 black [t.sixes]
        At 6 black the set is over, and the other team wins it. [t.set]""")


def test_t_sixes_add_up_past_six_and_then_say_that_the_card_stops():
    assert sheet("2 double", sixes=[5, 0])[-4:] == like("""
        Only the largest counts: 2 red [t.score.largest]
        5 red before and 2 red now make: 7 red [t.sixes]
        The card has only six pips, so your team's score stops at six: 5 red → 6 red [t.sixes]
        At 6 red the set is over, and your team wins it. [t.set]""")
    assert sheet("2 single", sixes=[0, -5])[-4:] == like("""
        Single failed: 3 black [t.score.single]
        5 black before and 3 black now make: 8 black [t.sixes]
        The card has only six pips, so the other team's score stops…: 5 black → 6 black [t.sixes]
        At 6 black the set is over, and your team wins it. [t.set]""")


def test_t_score_all_needs_no_target_reached_and_gives_way_to_a_redouble():
    assert sheet("2 double; 1 redouble", ALL_TO_ONE_TEAM, bid=30, redouble=True)[2:] == like("""
        Points taken by your team: 28 [t.points]
        Redoubled: 4 red [t.redouble]
        Every point taken: 2 red [t.score.all]
        Only the largest counts: 4 red [t.score.largest]
        Your team's sixes: 0 → 4 red [t.sixes]""")


def test_t_score_none_is_a_line_of_its_own():
    assert sheet("", ALL_TO_ONE_TEAM, bidder=2)[2:] == like("""
        Points taken by the other team: 0 [t.points]
        16 short of the target: 1 black [t.score]
        No point taken: 2 black [t.score.none]
        Only the largest counts: 2 black [t.score.largest]
        The other team's sixes: 0 → 2 black [t.sixes]""")


def test_t_pair_own_within_limits_shows_how_far_it_moved_the_target():
    assert sheet("", PARTNERS_PAIR, bid=18, trump="H", pair_limits=True)[1:3] == like("""
        Your partner's pair, within this table's limits: −2 [t.pair.own]
        Target: 16 [t.score]""")


def test_t_score_single_names_the_card_that_catches_it():
    assert sheet("1 single", SAFE_SINGLE) == like("""
        You called a single. [t.single]
        No opponent holds a card that outranks one of your cards. [t.single.caught]
        Single made: 3 red [t.score.single]
        Your team's sixes: 0 → 3 red [t.sixes]""")
    assert sheet("1 single", exchanged(SAFE_SINGLE, "8S 7C"))[1:3] == like("""
        Player 4's 8♠ catches 7♠. [t.single.caught]
        Single failed: 3 black [t.score.single]""")


def test_t_score_single_played_out_names_the_trick_that_was_lost():
    assert sheet("1 single", SAFE_SINGLE, single_catch="played")[1:3] == like("""
        The caller took all 8 tricks. [t.single.caught]
        Single made: 3 red [t.score.single]""")
    moves = "1 single; 1 play JH; 2 play AH; 4 play 8H; 1 play 7S; 2 play 9S; 4 play AS"
    assert sheet(moves, single_catch="played")[1:3] == like("""
        Player 2 took trick 2 with 9♠. [t.single.caught]
        Single failed: 3 black [t.score.single]""")


@pytest.mark.parametrize(
    ("hands", "keys", "reason"),
    [
        (exchanged(TWO_OF_EACH, "JS 7S", "JC 7C"), {}, "You got all four jacks"),
        (exchanged(TWO_OF_EACH, "JH AH", "JD AD", "JC 8C"), {}, "Player 2 got all four jacks"),
        (exchanged(TWO_OF_EACH, "JH KH", "9H 7H", "JD KD", "9D 7D"), {}, "You got no points"),
        (ONE_SUIT_EACH, {"trump": "D"}, "The other team got no trump"),
        (ONE_SUIT_EACH, {"trump": "C", "bidder": 2}, "Your team got no trump"),
    ],
)
def test_t_redeal_names_its_cause(hands, keys, reason):
    assert sheet("", hands, redeal=True, **keys) == like(
        f"{reason}… [t.redeal]\nThe sixes stay as they are… [t.sixes]"
    )


def test_t_hidden_trump_to_the_end_is_told_where_it_voids_the_hand():
    assert events(played_out(twenty_nine(unshown_trump="void")))[-2:] == like("""
        The trump was never shown… [t.hidden]
        The sixes stay as they are… [t.sixes]""")
