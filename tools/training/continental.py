"""Train Continental's takes, claims and discards: by self-play, and then mostly against `club`."""

from functools import partial
from random import Random
from typing import Any

import numpy as np

import engine
from engine.continental.contracts import LAST_ROUND
from engine.continental.kernels import flow, likeness, playouts, policy, position
from engine.continental.kernels.encoding import encoded
from engine.continental.kernels.position import MOVER, OVER, PLAY, PLAYERS, STAGE
from engine.continental.options import MOST_PLAYERS, Options
from engine.fields import Fields
from tools.build_kernels import register
from tools.training.learning import PLAYS, Learner, compiled, drawn, learn, novice, save, train

_DEALS_A_STEP = 60
_POINTS = 50
"""That count as a reward of 1."""


def tables(count: int) -> Any:
    """Half with the default rules, and a quarter each with the presets and any house rules."""
    dice, choices, rows = Random(0), Options.choices(), []
    for number in range(count):
        mix = {name: dice.choice(values) for name, values in choices.items()}
        options = ({}, {}, {"preset": dice.choice(list(Options.presets))}, mix)[number % 4]
        players, round_number = (
            dice.choice(Options.read(Fields(options)).table_sizes),
            number % LAST_ROUND + 1,
        )
        game = engine.new_game(
            "continental", number, round=round_number, players=players, options=options
        )
        rows.append(encoded(game.state))
    return np.array(rows)


@compiled
def dealt(starts: Any) -> Any:
    """One of the tables, with its hands and stock shuffled together and dealt again."""
    start = starts[np.random.randint(len(starts))].copy()
    cards = list(start[position.STOCK :][: start[position.STOCK_SIZE]])
    for seat in range(start[PLAYERS]):
        hand = position.HANDS + position.HAND * seat
        cards += [position.WILD] * start[hand + position.JOKERS]
        cards += [card for copy in range(4) for card in range(61) if start[hand + copy] >> card & 1]
        position.empty(start, hand)
    deal: Any = np.random.permutation(np.array(cards))
    hidden: Any = np.full(MOST_PLAYERS, start[position.DEALT])
    playouts.deal_out(start, deal, 0, len(deal), hidden, start)
    return start


@compiled
def _practise(learner: Learner, starts: Any, company: float, variety: float) -> None:
    """`company` is the chance that each seat but one is taken by the likeness of `club`."""
    rewards, net = np.zeros((PLAYS, MOST_PLAYERS)), learner.net
    for _ in range(_DEALS_A_STEP):
        start = dealt(starts)
        like_club = np.random.random(start[PLAYERS]) < company
        like_club[np.random.randint(start[PLAYERS])] = False
        for play in range(PLAYS):
            p = start.copy()
            while p[STAGE] != OVER:
                if p[STAGE] == PLAY and flow.put_down(p):
                    continue
                if like_club[p[MOVER]]:
                    flow.make(p, likeness.choice(p))
                    continue
                has_choice = policy.list_moves(p, net)
                flow.make(p, drawn(learner, p[MOVER], play) if has_choice else policy.sure_move(p))
            for seat in range(p[PLAYERS]):
                rewards[play, seat] = flow.lead(p, seat) / _POINTS
        learn(learner, rewards, variety)


def main() -> None:
    register()
    learner, starts = novice(policy.TRAITS), tables(1400)
    train(learner, partial(_practise, learner, starts, 0.0), 20_000, 0.004, (0.03, 0.005))
    train(learner, partial(_practise, learner, starts, 0.85), 16_000, 0.0015, (0.012, 0.005))
    save(learner, policy.FILE)


if __name__ == "__main__":
    main()
