"""The belief search, held to plain exhaustive search through the engine's own rules."""

from collections import defaultdict
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

import engine
from engine.goals import read_goal
from engine.solving import TooLarge, Unsolvable
from engine.twenty_nine.moves import Single, Trump
from engine.twenty_nine.options import Options
from engine.twenty_nine.pairs import pair_cards
from engine.twenty_nine.proving import belief_search
from engine.twenty_nine.proving.hidden_cards import placing_of
from engine.twenty_nine.state import Stage
from engine.twenty_nine.trumps import trump_choices

SEEDS = range(30)


def ending(seed, cards):
    """Random play under random house rules, until the mover has so many cards."""
    dice = Random(seed)
    options = {name: dice.choice(values) for name, values in Options.choices().items()}
    options |= {"auction": "round", "all_pass": "void", "open_trump": dice.random() < 0.15}
    while True:
        game = engine.new_game("twenty-nine", dice.getrandbits(30), options=options)
        bidder, wait, asking = dice.randint(1, 4), dice.randint(0, 3), dice.choice([0, 0.2, 1])
        while game.to_move:
            seat, table = game.to_move, game.state.table
            moves = [move for move in game.legal_moves() if not isinstance(move, Single)]
            if table.stage is Stage.AUCTION:
                moves = moves[:1] if seat == bidder else moves[-1:]
            elif table.stage is Stage.TRUMP and dice.random() < 0.3:
                moves = [Trump(seat, None)]
            elif table.stage is Stage.PLAY:
                pair = pair_cards(game.state.trump) if options["pair"] == "shown" else ()
                moves = [move for move in moves if not set(move.cards) & set(pair)] or moves
                if len(game.hands[seat - 1]) == cards and len(table.trick) == wait:
                    return game
                moves = [move for move in moves if move.cards or dice.random() < asking] or moves
            game = game.play(dice.choice(moves))


def every_game_like(game):
    """Each deal and trump whose replay the seat to move cannot tell from this one."""
    seat, start = game.to_move, game.history()[0].state
    hidden = [c for other, hand in enumerate(game.hands, 1) if other != seat for c in hand]
    found, tried = {}, set()
    for order in permutations(hidden):
        moved = dict(zip(hidden, order, strict=True))
        dealt = tuple(tuple(moved.get(card, card) for card in hand) for hand in start.dealt)
        seventh = game.state.face_down and moved.get(game.state.face_down)
        if (key := (*map(frozenset, dealt), seventh)) in tried:
            continue
        tried.add(key)
        for way in trump_choices(start.table.options).values():
            other = type(game)(replace(start, dealt=dealt, hands=dealt))
            try:
                for move in game.moves:
                    is_trump = isinstance(move, Trump) and move.suit is not None
                    other = other.play(Trump(move.seat, *way) if is_trump else move)
            except engine.IllegalMove:
                continue
            if other.view(seat) == game.view(seat):
                found[placing_of(other.state)] = other
    return found


def can_force(games, start, goal, friends):
    """One choice for all the games that look alike; the others choose knowing everything."""
    seat = start.to_move
    states = {goal(start, game, seat) for game in games}
    if None not in states:
        return states == {True}
    moves = dict.fromkeys(move for game in games for move in game.legal_moves())
    results = (works(games, move, start, goal, friends) for move in moves)
    return any(results) if games[0].to_move in friends else all(results)


def works(games, move, start, goal, friends):
    seen = defaultdict(list)
    for game in games:
        if move in game.legal_moves():
            after = game.play(move)
            seen[after.view(start.to_move)].append(after)
    return all(can_force(alike, start, goal, friends) for alike in seen.values())


def goals(game):
    taken = game.state.table.points[1 - game.to_move % 2]
    return ["win-hand", "win-trick", "win-trick 3", f"take {taken + 1}", f"take {taken + 4}"]


def assert_agree(game, games, open_hands):
    friends = {game.to_move, (game.to_move + 1) % 4 + 1} if open_hands else {game.to_move}
    for text in goals(game):
        goal = read_goal(type(game), text)
        prover = game.prover(text, goal, open_hands)
        right = {m for m in game.legal_moves() if works(games, m, game, goal, friends)}
        assert set(prover.right_moves(game)) == right, text
        for move in game.legal_moves():
            after = prover.go_on(game, move)
            while (met := prover.met(after)) is None:
                own = after.to_move == prover.seat and prover.can_force(after)
                after = prover.go_on(after, prover.right_moves(after)[0] if own else None)
            assert met == (move in right), (text, move)
            assert after.history()[len(game.moves)].view(prover.seat) == game.view(prover.seat)


@pytest.mark.parametrize("seed", SEEDS)
def test_with_open_hands(seed):
    game = ending(seed, 3)
    assert_agree(game, [game], open_hands=True)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_compiled_solver_and_the_plain_search_agree(seed, monkeypatch):
    game = ending(seed, 5)

    def answers():
        provers = (game.prover(text, read_goal(type(game), text), True) for text in goals(game))
        return [(prover.right_moves(game), prover.main_line[-1].moves) for prover in provers]

    compiled = answers()
    monkeypatch.setattr(belief_search, "_LONGEST_ENDING", 32)
    assert answers() == compiled


@pytest.mark.parametrize("seed", SEEDS)
def test_from_one_seats_view(seed):
    game = ending(seed, 2)
    games = every_game_like(game)
    prover = game.prover("win-hand", read_goal(type(game), "win-hand"), False)
    assert sorted(map(hash, prover.placings)) == sorted(map(hash, games))
    assert_agree(game, list(games.values()), open_hands=False)


@pytest.mark.parametrize("caller", [1, 2])
def test_a_single_played_out(caller):
    hands = ["", "", "7H 8H QH KH 7S 8S QS KS", ""]
    hands[caller - 1] = "JH 9H JD 9D JC 9C AD 10C"
    moves = ["1 bid 16", "2 pass", "3 pass", "4 pass", "1 trump H", f"{caller} single"]
    options = {"single_catch": "played"}
    for seed in range(6):
        game = engine.new_game("twenty-nine", seed, hands=hands, moves=moves, options=options)
        while game.to_move and (game.to_move != 1 or len(game.hands[0]) > 3):
            game = game.play(engine.choose(game.view(game.to_move)))
        if game.to_move:
            goal = read_goal(type(game), "win-hand")
            right = {m for m in game.legal_moves() if works([game], m, game, goal, {1, 3})}
            assert set(game.prover("win-hand", goal, True).right_moves(game)) == right


def test_too_many_placings_or_too_early_a_position_is_refused():
    goal = read_goal(type(game := ending(1, 8)), "win-hand")
    with pytest.raises(TooLarge, match="2000"):
        game.prover("win-hand", goal, False)
    with pytest.raises(Unsolvable, match="during the tricks"):
        game.history()[0].prover("win-hand", goal, True)
