"""Deciding where each card of a hand ends up in the best turn.

Any turn can be reordered as: lay the contract, swap jokers, place the rest, discard. So the
search only decides where each card ends up, and the moves are written afterwards. It never swaps
a joker placed in the same turn, since the natural card could have gone there at once.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple, TypeAlias

from engine.cards import DECK, JOKER, RANKS, SUITS, Card, Cards, Rank, of_suit
from engine.continental.contracts import Contract
from engine.continental.meld_search import BIT, OF_RANK, RUNS_FROM, fills, less, packed
from engine.continental.melds import LONGEST_RUN, Kind, Meld
from engine.continental.moves import Swap
from engine.continental.proving import joker_room
from engine.continental.proving.joker_room import Growth, LimitedRooms, Rooms, counted, spare
from engine.continental.table_melds import gives_up_jokers
from engine.continental.view import View
from engine.facts import fact
from engine.seats import with_nth
from engine.solving import TooLarge

MOST_NODES = 1_000_000
# Asking whether the contract is still possible takes about as long as this many nodes.
_NODES_A_CHECK = 5


class RunRow(NamedTuple):
    """Cards side by side in a run."""

    bits: int
    jokers: int
    cards: Cards


class New(NamedTuple):
    kind: Kind
    cards: Cards
    in_contract: bool


class Grow(NamedTuple):
    """Cards for the ends of a run on the table."""

    meld: int
    cards: Growth


class Join(NamedTuple):
    """A card for any set of its rank."""

    card: Card


class Spare(NamedTuple):
    """Jokers for any meld with room."""

    jokers: int


_Step: TypeAlias = New | Grow | Join | Spare
Plan: TypeAlias = tuple[_Step, ...]

_SUIT_BITS = {suit: packed(of_suit(DECK, suit)) for suit in SUITS}
_DECK_BITS = packed(DECK)
_CARD_OF = {bit: card for card, bit in BIT.items()}

# A node is a plain tuple, for speed. Its fields, in order:
#   hand    the packed natural cards that have no place yet
#   jokers  the jokers that have none, those won included
#   own     how many of them were in the hand before any swap, and so may go in the contract
#   sets    the sets that the contract still needs
#   ends    a bit for each run on the table that has not grown yet
#   rank    how far along the ranks the search is
#   room    what the sets of that rank can take: see `Rooms`
#   slack   how many jokers the finished melds can take
#   held    the cards that stay in the hand, counted as far as the rules demand
_Node: TypeAlias = tuple[int, int, int, int, int, int, int, int, int]
_Found: TypeAlias = tuple[int, Plan]


def after_swaps(melds: tuple[Meld, ...], swaps: tuple[Swap, ...]) -> tuple[Meld, ...]:
    for swap in swaps:
        meld = melds[swap.meld - 1]
        melds = with_nth(melds, swap.meld, meld.swapped(swap.card) or meld)
    return melds


class TurnSearch:
    """Branch and bound over the places of the cards, with a table of bounds."""

    def __init__(self, view: View, most_nodes: int | None = None) -> None:
        table, seat = view.table, view.seat
        free = not table.is_held_back(seat)
        self.view, self.options, self.value = view, table.options, table.value
        self.melds = table.melds if free else ()
        self.more_melds = free and table.options.more_melds
        self.keep = table.must_keep(seat)
        self.owed = Contract(0, 0) if table.has_laid(seat) else table.contract
        self.is_limited = table.options.joker_limit != "any"
        self.sets = (LimitedRooms if self.is_limited else Rooms)(table.options)
        self.jokers_in_a_set = Kind.SET.most_jokers(table.options)
        # Dearest first: the first card to stay is then the discard, and a poor plan shows early.
        self.order: list[Rank] = sorted(RANKS, key=lambda rank: -self.value(Card(rank, SUITS[0])))
        self.rank_bits = [OF_RANK[rank] for rank in self.order]
        self.nodes, self.most_nodes = 0, most_nodes or MOST_NODES
        self.known_runs: dict[tuple[int, int], list[tuple[RunRow, int]]] = {}
        self._face(self.melds)

    def _face(self, melds: tuple[Meld, ...]) -> None:
        """Begin afresh, with the table's melds as they are after the swaps."""
        self.table_runs = [(n, m, m.above.suit) for n, m in enumerate(melds) if m.kind is Kind.RUN]
        self.rooms = [0] * (len(RANKS) + 1)
        for meld in melds:
            if meld.kind is Kind.SET:
                rank = self.order.index(meld.above.rank)
                self.rooms[rank] = self.sets.with_set(self.rooms[rank], meld.cards)
        self.bounds: dict[_Node, int] = {}
        self.solved: dict[_Node, _Found] = {}
        self.opened: set[tuple[int, ...]] = set()
        self.known_growths: dict[tuple[int, int, int], list[tuple[RunRow, Grow]]] = {}

    def _spare_in_run(self, cards: Cards) -> int:
        return spare(counted(cards), LONGEST_RUN, self.options)

    def improvements(self, least: int) -> Iterator[tuple[int, tuple[Swap, ...], Plan]]:
        """Ever better turns: the points left, the jokers won and where the cards go."""
        for swaps, node, opening in self._starts():
            if not least:
                break
            if found := self._best(node, least):
                least = found[0]
                yield least, swaps, opening + found[1]

    def _spend(self, nodes: int = 1) -> None:
        self.nodes += nodes
        if self.nodes > self.most_nodes:
            raise TooLarge(fact("solve-too-large", cards=len(self.view.hand)))

    def _starts(self) -> Iterator[tuple[tuple[Swap, ...], _Node, Plan]]:
        own = self.view.hand.count(JOKER)
        for hand, swaps in self._swaps():
            jokers = own + len(swaps)
            # Only under a limit does a swap change what a meld can take.
            if self.is_limited:
                self._face(after_swaps(self.melds, swaps))
            # The discard is the dearest natural card that stays, or else a joker set aside now.
            for held in range(min(jokers, 1) + 1):
                left = jokers - held
                for node, plan in self._openings(hand, left, own, self.owed.runs, 0, held):
                    yield swaps, node, plan

    def _swaps(self) -> Iterator[tuple[int, tuple[Swap, ...]]]:
        """Every hand that swaps can leave, the fewest swaps first."""
        seat, options = self.view.seat, self.view.table.options
        offers = [
            Swap(seat, card, number)
            for number, meld in enumerate(self.melds, 1)
            if gives_up_jokers(meld.kind, options)
            for card in dict.fromkeys(self.view.hand)
            if meld.swapped(card)
        ]
        layer: list[tuple[int, int, tuple[Swap, ...]]] = [(packed(self.view.hand), 0, ())]
        while layer:
            yield from ((hand, swaps) for hand, _, swaps in layer)
            earlier, layer = layer, []
            for hand, first, swaps in earlier:
                for place, swap in enumerate(offers[first:], first):
                    self._spend()
                    meld, bit = self.melds[swap.meld - 1], BIT[swap.card]
                    taken = sum(other.meld == swap.meld for other in swaps)
                    if hand & bit and taken < meld.cards.count(JOKER):
                        again = meld.kind is Kind.SET
                        layer.append((less(hand, bit), place + (not again), (*swaps, swap)))

    def _openings(
        self, hand: int, jokers: int, own: int, runs: int, slack: int, held: int
    ) -> Iterator[tuple[_Node, Plan]]:
        """Every way to place the contract's runs that leaves its sets possible."""
        own, slack, sets = min(own, jokers), min(slack, jokers), self.owed.sets
        if (key := (hand, jokers, own, runs, slack, held)) in self.opened:
            return
        self.opened.add(key)
        self._spend(_NODES_A_CHECK)
        if not fills(hand, runs, sets, own):
            return
        if not runs:
            ends = (1 << len(self.melds)) - 1
            yield (hand, jokers, own, sets, ends, 0, self.rooms[0], slack, held), ()
            return
        for suit in _SUIT_BITS.values():
            for (bits, used, cards), core in self._runs(hand & suit, jokers):
                self._spend()
                if core <= own:
                    rest, room = less(hand, bits), slack + self._spare_in_run(cards)
                    later = self._openings(rest, jokers - used, own - core, runs - 1, room, held)
                    for node, plan in later:
                        yield node, (New(Kind.RUN, cards, True), *plan)

    def _best(self, node: _Node, limit: int) -> _Found | None:
        """The best plan from here, if it leaves fewer points than `limit`."""
        hand, jokers, own, sets, ends, rank, room, slack, held = node
        while rank < len(RANKS) and not hand & self.rank_bits[rank]:
            rank, room, slack = rank + 1, self.rooms[rank + 1], slack + self.sets.for_jokers(room)
        own, slack = min(own, jokers) if sets else 0, min(slack, jokers)
        node = hand, jokers, own, sets, ends, rank, room, slack, held
        if self.bounds.get(node, 0) >= limit:
            return None
        if found := self.solved.get(node):
            return found
        if not hand:
            found = None if sets else self._last_jokers(jokers, ends, slack, held)
            return found if found and found[0] < limit else None
        if not sets or fills(hand, 0, sets, own):
            for cost, step, after in self._places(node):
                self._spend()
                if cost < limit and (rest := self._best(after, limit - cost)):
                    limit = cost + rest[0]
                    found = limit, (step, *rest[1]) if step else rest[1]
                    if not limit:
                        break
        self.bounds[node] = limit
        if found:
            self.solved[node] = found
        return found

    def _last_jokers(self, jokers: int, ends: int, slack: int, held: int) -> _Found | None:
        slack += sum(self._spare_in_run(m.cards) for n, m, _ in self.table_runs if ends >> n & 1)
        staying = max(jokers - slack, self.keep - held)
        if staying > jokers:
            return None
        return self.value(JOKER) * (staying - (not held)), (Spare(jokers - staying),)

    def _places(self, node: _Node) -> Iterator[tuple[int, _Step | None, _Node]]:
        """Everywhere that the next card can go, with the points that it then costs."""
        hand, jokers, own, sets, ends, rank, room, slack, held = node
        same_rank = hand & self.rank_bits[rank]
        bit = same_rank & -same_rank
        card, rest = _CARD_OF[bit], less(hand, bit)
        suited = hand & _SUIT_BITS[card.suit]
        if (joined := self.sets.joined(room)) is not None:
            yield 0, Join(card), (rest, jokers, own, sets, ends, rank, joined, slack, held)
        if sets or self.more_melds:
            for left, used, cards in _sets(rest, card, min(jokers, self.jokers_in_a_set)):
                wider = self.sets.with_set(room, cards)
                if sets and used <= own:
                    node = left, jokers - used, own - used, sets - 1, ends, rank, wider, slack, held
                    yield 0, New(Kind.SET, cards, True), node
                # The contract has first call on a set, unless that uses up its only jokers.
                if self.more_melds and (not sets or (used and own < jokers)):
                    node = left, jokers - used, own, sets, ends, rank, wider, slack, held
                    yield 0, New(Kind.SET, cards, False), node
        for number, run, suit in self.table_runs:
            if suit is card.suit and ends >> number & 1:
                others = ends ^ 1 << number
                for (bits, used, cards), step in self._growths(number, run, suited, jokers):
                    if bits & bit:
                        left, free = less(hand, bits), slack + self._spare_in_run(run.cards + cards)
                        node = left, jokers - used, own, sets, others, rank, room, free, held
                        yield 0, step, node
        if self.more_melds:
            for (bits, used, cards), _ in self._runs(suited, jokers):
                if bits & bit:
                    left, free = less(hand, bits), slack + self._spare_in_run(cards)
                    node = left, jokers - used, own, sets, ends, rank, room, free, held
                    yield 0, New(Kind.RUN, cards, False), node
        node = rest, jokers, own, sets, ends, rank, room, slack, min(held + 1, self.keep)
        yield self.value(card) if held else 0, None, node

    def _rows(self, places: Cards, suited: int, jokers: int) -> Iterator[RunRow]:
        """Every way to fill the first of these places and end on a natural card."""
        rows = [RunRow(0, 0, ())]
        for card in places:
            self._spend(len(rows))
            bit = suited & BIT[card]
            ended = [RunRow(b | bit, j, (*cards, card)) for b, j, cards in rows] if bit else []
            yield from ended
            rows = ended + [RunRow(b, j + 1, (*cards, JOKER)) for b, j, cards in rows if j < jokers]
            if not rows:
                return

    def _runs(self, suited: int, jokers: int) -> list[tuple[RunRow, int]]:
        """Every new run in a suit, with the jokers that it needs at the moment it is laid."""
        if (suited, jokers) not in self.known_runs:
            size, found = Kind.RUN.shortest, []
            for first in (card for bit, card in _CARD_OF.items() if suited & bit):
                tails = self._rows(RUNS_FROM[first][1:], suited, jokers)
                for bits, used, tail in (RunRow(0, 0, ()), *tails):
                    padding = max(0, size - 1 - len(tail))
                    if used + padding <= jokers:
                        self._spend(len(tail))
                        cards = (first, *tail, *[JOKER] * padding)
                        if laid := joker_room.core(cards, self.options):
                            row = RunRow(bits | BIT[first], used + padding, cards)
                            found.append((row, laid[0].count(JOKER)))
            self.known_runs[suited, jokers] = sorted(found, key=lambda run: _promise(run[0]))
        return self.known_runs[suited, jokers]

    def _growths(
        self, number: int, run: Meld, suited: int, jokers: int
    ) -> list[tuple[RunRow, Grow]]:
        """Every way to lengthen a run on the table."""
        if (key := (number, suited, jokers)) not in self.known_growths:
            count, nothing, found = counted(run.cards), RunRow(0, 0, ()), []
            gap = RUNS_FROM[run.above][: LONGEST_RUN - len(run.cards)]
            for high in (nothing, *self._rows(gap, suited, jokers)):
                below = gap[len(high.cards) :][::-1]
                for low in (nothing, *self._rows(below, suited, jokers - high.jokers)):
                    both = RunRow(
                        high.bits | low.bits, high.jokers + low.jokers, high.cards + low.cards
                    )
                    if added := joker_room.growth(count, high.cards, low.cards, self.options):
                        found.append((both, Grow(number, added)))
            self.known_growths[key] = sorted(found, key=lambda growth: _promise(growth[0]))
        return self.known_growths[key]


def _promise(row: RunRow) -> tuple[int, int]:
    return row.jokers, -len(row.cards)


def _sets(rest: int, card: Card, jokers: int) -> Iterator[tuple[int, int, Cards]]:
    """Each shortest set that a card starts: the hand it leaves, its jokers and its cards."""
    size, rank = Kind.SET.shortest, rest & OF_RANK[card.rank]
    if 1 + rank.bit_count() + jokers < size:
        return
    alike = [Card(card.rank, suit) for suit in SUITS]
    twins = less(rank, rank & _DECK_BITS)
    mates = [mate for mate in alike for layer in (rank, twins) if layer & BIT[mate]]
    for used in range(min(jokers, size - 1) + 1):
        for others in dict.fromkeys(combinations(mates, size - 1 - used)):
            left = rest
            for other in others:
                left = less(left, BIT[other])
            yield left, used, (card, *others, *[JOKER] * used)
