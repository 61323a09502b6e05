"""Twenty-Nine's club and strong players, its coach, and what the review asks of them."""

import re
import subprocess
import sys
from dataclasses import asdict
from functools import cache
from pathlib import Path
from random import Random

import pytest
from positions import ONE_SUIT_EACH, WITH_VOIDS, auction, random_game, twenty_nine

import engine
from engine.cards import written
from engine.facts import fact
from engine.moves import Pass
from engine.twenty_nine.auction import lowest_bid
from engine.twenty_nine.kernels import bitboard, club
from engine.twenty_nine.kernels.encoding import (
    as_dealt,
    as_seen,
    before_play,
    cards_in,
    mask,
    suit_mask,
    trump_of,
)
from engine.twenty_nine.moves import Ask, Bid, Play, Trump
from engine.twenty_nine.players import strong
from engine.twenty_nine.players.adviser import ADVISER
from engine.twenty_nine.proving.hidden_cards import plays_so_far
from engine.twenty_nine.state import Outcome, Stage
from engine.twenty_nine.teams import side, team_of, who
from engine.words import LANGUAGES, Voice

ROOT = Path(__file__).parents[2]


@cache
def games(count):
    """Whole hands under random house rules, with some random moves."""
    return [random_game("twenty-nine", seed) for seed in range(count)]


def positions(count, every=1):
    return [now for game in games(count) for now in game.history()[:-1]][::every]


def mover(game):
    return game.view(game.to_move)


def sampled(view, dice, count, as_club=False):
    """Each deal's fields, by name."""
    cells, blank = (
        iter(strong.sampled(view, dice, count, as_club).cells),
        asdict(before_play(view.table)),
    )
    return [
        {
            k: [next(cells) for _ in v] if isinstance(v, list) else next(cells)
            for k, v in blank.items()
        }
        for _ in range(count)
    ]


def replayed_on(game, deal):
    """The same moves through the engine, on a sampled deal."""
    table, hands = game.state.table, []
    for seat in (1, 2, 3, 4):
        gone = mask(play.card for play in plays_so_far(table) if play.seat == seat)
        whole = deal["hands"][seat - 1] | gone
        four, seventh = deal["first_fours"][seat - 1], deal["sevenths"][seat - 1]
        fifth, sixth, eighth = cards_in(whole & ~four & ~seventh)
        hands.append(written((*cards_in(four), fifth, sixth, *cards_in(seventh), eighth)))
    keys = game.history()[0].scenario_keys() | {"hands": hands}
    other = engine.new_game("twenty-nine", **keys)
    for move in game.moves:
        if isinstance(move, Trump) and move.suit is not None and not table.single:
            move = trump_of(move.seat, deal["trump"] | bitboard.REVERSE * bool(deal["reverse"]))
        other = other.play(move)
    return other


def test_the_model_follows_the_engine_through_the_auction():
    for game in games(150):
        t = before_play(game.history()[0].state.table)
        for now in game.history()[1:]:
            before, after, move = now.previous.state.table, now.state.table, now.last_move
            if before.stage is Stage.AUCTION:
                assert (t.seat + 1, bitboard.least_bid(t)) == (before.to_move, lowest_bid(before))
                assert bitboard.must_bid(t) != now.previous.check(f"{before.to_move} pass").legal
                goes_on = bitboard.speak(t, move.points if isinstance(move, Bid) else 0)
                assert goes_on == (after.stage is Stage.AUCTION)
                assert (t.bidder + 1, t.bid) == (after.bidder, after.bid)


def test_the_model_follows_the_engine_through_the_play():
    for game in positions(150):
        table = game.state.table
        if table.stage is Stage.PLAY:
            legal = game.legal_moves()
            for t in (as_dealt(game.state), as_seen(mover(game))):
                assert (t.seat + 1, t.shown) == (table.to_move, table.trump_is_shown)
                assert bitboard.playable(t) == mask(card for move in legal for card in move.cards)
                assert bitboard.may_ask(t) == (Ask(table.to_move) in legal)
                assert (bitboard.team_points(t, 0), bitboard.team_points(t, 1)) == table.points
                assert not any(
                    t.lacks[n] & mask(game.state.hands[n]) & ~mask([game.state.face_down])
                    for n in range(4)
                )


def test_the_model_scores_as_the_engine_does():
    for game in games(150):
        table, t = game.state.table, as_dealt(game.state)
        if table.tricks:
            assert (t.left, bitboard.pips(t)) == (0, sum(game.result.change))
        elif table.single:
            assert bitboard.held_single_pips(t) == sum(game.result.change)
        elif table.bids:
            assert bitboard.is_redealt(t)


def test_every_sampled_deal_would_have_given_the_same_view():
    for game in positions(60, every=3):
        for deal in sampled(mover(game), Random(1), 2):
            assert mover(replayed_on(game, deal)) == mover(game)


def test_a_simulation_ends_as_club_does_when_the_engine_referees_the_same_deal():
    stages = set()
    for place, game in enumerate(
        [*positions(150, 5), *(g for g in positions(150) if g.on_offer == "set")]
    ):
        view = game.view(place % 4 + 1)
        (deal,) = sampled(view, Random(place), 1, as_club=True)
        end = replayed_on(game, deal)
        while end.to_move:
            end = end.play(engine.choose(mover(end), "club"))
        found, real = (
            strong.play_out(view, Random(place), 1),
            engine.simulate(end.view(view.seat), 1),
        )
        assert (found.scores, found.leads) == (real.scores, real.leads)
        assert found.moves == len(end.moves) - len(game.moves)
        stages.add(view.table.stage)
    assert stages == set(Stage) - {Stage.OVER}


def test_a_seat_that_asked_and_did_not_trump_is_dealt_no_trump():
    game = twenty_nine("1 play JH; 2 ask; 2 play JS", ONE_SUIT_EACH, trump="C")
    deals = sampled(mover(game), Random(0), 200)
    assert not any(deal["hands"][1] & suit_mask(game.state.trump) for deal in deals)


def test_an_unknown_trump_is_sampled_and_leans_to_the_bidders_long_suit():
    game = twenty_nine("1 play JH", WITH_VOIDS)
    deals = sampled(mover(game), Random(0), 400)
    assert len({deal["trump"] for deal in deals}) == 4
    assert sum((deal["hands"][0] & deal["trump"]).bit_count() for deal in deals) > 2.3 * 400


def test_moves_and_words_do_not_change_when_hidden_cards_are_exchanged():
    for game in positions(12, every=17):
        other = replayed_on(game, sampled(mover(game), Random(2), 1)[0])
        first, second = engine.advise(mover(game)), engine.advise(mover(other))
        assert (first, first.text("bn")) == (second, second.text("bn"))
        assert first.move == engine.choose(mover(other), "strong")
        assert engine.choose(mover(game), "club") == engine.choose(mover(other), "club")


def test_in_a_playout_a_seat_plays_as_it_would_from_its_own_view():
    for game in positions(60):
        if game.state.table.stage is Stage.PLAY:
            assert club.card(as_dealt(game.state)) == club.card(as_seen(mover(game)))


def test_every_level_moves_legally_under_every_house_rule():
    for game in positions(60):
        assert game.check(engine.choose(mover(game), "club"))
    for game in positions(60, every=7):
        assert game.check(ADVISER.weigh(mover(game), Random(0), effort=0.05).best)


def test_club_and_its_words_need_no_kernel():
    script = """
import sys, engine
from engine.twenty_nine.players.adviser import ADVISER
game = engine.new_game("twenty-nine", 3)
while game.to_move:
    view = game.view(game.to_move)
    ADVISER.memory(view), ADVISER.worth_asking(view)
    game = game.play(engine.choose(view, "club"))
assert game.state.table.tricks and "wasmtime" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)


FEEDING = (
    "JS 9H AH 8D 7H KC 7C QD",
    "7S 9S 7D JD AD 8C QC 10C",
    "10S 8S JH KH QS JC 9C AC",
    "10H QH 8H AS KS 9D 10D KD",
)


@pytest.mark.parametrize(
    ("game", "move", "rule"),
    [
        (twenty_nine("1 play JS; 2 play 7S", FEEDING, trump="H"), "3 play 10S", "feed"),
        (twenty_nine("1 play JS", FEEDING, trump="H"), "2 play 7S", "lose-nothing"),
        (twenty_nine("1 play 8D", FEEDING, trump="H"), "2 play JD", "take-master"),
        (twenty_nine("1 play JH", WITH_VOIDS), "2 ask", "ask"),
        (twenty_nine("1 play JH; 2 ask", WITH_VOIDS), "2 play 9S", "ruff"),
        (twenty_nine("1 pass; 2 pass; 1 play JH", WITH_VOIDS).previous, "1 play JH", "lead-master"),
        (auction("", WITH_VOIDS), "1 bid 16", "bid-within"),
        (auction("1 bid 16; 2 pass", ONE_SUIT_EACH), "3 pass", "pass-partner"),
        (auction("1 bid 16; 2 pass; 3 pass; 4 pass", WITH_VOIDS), "1 trump H", "trump-long"),
    ],
)
def test_club_names_its_rule_of_thumb(game, move, rule):
    advice = ADVISER.club(mover(game), Random(0))
    assert (str(advice.move), advice.reasons[-1].message) == (move, f"advice-t-{rule}")


def test_the_coach_speaks_of_these_cards():
    game = twenty_nine("1 play JS; 2 play 7S", FEEDING, trump="H")
    assert Voice("en", 3).say(engine.advise(mover(game)).reasons[0]) == (
        "Your partner's J♠ is winning and Player 4 is not known to be out of spades,"
        " so give it your 10♠."
    )


def test_every_legal_move_has_a_reason_that_names_its_card():
    for game in positions(40):
        view = mover(game)
        for move in game.legal_moves():
            reasons = ADVISER.reasons(view, move)
            assert 1 <= len(reasons) <= 2
            for lang in LANGUAGES:
                text = Voice(lang, view.seat).tell(reasons)
                assert not isinstance(move, Play) or move.card.symbol in text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_message_renders_with_the_details_that_the_code_gives_it(lang):
    view = mover(twenty_nine("1 play JH", WITH_VOIDS))
    card, cards, seat = view.hand[0], view.hand[:2], who(1)
    details = dict.fromkeys(("points", "bid", "value", "chance", "out", "pips"), 2)
    details |= {"target": 16, "more": 4, "loss": fact("advice-t-loss", pips=2)}
    details |= dict.fromkeys(("cards", "kept", "higher", "rivals", "jacks", "tops"), cards)
    details |= {"card": card, "best": card, "suit": card.suit, "led": card.suit, "seat": seat}
    details |= {"suits": (card.suit,), "team": side(1), "ranks": "J 9", "redouble": "yes"}
    source = (ROOT / "engine/locales" / lang / "twenty-nine-advice.ftl").read_text("utf-8")
    for message in re.findall(r"^([\w-]+) =", source, re.MULTILINE):
        assert Voice(lang, 2).word(message, **details)


def test_the_chart_of_chances_falls_from_the_least_bid():
    for moves, least in (("", 16), ("1 bid 24", 25)):
        bids, chances = zip(*engine.advise(mover(auction(moves, WITH_VOIDS))).chances, strict=True)
        assert bids == tuple(range(least, least + 7))
        assert 1 >= chances[0] > chances[-1] >= 0
    assert engine.advise(mover(auction("1 bid 32"))).chances == ()


def test_a_wild_bid_is_a_serious_mistake():
    moves = (Bid(1, 16), Bid(1, 32), Pass(1))
    weighing = ADVISER.weigh(mover(auction("", WITH_VOIDS)), Random(0), moves, effort=0.2)
    assert tuple(weighing.outcomes) == moves
    assert weighing.loss(Bid(1, 32)).exceeds(ADVISER.serious)


def test_hindsight_agrees_with_the_solver_on_who_makes_the_bid():
    for game in positions(40, every=4):
        table, found = game.state.table, ADVISER.hindsight(game, game.legal_moves())
        assert tuple(found) == game.legal_moves()
        may_be_void = table.options.unshown_trump == "void" and not table.trump
        if table.stage is Stage.PLAY and not table.single and not may_be_void:
            declaring = team_of(table.to_move) == team_of(table.bidder)
            assert (max(found.values()) > 0) == (engine.can_force(game) == declaring)


def test_prospects_cover_every_position_and_end_at_the_result():
    unfinished = [games(1)[0].history()[moves] for moves in (0, 5, -9)]
    for game in (*games(16), auction("1 pass; 2 pass; 3 pass; 4 pass"), *unfinished):
        chart, result = ADVISER.prospects(game, 2), game.result
        assert len(chart.values) == len(game.history())
        assert all(value is None or chart.low <= value <= chart.high for value in chart.values)
        if result and result.outcome is not Outcome.VOID:
            won = (result.outcome is Outcome.MADE) == (team_of(result.declarer) == 2)
            assert (chart.values[-1] >= chart.mark) == won


def test_a_single_is_offered_only_to_a_hand_that_might_want_it():
    nearly = ("JH 9H AH 10H KH QH 8H 9S", "", "", "")
    assert ADVISER.worth_asking(mover(twenty_nine("2 pass; 4 pass", nearly)))
    assert not ADVISER.worth_asking(mover(twenty_nine("2 pass; 4 pass", WITH_VOIDS)))


def test_the_memory_aid_keeps_cards_points_and_voids():
    assert ADVISER.memory(auction().view(1)) == ()
    game = twenty_nine("1 play JH; 2 play 7D; 3 play 7H; 4 play 8H", WITH_VOIDS)
    lines = [Voice("en", 3).say(line.label) for line in ADVISER.memory(game.view(3))]
    assert lines == ["♥ gone: J 8 7", "♦ gone: 7", "Points left: 25", "Player 2 has no hearts"]
