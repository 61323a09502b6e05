"""Train Twenty-Nine's card play, in hands that `club` has bid."""

from functools import partial
from random import Random
from typing import Any

import numpy as np

import engine
from engine.twenty_nine.kernels import bitboard, club, playouts, policy
from engine.twenty_nine.kernels.encoding import before_play
from engine.twenty_nine.options import Options
from engine.wasm.calls import packed
from tools.build_kernels import record_of, register
from tools.training.learning import PLAYS, Learner, compiled, drawn, learn, novice, save, train

_DEALS_A_STEP = 400
_PIPS_A_POINT = 0.01
"""So that a hand that is already won or lost is still played well."""
_JUMPS = 0.1
"""The share of hands whose bid is raised, since people bid higher than `club`."""


def tables(count: int) -> Any:
    """A third each with the default rules, the presets, and any mix of house rules."""
    dice, choices, cells = Random(0), Options.choices(), []
    for number in range(count):
        mix = {name: dice.choice(values) for name, values in choices.items()}
        options = ({}, {"preset": dice.choice(list(Options.presets))}, mix)[number % 3]
        cells.append(
            packed(before_play(engine.new_game("twenty-nine", options=options).state.table))
        )
    return np.frombuffer(bytearray(b"".join(cells)), record_of(bitboard.Model))


@compiled
def dealt(starts: Any, spare: Any) -> bool:
    """Deal and bid in `spare[0]`. Returns whether there is a hand to play."""
    spare[0] = starts[np.random.randint(len(starts))]
    t = spare[0]
    for place, card in enumerate(np.random.permutation(32)):
        seat, number = place >> 3, place & 7
        t.hands[seat] |= 1 << card
        t.first_fours[seat] |= (number < 4) << card
        t.sevenths[seat] |= (number == 6) << card
    if not playouts.make(t, playouts.SPEAK, club.bid(t)):
        return False
    t.bid += np.random.randint(1, 5) if np.random.random() < _JUMPS else 0
    return True


@compiled
def _practise(learner: Learner, starts: Any, variety: float) -> None:
    spare, rewards = starts[:2].copy(), np.zeros((PLAYS, 4))
    for _ in range(_DEALS_A_STEP):
        if not dealt(starts, spare):
            continue
        for play in range(PLAYS):
            spare[1] = spare[0]
            t = spare[1]
            while t.left:
                has_choice = policy.list_cards(t, learner.net)
                bitboard.play(t, drawn(learner, t.seat, play) if has_choice else club.card(t))
            points = bitboard.team_points(t, t.bidder) - t.bid
            reward = bitboard.pips(t) / t.stake + _PIPS_A_POINT * points
            for seat in range(4):
                rewards[play, seat] = -reward if (seat ^ t.bidder) & 1 else reward
        learn(learner, rewards, variety)


def main() -> None:
    register()
    learner = novice(policy.TRAITS)
    train(learner, partial(_practise, learner, tables(300)), 9000, 0.004, (0.05, 0.008))
    save(learner, policy.FILE)


if __name__ == "__main__":
    main()
