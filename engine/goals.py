"""Goals that a seat can be set: tested against the position, so any way there counts."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.cards import without
from engine.facts import fact
from engine.fields import nearest
from engine.game import Game
from engine.moves import Move
from engine.notation import quoted, read_cards, read_number, words_of
from engine.verdicts import Unreadable

Goal = Callable[[Game, Game, int], bool | None]
"""From the start, the present position and the seat: met, missed, or None while open."""


def _first_move(start: Game, game: Game, seat: int) -> tuple[Move, Game] | None:
    for position in game.history()[len(start.history()) :]:
        if position.last_move and position.last_move.seat == seat:
            return position.last_move, position
    return None


@dataclass(frozen=True, slots=True)
class _Moves:
    """The seat's first move begins with these words."""

    words: list[str]

    def __call__(self, start: Game, game: Game, seat: int) -> bool | None:
        if made := _first_move(start, game, seat):
            return words_of(str(made[0]))[1 : len(self.words) + 1] == self.words
        return None


def _holds(words: list[str]) -> Goal:
    cards = read_cards(words)

    def goal(start: Game, game: Game, seat: int) -> bool | None:
        made = _first_move(start, game, seat)
        return not without(cards, made[1].hands[seat - 1]) if made else None

    return goal


def read_goal(kind: type[Game], text: str) -> Goal:
    name, *words = words_of(text) or [""]
    if name == "move":
        return _Moves(words)
    if name == "hold" and words:
        return _holds(words)
    numbers = [read_number(word) for word in words]
    shape = " ".join([name, *["N"] * len(numbers)])
    if shape not in kind.goals or None in numbers:
        known = nearest(text, ["move", "hold 7H", *kind.goals])
        raise Unreadable(fact("read-no-goal", text=quoted(text), nearest=known))
    return lambda start, game, seat: kind.goals[shape](start, game, seat, *numbers)
