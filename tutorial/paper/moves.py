"""Moves in words, as the table's buttons say them, since a reader knows no notation."""

from collections.abc import Iterable

from engine import Game, Move
from engine.facts import Fact, fact
from engine.words import Voice
from tutorial.table.layouts import LAYOUTS


def label(game: Game, move: Move) -> Fact:
    return LAYOUTS[game.name].label(game.view(game.to_move or 1), move)


def in_order(game: Game, moves: Iterable[Move], words: Voice) -> str:
    """Legal moves, one after another, with who makes any that is not the listener's."""
    told = []
    for move in moves:
        said = label(game, move)
        if move.seat != words.viewer:
            said = fact("paper-by", seat=move.seat, move=said)
        told.append(words.say(said))
        game = game.play(move)
    return " → ".join(told)
