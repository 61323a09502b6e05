"""Moves in words, as the table's buttons say them, since a reader knows no notation."""

from collections.abc import Iterable

from engine import Game, Move
from engine.advice import adviser_of, dice_for
from engine.facts import Fact, fact
from engine.words import Voice
from tutorial.table.layouts import LAYOUTS


def label(game: Game, move: Move) -> Fact:
    return LAYOUTS[game.name].label(game.view(game.to_move or 1), move)


def which_move(game: Game, words: Voice) -> tuple[Fact, list[str]]:
    """A question that suits any position, with the engine's answer and the coach's."""
    view = game.view(game.to_move or 1)
    allowed = tuple(label(game, move) for move in view.legal_moves())
    advice = adviser_of(view).club(view, dice_for(view))
    return fact("paper-which-move"), [
        words.word("paper-allowed", moves=allowed),
        words.word("paper-advice", why=words.tell(advice.reasons)),
    ]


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
