"""Searching the card play over many placings at once, with one strategy for them all.

A node holds only what the learner has seen, with the set of placings that agree with it as the
bits of a number. This is a fast copy of the rules of play; a test holds it to the real ones.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from threading import Lock
from typing import NamedTuple

from engine.cards import SUITS, Card, Suit
from engine.facts import fact
from engine.solving import TooLarge
from engine.twenty_nine.moves import Play
from engine.twenty_nine.pack import HAND_SIZE, PACK, points, strength
from engine.twenty_nine.pairs import pair_cards
from engine.twenty_nine.proving.hidden_cards import Placing
from engine.twenty_nine.solver import can_take
from engine.twenty_nine.state import State, Table
from engine.twenty_nine.teams import PLAYERS, SEATS, partner_of, team_of

CARDS = tuple(sorted(PACK, key=lambda card: (SUITS.index(card.suit), strength(card))))
NUMBER = {card: number for number, card in enumerate(CARDS)}
ASK = -1
_HIDDEN = -1
_TRUMPS = (*SUITS, Suit.NONE)
_PAIRS = {SUITS.index(suit): tuple(NUMBER[card] for card in pair_cards(suit)) for suit in SUITS}
_POINTS = tuple(map(points, CARDS))
_MOST_NODES = 600_000
_LONGEST_ENDING = 8
"""With more cards left than this, open hands go to the compiled solver."""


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
    reverse: bool
    pair: int
    """Where a pair counts only once it is shown: the seat whose pair does."""
    outcome: bool | None = None


@dataclass(frozen=True)
class Aim:
    needs: Mapping[int, int]
    """The points that the learner's team needs, by the seat whose pair counts, or 0."""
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
        self._face_down = [0] * len(CARDS)
        self._showings: dict[tuple[int, bool, int, Card | None], int] = defaultdict(int)
        self._pair_waits = table.options.pair == "shown" and len(set(aim.needs.values())) > 1
        needing: dict[int, int] = defaultdict(int)
        for place, placing in enumerate(placings):
            bit, pair = 1 << place, placing.pair if table.options.pair == "dealt" else 0
            for seat, hand in zip(SEATS, placing.hands, strict=True):
                for card in hand:
                    self._holds[seat][NUMBER[card]] |= bit
            if placing.face_down:
                self._face_down[NUMBER[placing.face_down]] |= bit
            if placing.trump is not None:
                trump = _TRUMPS.index(placing.trump)
                self._showings[trump, placing.reverse, pair, placing.face_down] |= bit
            needing[aim.needs[pair]] |= bit
        self._needing = sorted(needing.items(), reverse=True)
        self._has_a_seventh = any(self._face_down)
        is_open = len(placings) == 1 and len(friends) > 1
        counts_points = not (aim.this_trick or aim.single or self._pair_waits)
        self._open = placings[0] if is_open and counts_points else None
        self._solved: dict[Node, bool] = {}
        self.root = Node(
            (1 << len(placings)) - 1,
            tuple(sorted(NUMBER[card] for hand in placings[0].hands for card in hand)),
            table.to_move,
            tuple((play.seat, NUMBER[play.card]) for play in table.trick),
            _HIDDEN if table.trump is None else _TRUMPS.index(table.trump),
            table.just_asked,
            table.points[self._team - 1],
            table.reverse,
            table.pair if self._pair_waits else 0,
        )

    def hardest(self, node: Node) -> tuple[int, int]:
        """The most points that any of its placings needs as things stand, and those that do."""
        if node.pair:
            return self._aim.needs[node.pair], node.placings
        return next((n, some & node.placings) for n, some in self._needing if some & node.placings)

    def may_yet_pair(self, node: Node) -> bool:
        """Whether a pair that counts only once it is shown may still move the target."""
        if not self._pair_waits or node.pair:
            return False
        suits = (trump for (trump, *_), some in self._showings.items() if some & node.placings)
        return any(self._holding(node, suit, seat) for suit in suits for seat in SEATS)

    def _holding(self, node: Node, suit: int, seat: int) -> int:
        """The placings in which a seat still has the king and queen of a suit."""
        both = _PAIRS.get(suit)
        if not both or any(card not in node.left for card in both):
            return 0
        return node.placings & self._holds[seat][both[0]] & self._holds[seat][both[1]]

    def wins(self, node: Node) -> bool:
        # A class shares one search. Taking turns, it does nothing twice and leaves others room.
        with self._lock:
            return self._wins(node)

    def is_sure(self, node: Node, card: int, spare: int = 0) -> bool:
        """Whether a move wins, with so many points to spare."""
        ways = dict(self.moves(node._replace(taken=node.taken - spare)))[card]
        return all(map(self.wins, ways))

    def after(self, node: Node, card: int, placing: int) -> Node:
        return next(way for way in dict(self.moves(node))[card] if way.placings & placing)

    def _wins(self, node: Node) -> bool:
        if node.outcome is not None:
            return node.outcome
        if self._open and len(node.left) > _LONGEST_ENDING:
            if node not in self._solved:
                self._solved[node] = self._by_the_solver(node, self._open)
            return self._solved[node]
        if node.trick:
            return self._searched(node)
        if (decided := self._decided_by_points(node)) is not None:
            return decided
        # More points in hand never do harm, so one result serves for many totals.
        key = node.placings, node.left, node.seat, node.trump, node.pair
        too_few, enough = self._known.get(key, (-inf, inf))
        if too_few < node.taken < enough:
            wins = self._searched(node)
            self._known[key] = (too_few, node.taken) if wins else (node.taken, enough)
            return wins
        return node.taken >= enough

    def _by_the_solver(self, node: Node, placing: Placing) -> bool:
        table = replace(
            self._table,
            to_move=node.seat,
            trick=tuple(Play(seat, CARDS[card]) for seat, card in node.trick),
            trump=None if node.trump == _HIDDEN else placing.trump,
            just_asked=node.asked,
        )
        hands = tuple(tuple(c for c in hand if NUMBER[c] in node.left) for hand in placing.hands)
        # Of the hands as dealt, only the place of a seventh card that lies face down is read.
        dealt = ((placing.face_down,) * HAND_SIZE,) * PLAYERS if placing.face_down else hands
        state = State(table, 0, dealt, hands, placing.trump, placing.reverse)
        more = self.hardest(node)[0] - node.taken
        return can_take(state, self._team, more, self._aim.trump_must_show)

    def _decided_by_points(self, node: Node) -> bool | None:
        aim = self._aim
        if aim.this_trick or aim.single:
            return None
        needs = aim.needs.values() if self.may_yet_pair(node) else self.hardest(node)[:1]
        if max(needs) <= node.taken and not (aim.trump_must_show and node.trump == _HIDDEN):
            return True
        still_out = sum(_POINTS[card] for card in node.left) + self._table.options.last_trick_point
        return False if min(needs) > node.taken + still_out else None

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
        if self._has_a_seventh and node.trump == _HIDDEN and node.seat == self._table.bidder:
            return False
        for above in range(card + 1, (card | 7) + 1):
            if above in node.left:
                is_held = holds[above] & node.placings == node.placings
                if self._pair_waits and {card, above} & set(_PAIRS[card >> 3]):
                    return False
                return is_held and _POINTS[above] == _POINTS[card]
            if any(above == played for _, played in node.trick):
                break
        return False

    def moves(self, node: Node) -> Iterator[tuple[int, list[Node]]]:
        """Each move that is legal in some placing, with what the learner may see come of it."""
        holds, free = self._holds[node.seat], node.placings
        if self._has_a_seventh and node.trump == _HIDDEN:
            holds = [some & ~down for some, down in zip(holds, self._face_down, strict=True)]
        due = node.trump if node.asked else node.trick[0][1] >> 3 if node.trick else None
        for card in node.left:
            if card >> 3 == due:
                free &= ~holds[card]
        for card in reversed(node.left):
            if placings := holds[card] & (node.placings if card >> 3 == due else free):
                yield card, self._ways(self._played(node, card, placings))
        if node.trick and free and node.trump == _HIDDEN and self._showings:
            yield ASK, self._shown(node._replace(placings=free, asked=True))

    def _shown(self, node: Node) -> list[Node]:
        return [
            node._replace(placings=some & node.placings, trump=trump, reverse=reverse)
            for (trump, reverse, *_), some in self._showings.items()
            if some & node.placings
        ]

    def _ways(self, node: Node) -> list[Node]:
        """Apart by what then comes to light: a last seventh card, or a pair that now counts."""
        if node.outcome is not None:
            return [node]
        if self._has_a_seventh and node.trump == _HIDDEN:
            is_last = len(node.left) <= PLAYERS and node.seat == self._table.bidder
            return self._shown(node) if is_last else [node]
        if not self._pair_waits or node.pair or node.trick:
            return [node]
        holders = {
            s: self._holding(node, node.trump, s) for s in (node.seat, partner_of(node.seat))
        }
        holders[0] = node.placings - sum(holders.values())
        return [node._replace(placings=some, pair=seat) for seat, some in holders.items() if some]

    def _played(self, node: Node, card: int, placings: int) -> Node:
        table, aim, trump, known = self._table, self._aim, node.trump, (node.reverse, node.pair)
        place = node.left.index(card)
        left, trick = node.left[:place] + node.left[place + 1 :], (*node.trick, (node.seat, card))
        if len(trick) < PLAYERS - bool(table.single):
            seat = node.seat % PLAYERS + 1
            if table.single and seat == table.sitting_out:
                seat = seat % PLAYERS + 1
            return Node(placings, left, seat, trick, trump, False, node.taken, *known)
        winner, best = trick[0]
        for seat, other in trick[1:]:
            is_trump = other >> 3 == trump
            if (
                (other > best) != (is_trump and node.reverse)
                if other >> 3 == best >> 3
                else is_trump
            ):
                winner, best = seat, other
        is_last = len(left) == (len(CARDS) // PLAYERS if table.single else 0)
        ours = team_of(winner) == self._team
        worth = sum(_POINTS[c] for _, c in trick) + (is_last and table.options.last_trick_point)
        after = Node(placings, left, winner, (), trump, False, node.taken + worth * ours, *known)
        if aim.this_trick:
            return after._replace(outcome=ours and worth >= aim.needs[0])
        if aim.single and (is_last or winner != table.single):
            return after._replace(outcome=ours)
        if is_last:
            counts = not (aim.trump_must_show and trump == _HIDDEN)
            return after._replace(outcome=counts and after.taken >= self.hardest(after)[0])
        return after


def number_of(cards: Sequence[Card]) -> int:
    """Of a move's card, or `ASK` for a move that has none."""
    return NUMBER[cards[0]] if cards else ASK
