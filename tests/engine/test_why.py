"""Why one move is better than another: the cause, its words, and the deal that shows it."""

import re
from functools import cache
from random import Random
from statistics import fmean

import pytest
from positions import continental, random_game, twenty_nine

import engine
from engine.advice import adviser_of
from engine.comparing import Comparison, Grade
from engine.continental.players.causes import difference
from engine.continental.players.strong import lead
from engine.twenty_nine.goals import points_to_make
from engine.twenty_nine.players import causes
from engine.twenty_nine.state import Stage
from engine.twenty_nine.teams import team_of
from engine.words import LANGUAGES, Voice

each_game = pytest.mark.parametrize("name", ["twenty-nine", "continental"])
HANDS = ("JS 9H AH 8D 7H KC 7C QD", "7S 10S 7D JD AD 8C QC 10C", "9S 8S JH KH QS JC 9C AC", "")
DOWN = {"table": ["1 set 9H 9D 9C", "1 run 4H JK 6H 7H"], "round": 2}


def mover(game):
    return game.view(game.to_move)


@cache
def comparisons(name):
    """Of two moves at random, the better first, in hands under random house rules."""
    found = []
    for seed in range(24):
        dice, line = Random(seed), random_game(name, seed).history()[:100]
        choices = [game for game in line if game.legal_moves()[1:]]
        for game in dice.sample(choices, min(len(choices), 3 if name == "twenty-nine" else 2)):
            view, moves = mover(game), dice.sample(game.legal_moves(), 2)
            trial = adviser_of(view).trial(view, dice, 0.4)
            moves.sort(key=lambda move: -fmean(trial.outcomes(move)))
            found.append((game, Comparison(trial, *moves)))
    return found


@each_game
def test_on_fresh_deals_the_gap_shrinks_where_the_cause_is_absent(name):
    whole, without_it, errors = [], [], []
    for game, comparison in comparisons(name):
        if cause := comparison.cause:
            view, event = mover(game), cause.event
            trial = adviser_of(view).trial(view, Random("fresh"), 0.4)
            fresh = Comparison(trial, comparison.better, comparison.worse)
            moves = (fresh.worse, fresh.better) if event.is_bad else (fresh.better, fresh.worse)
            brings, avoids = ([event in each for each in trial.events(move)] for move in moves)
            rest = [gap for gap, a, b in zip(fresh.gaps, brings, avoids, strict=True) if b or not a]
            whole.append(fresh.loss.size)
            without_it.append(fmean(rest or [0]))
            errors.append(abs(fmean(brings) - cause.chances[0]))
    assert len(whole) >= 15 and fmean(errors) < 0.05
    assert fmean(less < more for less, more in zip(without_it, whole, strict=True)) > 0.85
    assert fmean(without_it) < 0.6 * fmean(whole)


@each_game
def test_an_example_fits_the_view_and_ends_in_the_engine_as_its_playout_did(name):
    shown = 0
    for game, comparison in comparisons(name):
        if not (ends := comparison.example()):
            continue
        shown, deal, trial = shown + 1, comparison.typical_deal, comparison.trial
        for end, move in zip(ends, (comparison.worse, comparison.better), strict=True):
            assert (mover(end.history()[0]), end.moves[0]) == (mover(game), move)
            if name == "continental":
                assert lead(end.result.scores, move.seat) == pytest.approx(
                    trial.outcomes(move)[deal]
                )
            else:
                assert sum(end.result.change) == trial.lines(move)[deal].pips
    assert shown >= 15


def test_the_card_that_is_said_to_be_captured_is_captured_in_the_example():
    checked = 0
    for _, comparison in comparisons("twenty-nine"):
        cause, ends = comparison.cause, comparison.example()
        if cause and ends and cause.event.kind in causes.LOSSES:
            card, checked = causes.card_of(cause.event.about), checked + 1
            takers = [
                team_of(trick.best.seat)
                for end in ends
                for trick in end.state.table.tricks
                if card in [play.card for play in trick.plays]
            ]
            ours = team_of(comparison.worse.seat)
            assert takers == [3 - ours, ours]
    assert checked >= 5


@each_game
def test_all_that_is_said_is_said_in_both_languages(name):
    for number, (game, comparison) in enumerate(comparisons(name)):
        adviser, end = adviser_of(mover(game)), comparison.example()
        told = comparison.in_full()
        if end and number % 3 == 0:
            told += adviser.sequel(end[0].history()[0], end[0], comparison)
            told += adviser.ill_luck(end[0].history()[0], comparison.worse, comparison.better)
        english, bengali = (Voice(lang, game.to_move).tell(told) for lang in ("en", "bn"))
        assert english.endswith(".") and not re.search("[a-z]", bengali)


def test_a_ten_thrown_under_a_jack_is_named():
    answer = engine.advise(mover(twenty_nine("1 play JS", HANDS, trump="H")), instead="2 play 10S")
    assert str(answer.move) == "2 play 7S"
    assert "that the other team captures your 10♠" in answer.text()
    assert "it falls under Player 1's J♠." in answer.text()


def test_two_cards_of_one_worth_are_as_good_and_have_no_example():
    game = continental("2C 2D", **DOWN)
    comparison = adviser_of(mover(game)).compare(
        mover(game), *map(game.read_move, ("1 discard 2C", "1 discard 2D"))
    )
    assert (comparison.grade, comparison.example()) == (Grade.AS_GOOD, None)
    assert [told.message for told in comparison.in_full()] == ["why-as-good", "why-c-either-way"]


def test_a_discard_that_would_only_be_thrown_back_is_a_wasted_turn():
    text = engine.advise(
        mover(continental("3C", "", discard="QS", others=["2C 5D 7S 3S KD JC 4D 8C"], **DOWN)),
        instead="1 take",
    ).text()
    assert "Q♠ would only be thrown again" in text and "picks up" not in text


@each_game
def test_the_coachs_own_move_is_owned_and_an_illegal_one_is_refused(name):
    view = engine.new_game(name, 3).view(1)
    assert (
        engine.advise(view, instead=engine.choose(view, "strong")).text()
        == "That is just what I would do."
    )
    for move in ("2 pass", "1 fly"):
        with pytest.raises(engine.IllegalMove):
            engine.advise(view, instead=move)


def test_a_plan_gives_the_points_that_the_engine_would_ask_for():
    checked = 0
    for game, _ in comparisons("twenty-nine"):
        table = game.state.table
        if table.stage is Stage.PLAY and not table.single:
            advice = engine.advise(mover(game))
            assert all(advice.text(lang) for lang in LANGUAGES)
            said = dict(advice.plan[0].details)
            if table.trump and "ours" in said:
                need = points_to_make(table, table.pair) - table.points[team_of(table.bidder) - 1]
                declares = team_of(table.bidder) == team_of(game.to_move)
                assert said["ours" if declares else "theirs"] == need
                assert said["ours"] + said[
                    "theirs"
                ] - 1 == 28 + table.options.last_trick_point - sum(table.points)
                checked += 1
    assert checked >= 3


def test_bad_luck_names_the_card_that_lay_badly():
    game = twenty_nine(
        "1 play 7C; 2 play 8C", (*HANDS[:2], "9S 8S JH KH QS AS 9C AC", ""), trump="H"
    )
    told = adviser_of(mover(game)).ill_luck(game, *map(game.read_move, ("3 play 9C", "3 play AC")))
    assert Voice("en", 3).tell(told) == "Player 4 happened to hold J♣."


def test_a_bid_is_not_called_safe_while_a_pair_may_be_hidden():
    hands = (
        "JS 9S JH 9H JD 9D 7C 8C",
        "KC QC 7S 8S 7H 8H 7D 8D",
        "AS 10S AH 10H AD 10D AC 10C",
        "",
    )
    game = twenty_nine("", hands, trump="C")
    for card in hands[0].split()[:6]:
        move = game.read_move(f"1 play {card}")
        game = game.passed_up_to(move).play(move)
        while game.to_move != 1:
            game = game.play(game.legal_moves()[0])
    assert [told.message for told in engine.advise(mover(game)).plan] == [
        "plan-t-reached",
        "plan-t-unless-a-pair",
    ]


def test_a_move_that_beats_the_coachs_is_owned_to_be_better():
    view = mover(continental("2C JK 5D 5S 9H 8D KC", others=["2H 5C 7S 3S KD JC 4D"]))
    wild, sound = (next(m for m in view.legal_moves() if str(m).endswith(c)) for c in ("JK", "KC"))
    assert adviser_of(view).compare(view, wild, sound).in_full()[0].message == "why-yours-is-better"


def test_no_further_meld_is_promised_where_the_rules_forbid_one():
    game = continental("7H 7D 7S 9H 9D 9S KC KD 2C", options={"preset": "spanish"})
    lay = next(game.lays())
    lines = [(lay, game.read_move(f"1 discard {card}")) for card in ("2C", "KC")]
    assert difference(mover(game), *lines) == ()
