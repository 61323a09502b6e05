"""What the drills of every game share. A maker writes one step, as a lesson file would."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from engine import Game, Move
from engine.cards import Card, written
from engine.facts import Fact
from engine.views import SeatView

LEARNER = 1

Keys = dict[str, object]
Maker = Callable[[Random, str, Any], Keys | None]
"""From dice, a rule and the house rules. It is called until its question rests on that rule."""


@dataclass(frozen=True)
class Drill:
    name: str
    title: Fact
    makers: Mapping[str, Maker]
    """By rule."""


def asking(question: str, **keys: object) -> Keys:
    return {"ask": {"question": question, **keys}}


def mixed(dice: Random, cards: Iterable[Card]) -> str:
    listed = list(cards)
    return written(dice.sample(listed, len(listed)))


def at_the_table(game: Game, shown: int) -> Keys:
    """A real position, with its last few moves made before the learner's eyes."""
    start, moves = game.history()[0], [str(move) for move in game.moves]
    unseen = max(0, len(moves) - shown)
    scenario = start.scenario_keys() | {"moves": moves[:unseen]}
    return {"scenario": scenario, "script": moves[unseen:]}


def is_it_allowed(
    games: Iterable[Game],
    probes: Callable[[SeatView], Iterable[Move]],
    dice: Random,
    refused_by: str,
) -> Keys | None:
    """From somewhere in these games, a move that the rule refuses or, as often, one like it."""
    legal: list[tuple[Game, Move]] = []
    refused: list[tuple[Game, Move]] = []
    for game in games:
        for position in filter(lambda position: position.to_move, game.history()):
            view = position.view(LEARNER)
            for move in probes(view):
                refusal = view.refusal(move)
                if not refusal or refusal.rules[0] == refused_by:
                    (refused if refusal else legal).append((position, move))
        verbs = {move.verb for _, move in refused}
        if alike := [(position, move) for position, move in legal if move.verb in verbs]:
            position, move = dice.choice(dice.choice((alike, refused)))
            return at_the_table(position, shown=2) | asking("allowed", move=str(move))
    return None
