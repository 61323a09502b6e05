"""Goals that a seat can be set: tested against the position, so any way there counts."""

import re
from collections.abc import Callable

from engine.cards import without
from engine.facts import fact
from engine.fields import nearest
from engine.game import Game
from engine.history import since
from engine.moves import Move
from engine.notation import canonical_words, quoted, read_cards, read_number
from engine.verdicts import Unreadable

Goal = Callable[[Game, Game, int], bool | None]
"""From the start, the present position and the seat: met, missed, or None while open."""

FINISH = "finish"
"""The goal of playing a hand to its end, whoever wins it."""


def _first_move(start: Game, game: Game, seat: int) -> tuple[Move, Game] | None:
    for position in since(start, game):
        if position.last_move and position.last_move.seat == seat:
            return position.last_move, position
    return None


def _moves(start: Game, game: Game, seat: int, words: list[str]) -> bool | None:
    made = _first_move(start, game, seat)
    return made[0].begins_with(words) if made else None


def _holds(words: list[str]) -> Goal:
    cards = read_cards(words)

    def goal(start: Game, game: Game, seat: int) -> bool | None:
        made = _first_move(start, game, seat)
        return not without(cards, made[1].hands[seat - 1]) if made else None

    return goal


def read_goal(kind: type[Game], text: str) -> Goal:
    """Goals joined by `or` are met as soon as one of them is."""
    goals = [_one_goal(kind, part) for part in re.split("(?i) or ", " ".join(text.split()))]

    def either(start: Game, game: Game, seat: int) -> bool | None:
        states = [goal(start, game, seat) for goal in goals]
        return any(states) or (None if None in states else False)

    return either


def _one_goal(kind: type[Game], text: str) -> Goal:
    name, *words = canonical_words(text) or [""]
    if name == "move" and words and words[0] in kind.verbs:
        return lambda start, game, seat: _moves(start, game, seat, words)
    if name == FINISH and not words:
        return lambda start, game, seat: bool(game.result) or None
    if name == "hold" and words:
        return _holds(words)
    numbers = [read_number(word) for word in words]
    shape = " ".join([name, *["N"] * len(numbers)])
    if shape not in kind.goals or None in numbers:
        known = nearest(
            text, [*(f"move {verb}" for verb in kind.verbs), "hold 7H", FINISH, *kind.goals]
        )
        raise Unreadable(fact("read-no-goal", text=quoted(text), nearest=known))
    return lambda start, game, seat: kind.goals[shape](start, game, seat, *numbers)
