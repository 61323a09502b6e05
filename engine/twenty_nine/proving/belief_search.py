"""Searching the card play over many placings at once, with one strategy for them all.

A node holds only what the learner has seen, with the set of placings that agree with it as the
bits of a number. This is a fast copy of the rules of play; a test holds it to the real ones.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from threading import Lock
from typing import NamedTuple

from engine.cards import SUITS, Card
from engine.facts import fact
from engine.solving import TooLarge
from engine.twenty_nine.pack import PACK, points, strength
from engine.twenty_nine.proving.hidden_cards import Placing
from engine.twenty_nine.state import Table
from engine.twenty_nine.teams import PLAYERS, SEATS, team_of

CARDS = tuple(sorted(PACK, key=lambda card: (SUITS.index(card.suit), strength(card))))
NUMBER = {card: number for number, card in enumerate(CARDS)}
ASK = -1
_HIDDEN = -1
_POINTS = tuple(map(points, CARDS))
_MOST_NODES = 600_000


class Node(NamedTuple):
    placings: int
    left: tuple[int, ...]
    """The cards not yet played."""
    seat: int
    trick: tuple[tuple[int, int], ...]
    trump: int
    asked: bool
    taken: int
    """By the learner's team."""
    outcome: bool | None = None


@dataclass(frozen=True)
class Aim:
    needs: Sequence[int]
    """The points that the learner's team needs, in each placing."""
    this_trick: bool = False
    single: bool = False
    trump_must_show: bool = False


class Search:
    def __init__(
        self, table: Table, placings: Sequence[Placing], friends: set[int], learner: int, aim: Aim
    ) -> None:
        self.nodes, self._lock = 0, Lock()
        self.most_nodes: float = _MOST_NODES
        self._table, self._friends, self._team, self._aim = table, friends, team_of(learner), aim
        self._known: dict[object, tuple[float, float]] = {}
        self._holds = {seat: [0] * len(CARDS) for seat in SEATS}
        self._showings: dict[tuple[int, int], int] = defaultdict(int)
        needing: dict[int, int] = defaultdict(int)
        for place, placing in enumerate(placings):
            bit = 1 << place
            for seat, hand in zip(SEATS, placing.hands, strict=True):
                for card in hand:
                    self._holds[seat][NUMBER[card]] |= bit
            if placing.trump:
                self._showings[SUITS.index(placing.trump), placing.pair] |= bit
            needing[aim.needs[place]] |= bit
        self._needing = sorted(needing.items(), reverse=True)
        self.root = Node(
            (1 << len(placings)) - 1,
            tuple(sorted(NUMBER[card] for hand in placings[0].hands for card in hand)),
            table.to_move,
            tuple((play.seat, NUMBER[play.card]) for play in table.trick),
            SUITS.index(table.trump) if table.trump else _HIDDEN,
            table.just_asked,
            table.points[self._team - 1],
        )

    def hardest(self, placings: int) -> tuple[int, int]:
        """The most points that any of these placings needs, and those that need so many."""
        return next((need, some & placings) for need, some in self._needing if some & placings)

    def wins(self, node: Node) -> bool:
        # A class shares one search. Taking turns, it does nothing twice and leaves others room.
        with self._lock:
            return self._wins(node)

    def _wins(self, node: Node) -> bool:
        if node.outcome is not None:
            return node.outcome
        if node.trick:
            return self._searched(node)
        if (decided := self._decided_by_points(node)) is not None:
            return decided
        # More points in hand never do harm, so one result serves for many totals.
        key = node.placings, node.left, node.seat, node.trump
        too_few, enough = self._known.get(key, (-inf, inf))
        if too_few < node.taken < enough:
            wins = self._searched(node)
            self._known[key] = (too_few, node.taken) if wins else (node.taken, enough)
            return wins
        return node.taken >= enough

    def _decided_by_points(self, node: Node) -> bool | None:
        aim = self._aim
        if aim.this_trick or aim.single:
            return None
        short = self.hardest(node.placings)[0] - node.taken
        if short <= 0 and not (aim.trump_must_show and node.trump == _HIDDEN):
            return True
        still_out = sum(_POINTS[card] for card in node.left) + self._table.options.last_trick_point
        return False if short > still_out else None

    def _searched(self, node: Node) -> bool:
        self.nodes += 1
        if self.nodes > self.most_nodes:
            raise TooLarge(fact("prove-too-deep"))
        results = (
            all(map(self._wins, ways))
            for card, ways in self.moves(node)
            if not self._has_an_equal(node, card)
        )
        return any(results) if node.seat in self._friends else all(results)

    def _has_an_equal(self, node: Node, card: int) -> bool:
        """Whether the mover surely holds the next card up as well, and it counts the same."""
        holds = self._holds[node.seat]
        if card == ASK or holds[card] & node.placings != node.placings:
            return False
        for above in range(card + 1, (card | 7) + 1):
            if above in node.left:
                is_held = holds[above] & node.placings == node.placings
                return is_held and _POINTS[above] == _POINTS[card]
            if any(above == played for _, played in node.trick):
                break
        return False

    def moves(self, node: Node) -> Iterator[tuple[int, list[Node]]]:
        """Each move that is legal in some placing, with what the learner may see come of it."""
        holds, free = self._holds[node.seat], node.placings
        due = node.trump if node.asked else node.trick[0][1] >> 3 if node.trick else None
        for card in node.left:
            if card >> 3 == due:
                free &= ~holds[card]
        for card in reversed(node.left):
            if placings := holds[card] & (node.placings if card >> 3 == due else free):
                yield card, [self._played(node, card, placings)]
        if node.trick and free and node.trump == _HIDDEN and self._showings:
            shown = ((trump, some & free) for (trump, _), some in self._showings.items())
            ways = [node._replace(placings=some, trump=t, asked=True) for t, some in shown if some]
            yield ASK, ways

    def _played(self, node: Node, card: int, placings: int) -> Node:
        table, aim, trump = self._table, self._aim, node.trump
        place = node.left.index(card)
        left, trick = node.left[:place] + node.left[place + 1 :], (*node.trick, (node.seat, card))
        if len(trick) < PLAYERS - bool(table.single):
            seat = node.seat % PLAYERS + 1
            if table.single and seat == table.sitting_out:
                seat = seat % PLAYERS + 1
            return Node(placings, left, seat, trick, trump, False, node.taken)
        winner, best = trick[0]
        for seat, other in trick:
            if other > best if other >> 3 == best >> 3 else other >> 3 == trump:
                winner, best = seat, other
        is_last = len(left) == (len(CARDS) // PLAYERS if table.single else 0)
        ours = team_of(winner) == self._team
        worth = sum(_POINTS[c] for _, c in trick) + (is_last and table.options.last_trick_point)
        taken, outcome = node.taken + worth * ours, None
        if aim.this_trick:
            outcome = ours and worth >= aim.needs[0]
        elif aim.single and (is_last or winner != table.single):
            outcome = ours
        elif is_last:
            counts = not (aim.trump_must_show and trump == _HIDDEN)
            outcome = counts and taken >= self.hardest(placings)[0]
        return Node(placings, left, winner, (), trump, False, taken, outcome)


def number_of(cards: Sequence[Card]) -> int:
    """Of a move's card, or `ASK` for a move that has none."""
    return NUMBER[cards[0]] if cards else ASK
