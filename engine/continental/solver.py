"""The best turn that a hand allows, and how far a hand is from its contract."""

from dataclasses import dataclass

from engine.cards import DECK, JOKER, Card, Cards
from engine.continental.meld_search import within
from engine.continental.melds import Kind
from engine.continental.moves import Discard
from engine.continental.proving.turn_line import line_of
from engine.continental.proving.turn_search import TurnSearch
from engine.continental.proving.useful_cards import brings_nearer, shortfall
from engine.continental.state import Stage, State
from engine.continental.view import View
from engine.facts import Fact, Facts, Who, fact
from engine.game import BaseGame
from engine.moves import Move
from engine.solving import Unsolvable

__all__ = ["Distance", "Turn", "best_turn", "can_lay", "distance"]


@dataclass(frozen=True, slots=True)
class Turn:
    least: int
    """The fewest points that the mover can be left holding; 0 is closing."""
    line: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Distance:
    missing: int
    helpful: Cards
    """Each card that would bring the hand one nearer, wherever its copies are."""


@dataclass(frozen=True, slots=True)
class Solution:
    least: int
    line: tuple[Move, ...]
    missing: int
    helpful: Cards

    def as_json(self) -> dict[str, object]:
        return {
            "least": self.least,
            "line": [str(move) for move in self.line],
            "missing": self.missing,
            "helpful": [str(card) for card in self.helpful],
        }

    def facts(self) -> Facts:
        seat = Who(self.line[0].seat)
        told = [
            fact("solve-least", seat=seat, points=self.least)
            if self.least
            else fact("solve-closes", seat=seat),
            fact("solve-line", moves="; ".join(map(str, self.line))),
        ]
        if self.missing:
            told.append(fact("solve-missing", missing=self.missing, cards=self.helpful))
        return tuple(told)


def solution(game: BaseGame[State, View]) -> Solution:
    view = game.view(game.state.table.turn)
    turn, away = best_turn(view), distance(view)
    return Solution(turn.least, turn.line, away.missing, away.helpful)


def card_values(game: BaseGame[State, View]) -> tuple[Fact, dict[Card, int]]:
    seat = game.state.table.turn
    best = best_turn(game.view(seat))
    least: dict[Card, int] = {}
    for move in (best.line[0], *game.legal_moves()):
        after = game.play(move).view(seat)
        left = (
            after.table.total_value(after.hand)
            if isinstance(move, Discard)
            else best_turn(after).least
        )
        least |= {card: min(left, least.get(card, left)) for card in move.cards}
    return fact("solve-on-cards", seat=Who(seat)), least


def best_turn(view: View, most_nodes: int | None = None) -> Turn:
    """Of the best lines, one with the fewest swaps. Raises `Unsolvable` or `TooLarge`."""
    if view.table.stage is not Stage.PLAY or view.to_move != view.seat:
        raise Unsolvable(fact("solve-no-card-yet", now=view.awaited))
    dearest = max(view.hand, key=view.table.value)
    best = Turn(
        view.table.total_value(view.hand) - view.table.value(dearest),
        (Discard(view.seat, dearest),),
    )
    if can_only_discard(view):
        return best
    for least, swaps, plan in TurnSearch(view, most_nodes).improvements(best.least):
        best = Turn(least, line_of(view, swaps, plan))
    return best


def can_only_discard(view: View) -> bool:
    """Whether that is plain without a search."""
    table, seat = view.table, view.seat
    return table.is_held_back(seat) if table.has_laid(seat) else not can_lay(view)


def can_lay(view: View) -> bool:
    """Whether the hand as it stands allows a `lay`: the contract, or after it a further meld."""
    table, seat = view.table, view.seat
    if not table.has_laid(seat):
        choices = [table.contract.kinds]
    elif table.options.more_melds and not table.is_held_back(seat):
        choices = [(kind,) for kind in Kind]
    else:
        return False
    spare = len(view.hand) - table.must_keep(seat)
    return any(
        sum(kind.shortest for kind in kinds) <= spare and within(view.hand, kinds, table.options)
        for kinds in choices
    )


def distance(view: View) -> Distance:
    """How many more cards the contract's melds need: none, once it is laid."""
    if view.table.has_laid(view.seat) or not (missing := shortfall(view)):
        return Distance(0, ())
    helpful = (card for card in (*DECK, JOKER) if brings_nearer(view, card))
    return Distance(missing, tuple(helpful))
