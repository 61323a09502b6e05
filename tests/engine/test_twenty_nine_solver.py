"""The Twenty-Nine solver, held against exhaustive search through the engine's own rules."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from positions import ONE_SUIT_EACH, auction, played_out, then, twenty_nine

import engine
from engine.cards import SUITS, written
from engine.solving import Unsolvable
from engine.twenty_nine import flow
from engine.twenty_nine.moves import Ask
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import PACK, strength
from engine.twenty_nine.pairs import pair_cards, target
from engine.twenty_nine.solver import can_force, solution, values
from engine.twenty_nine.state import Outcome, Stage
from engine.twenty_nine.teams import team_of
from engine.twenty_nine.view import view_of
from engine.words import LANGUAGES, Voice


def _children(state):
    return (flow.after(state, m) for m in view_of(state, state.table.to_move).legal_moves())


def _most_points(state, team):
    if state.table.result:
        return state.table.points[team - 1]
    choose = max if team_of(state.table.to_move) == team else min
    return choose(_most_points(child, team) for child in _children(state))


def _is_made(state):
    table = state.table
    if table.result:
        return table.result.outcome is Outcome.MADE
    declaring = team_of(table.to_move) == team_of(table.single or table.bidder)
    return (any if declaring else all)(map(_is_made, _children(state)))


def _cards_left(game):
    return sum(map(len, game.state.hands))


@cache
def _ending(seed, cards, **fixed):
    """Random play under random house rules, slow to ask and to break up a pair."""
    dice = Random(seed)
    options = {name: dice.choice(choices) for name, choices in Options.choices().items()}
    options |= {"auction": "round", "redeal": False, "all_pass": "void"} | fixed
    suit, bidder = dice.choice(SUITS), dice.randint(1, 4)
    hands = [""] * 4
    if fixed.get("pair") or dice.random() < 0.3:
        hands[dice.randrange(4)] = written(pair_cards(suit))
    game = engine.new_game("twenty-nine", seed, hands=hands, options=options, dealer=seed % 4 + 1)
    while game.state.table.stage is Stage.AUCTION:
        game = game.play(f"{game.to_move} {'bid 16' if game.to_move == bidder else 'pass'}")
    ways = [
        suit,
        "seventh",
        *[f"{suit} reverse"] * 3 * options["reverse"],
        *["none"] * options["no_trump"],
    ]
    game = game.play(f"{bidder} trump {dice.choice(ways)}")
    while game.on_offer:
        game = game.play(f"{game.to_move} pass")
    asks, kept = dice.choice((0, 0, 0.3)), pair_cards(game.state.trump or suit)
    while _cards_left(game) > cards:
        moves = game.legal_moves()
        weights = [asks if isinstance(m, Ask) else 0.02 if m.card in kept else 1 for m in moves]
        game = game.play(dice.choices(moves, weights)[0])
    if game.check(f"{game.to_move} ask") and dice.random() < 0.3:
        game = game.play(f"{game.to_move} ask")
    return game


def _with_bid(game, bid):
    table = game.state.table
    return type(game)(replace(game.state, table=replace(table, bids=((table.bidder, bid),))))


@pytest.mark.parametrize("cards", range(1, 13))
def test_values_are_those_of_exhaustive_search(cards):
    for seed in range(100 * cards, 100 * cards + (12 if cards < 11 else 3)):
        game = _ending(seed, cards)
        team = team_of(game.to_move)
        expected = {m: _most_points(game.play(m).state, team) for m in game.legal_moves()}
        assert values(game) == expected, game.to_toml()


@pytest.mark.parametrize("seed", range(20))
def test_a_whole_hand_keeps_its_value_from_move_to_move(seed):
    """Too deep to search plainly, but a move is worth what the best reply to it leaves."""
    game, dice = _ending(seed, 32), Random(seed)
    total, found = 28 + game.state.table.options.last_trick_point, values(game)
    while game.to_move:
        move = dice.choice(list(found))
        promised, team, game = found[move], team_of(move.seat), game.play(move)
        if game.result:
            assert promised == game.result.points[team - 1]
        else:
            found = values(game)
            best = max(found.values())
            assert promised == (best if team_of(game.to_move) == team else total - best)


@pytest.mark.parametrize(
    "rules",
    [{}, {"pair": "dealt"}, {"pair": "shown"}, {"pair": "shown", "unshown_trump": "void"}],
    ids=str,
)
def test_can_force_agrees_with_exhaustive_search(rules):
    answers = set()
    for seed in range(30):
        game = _ending(seed, 5 + seed % 7, **rules)
        # Any number will do as a bid here. The telling ones lie on either side of the answer.
        forced = [bid for bid in range(-4, 33) if can_force(_with_bid(game, bid))]
        edge = max(forced, default=-4)
        for bid in (edge, edge + 1):
            expected = _is_made(_with_bid(game, bid).state)
            assert can_force(_with_bid(game, bid)) == expected, (bid, game.to_toml())
            answers.add(expected)
    assert answers == {True, False}


@pytest.mark.parametrize("seed", range(20))
def test_a_target_is_forced_when_the_best_value_reaches_it(seed):
    game = _ending(seed, 32, pair="dealt", unshown_trump="counts")
    table, best = game.state.table, max(values(game).values())
    total = 28 + table.options.last_trick_point
    points = best if team_of(game.to_move) == team_of(table.bidder) else total - best
    for bid in range(16, 33):
        bid_game = _with_bid(game, bid)
        needed = target(played_out(bid_game).state.table)
        assert can_force(bid_game) == (points >= min(needed, total))


def test_a_hand_that_ends_void_is_not_made():
    for unshown, forced in (("counts", True), ("void", False)):
        game = twenty_nine("1 play JH", ONE_SUIT_EACH, trump="H", unshown_trump=unshown)
        # Seat 3 cannot follow, so it can have the trump shown.
        assert can_force(game)
        game = then(game, "2 play 7S; 3 play 7D; 4 play 7C")
        while _cards_left(game) > 1:
            game = game.play(game.legal_moves()[0])
        assert can_force(game) == forced


def test_a_single_agrees_with_exhaustive_search():
    answers = []
    for seed in range(150):
        dice = Random(seed)
        strong = sorted(PACK, key=lambda card: strength(card) + 5 * dice.random())[-8:]
        game = twenty_nine("", [written(strong), "", "", ""], single_catch="played")
        game = game.passed_up_to(game.read_move("1 single"))
        if not game.check("1 single"):
            continue
        game, stop = game.play("1 single"), dice.randint(9, 18)
        while game.to_move and _cards_left(game) > stop:
            # The caller plays high and the defence low, so that the single lasts.
            moves = sorted(game.legal_moves(), key=lambda m: strength(m.card) + 2 * dice.random())
            game = game.play(moves[-1 if game.to_move == 1 else 0])
        if game.to_move:
            answers.append(can_force(game))
            assert answers[-1] == _is_made(game.state), game.to_toml()
    assert min(answers.count(True), answers.count(False)) >= 10


@pytest.mark.parametrize("solve", [values, can_force, solution])
def test_only_card_play_can_be_solved(solve):
    for game in (auction(), twenty_nine(), twenty_nine("1 single"), played_out(twenty_nine())):
        with pytest.raises(Unsolvable) as caught:
            solve(game)
        assert all(caught.value.text(lang) for lang in LANGUAGES)


def test_a_single_has_no_values():
    with pytest.raises(Unsolvable, match="single"):
        values(twenty_nine("1 single", single_catch="played"))


def test_a_solution_names_every_move_in_both_languages():
    found = solution(twenty_nine("1 play JH", ONE_SUIT_EACH))
    assert found.as_json()["values"]["2 ask"] == 28
    english, bengali = (Voice(lang).tell(found.facts()) for lang in ("en", "bn"))
    assert "asking for the trump" in english
    assert all(m.card.symbol in bengali for m in found.values if not isinstance(m, Ask))
