"""Moves a second, beside OpenSpiel's: `python -m benchmarks.random_play [SECONDS]`.

Each side sets its game up once, then deals and plays whole hands from Python, choosing uniformly
among the legal moves. `engine.simulate` runs beside them, with its sampling timed too. All
alternate in short spells, timed by the CPU's clock.

OpenSpiel deals by chance actions, a card at a time; our deal is `next_hand`, and is never a move.
Dealing is timed on both sides, and the ratio is given twice: counting only the players' moves,
and counting each of OpenSpiel's chance actions as a move of its own as well.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from random import Random
from time import process_time

import pyspiel

import engine

SPELL = 0.1
DEALS = 1000
PAIRS = (("twenty-nine", "euchre"), ("continental", "gin_rummy"))


def our_hands(name: str, declined: str = "") -> Iterator[int]:
    """The length of each hand. A move with the verb `declined` becomes a pass."""
    game, choose = engine.new_game(name, 1), Random(1).choice
    while True:
        moves = 0
        while legal := game.legal_moves():
            move = choose(legal)
            game = game.play(legal[-1] if move.verb == declined else move)
            moves += 1
        game = game.next_hand()
        yield moves


def simulated(name: str, opening: int) -> Iterator[int]:
    """The moves of each call, from a new view every time, taken so many moves into a hand."""
    views = []
    for seed in range(40):
        game = engine.new_game(name, seed)
        while game.to_move and len(game.moves) < opening:
            game = game.play(engine.choose(game.view(game.to_move), "club"))
        views += [game.view(game.to_move)] if game.to_move else []
    engine.simulate(views[0], 1)  # Loading the kernels is not timed.
    return (engine.simulate(view, DEALS, seed).moves for seed, view in enumerate(cycle(views)))


def their_hands(name: str) -> Iterator[int]:
    # At a chance node of these games, the legal actions are its equally likely outcomes.
    rules, choose = pyspiel.load_game(name), Random(1).choice
    while True:
        state, actions = rules.new_initial_state(), 0
        while legal := state.legal_actions():
            state.apply_action(choose(legal))
            actions += 1
        yield actions


def players_moves(name: str, hands: int) -> int:
    """In the very hands that `their_hands` begins with. Counted apart, so as not to slow it."""
    rules, choose, moves = pyspiel.load_game(name), Random(1).choice, 0
    for _ in range(hands):
        state = rules.new_initial_state()
        while legal := state.legal_actions():
            moves += not state.is_chance_node()
            state.apply_action(choose(legal))
    return moves


@dataclass
class Tally:
    lengths: Iterator[int]
    hands: int = 0
    moves: int = 0
    seconds: float = 0

    def run_a_spell(self, hands: int) -> None:
        began = process_time()
        self.moves += sum(next(self.lengths) for _ in range(hands))
        self.seconds += process_time() - began
        self.hands += hands

    @property
    def hands_a_spell(self) -> int:
        return max(1, round(SPELL * self.hands / self.seconds)) if self.seconds else 10


def compare(name: str, yardstick: str, seconds: float) -> None:
    theirs, ours = Tally(their_hands(yardstick)), {name: Tally(our_hands(name))}
    if name == "twenty-nine":
        # Uniform players nearly always call a single, which ends the hand before any trick.
        ours[f"{name}, nobody calling a single"] = Tally(our_hands(name, declined="single"))
    for opening in (0, 8, 16, 28):
        ours[f"simulate, after {opening} moves"] = Tally(simulated(name, opening))
    while theirs.seconds < seconds:
        for tally in (theirs, *ours.values()):
            tally.run_a_spell(tally.hands_a_spell)
    moves = players_moves(yardstick, theirs.hands)
    by_players, with_chance = moves / theirs.seconds, theirs.moves / theirs.seconds
    print(
        f"{yardstick}: {by_players:,.0f} moves/s, {moves / theirs.hands:.1f} a hand;"
        f" {with_chance:,.0f}/s with chance actions"
    )
    for label, tally in ours.items():
        rate = tally.moves / tally.seconds
        print(
            f"  {label}: {rate:,.0f} moves/s; {rate / by_players:.3f} times,"
            f" or {rate / with_chance:.3f} with chance actions"
        )


if __name__ == "__main__":
    for pair in PAIRS:
        compare(*pair, seconds=float(sys.argv[1]) if sys.argv[1:] else 4)
