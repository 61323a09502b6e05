"""The best turn that a hand allows, and how far a hand is from its contract.

Any turn can be reordered as: lay the contract, swap jokers, place the rest, discard. So the
search only decides where each card ends up, and the moves are written afterwards. It never swaps
a joker placed in the same turn, since the natural card could have gone there at once.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, count
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from engine.cards import DECK, JOKER, RANKS, SUITS, Card, Cards, Rank, of_suit, without
from engine.continental.contracts import Contract
from engine.continental.melds import LONGEST_RUN, Kind, Meld
from engine.continental.moves import Add, Discard, Lay, Swap
from engine.continental.pack import total_value, value
from engine.continental.rules import has_two_ends
from engine.continental.search import BIT, OF_RANK, RUNS_FROM, fills, less, packed, within
from engine.continental.state import Stage
from engine.continental.view import View
from engine.facts import Facts, Who, fact
from engine.moves import Move
from engine.solving import TooLarge, Unsolvable

if TYPE_CHECKING:
    from engine.continental.game import Continental

MOST_NODES = 1_000_000
# Asking whether the contract is still possible takes about as long as this many nodes.
_NODES_A_CHECK = 5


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


def solution(game: "Continental") -> Solution:
    view = game.view(game.state.table.turn)
    turn, away = best_turn(view), distance(view)
    return Solution(turn.least, turn.line, away.missing, away.helpful)


def best_turn(view: View) -> Turn:
    """Of the best lines, one with the fewest swaps. Raises `Unsolvable` or `TooLarge`."""
    if view.table.stage is not Stage.PLAY or view.to_move != view.seat:
        raise Unsolvable(fact("solve-no-card-yet", now=view.awaited))
    dearest = max(view.hand, key=value)
    idle = Turn(total_value(view.hand) - value(dearest), (Discard(view.seat, dearest),))
    laid = view.table.has_laid(view.seat)
    if view.table.is_held_back(view.seat) if laid else not can_lay(view):
        return idle
    return _Search(view).better_than(idle)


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
        sum(kind.shortest for kind in kinds) <= spare and within(view.hand, kinds)
        for kinds in choices
    )


def distance(view: View) -> Distance:
    """How many more cards the contract's melds need: none, once it is laid."""
    hand, kinds = view.hand, view.table.contract.kinds
    if view.table.has_laid(view.seat) or within(hand, kinds):
        return Distance(0, ())
    missing = next(more for more in count(1) if within(hand, kinds, more))
    helpful = (card for card in (*DECK, JOKER) if within((*hand, card), kinds, missing - 1))
    return Distance(missing, tuple(helpful))


# Where cards end up.


class _Row(NamedTuple):
    """Cards side by side in a run."""

    bits: int
    jokers: int
    cards: Cards


class _New(NamedTuple):
    kind: Kind
    cards: Cards
    in_contract: bool


class _Grow(NamedTuple):
    """Cards for the ends of a run on the table, each row from the run outward."""

    meld: int
    high: Cards
    low: Cards


class _Join(NamedTuple):
    """A card for any set of its rank."""

    card: Card


class _Spare(NamedTuple):
    """Jokers for any meld with room."""

    jokers: int


_Step: TypeAlias = _New | _Grow | _Join | _Spare
_Plan: TypeAlias = tuple[_Step, ...]

# Dearest first: the first card to stay is then the discard, and a poor plan shows early.
_ORDER: list[Rank] = sorted(RANKS, key=lambda rank: -value(Card(rank, SUITS[0])))
_RANK_BITS = [OF_RANK[rank] for rank in _ORDER]
_SUIT_BITS = {suit: packed(of_suit(DECK, suit)) for suit in SUITS}
_DECK_BITS = packed(DECK)
_CARD_OF = {bit: card for card, bit in BIT.items()}

# A node is a plain tuple, for speed. Its fields, in order:
#   hand    the packed natural cards that have no place yet
#   jokers  the jokers that have none, those won included
#   own     how many of them were in the hand before any swap, and so may go in the contract
#   sets    the sets that the contract still needs
#   ends    a bit for each run on the table that has not grown yet
#   rank    how far along _ORDER the search is
#   room    the free places in sets of that rank
#   slack   the free places in finished melds, which only jokers can take
#   held    the cards that stay in the hand, counted as far as the rules demand
_Node: TypeAlias = tuple[int, int, int, int, int, int, int, int, int]
_Found: TypeAlias = tuple[int, _Plan]


def _core(cards: Cards) -> int:
    """Where the shortest run with the fewest jokers starts. The rest can be added later."""
    size = Kind.RUN.shortest
    return min(range(len(cards) - size + 1), key=lambda at: cards[at : at + size].count(JOKER))


class _Search:
    """Branch and bound over the places of the cards, with a table of bounds."""

    def __init__(self, view: View) -> None:
        table, seat = view.table, view.seat
        free = not table.is_held_back(seat)
        self.view = view
        self.melds = table.melds if free else ()
        self.more_melds = free and table.options.more_melds
        self.keep = table.must_keep(seat)
        self.owed = Contract(0, 0) if table.has_laid(seat) else table.contract
        self.longest_set = Kind.SET.longest(table.options)
        self.table_runs = [
            (n, m, m.above.suit) for n, m in enumerate(self.melds) if m.kind is Kind.RUN
        ]
        self.rooms = [0] * (len(_ORDER) + 1)
        for meld in self.melds:
            if meld.kind is Kind.SET:
                self.rooms[_ORDER.index(meld.above.rank)] += self.longest_set - len(meld.cards)
        self.nodes = 0
        self.bounds: dict[_Node, int] = {}
        self.solved: dict[_Node, _Found] = {}
        self.opened: set[tuple[int, ...]] = set()
        self.known_runs: dict[tuple[int, int], list[tuple[_Row, int]]] = {}
        self.known_growths: dict[tuple[int, int, int], list[tuple[_Row, _Grow]]] = {}

    def better_than(self, best: Turn) -> Turn:
        for swaps, node, opening in self._starts():
            if not best.least:
                break
            if found := self._best(node, best.least):
                best = Turn(found[0], _line(self.view, swaps, opening + found[1]))
        return best

    def _spend(self, nodes: int = 1) -> None:
        self.nodes += nodes
        if self.nodes > MOST_NODES:
            raise TooLarge(fact("solve-too-large", cards=len(self.view.hand)))

    def _starts(self) -> Iterator[tuple[tuple[Swap, ...], _Node, _Plan]]:
        own = self.view.hand.count(JOKER)
        for hand, swaps in self._swaps():
            jokers = own + len(swaps)
            # The discard is the dearest natural card that stays, or else a joker set aside now.
            for held in range(min(jokers, 1) + 1):
                left = jokers - held
                for node, plan in self._openings(hand, left, own, self.owed.runs, 0, held):
                    yield swaps, node, plan

    def _swaps(self) -> Iterator[tuple[int, tuple[Swap, ...]]]:
        """Every hand that swaps can leave, the fewest swaps first."""
        seat, allowed = self.view.seat, self.view.table.options.joker_swap
        offers = [
            Swap(seat, card, number)
            for number, meld in enumerate(self.melds, 1)
            if allowed == "any" or (allowed == "runs" and meld.kind is Kind.RUN)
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
    ) -> Iterator[tuple[_Node, _Plan]]:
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
                    rest, room = less(hand, bits), slack + LONGEST_RUN - len(cards)
                    later = self._openings(rest, jokers - used, own - core, runs - 1, room, held)
                    for node, plan in later:
                        yield node, (_New(Kind.RUN, cards, True), *plan)

    def _best(self, node: _Node, limit: int) -> _Found | None:
        """The best plan from here, if it leaves fewer points than `limit`."""
        hand, jokers, own, sets, ends, rank, room, slack, held = node
        while rank < len(_ORDER) and not hand & _RANK_BITS[rank]:
            rank, room, slack = rank + 1, self.rooms[rank + 1], slack + room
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
        slack += sum(LONGEST_RUN - len(run.cards) for n, run, _ in self.table_runs if ends >> n & 1)
        staying = max(jokers - slack, self.keep - held)
        if staying > jokers:
            return None
        return value(JOKER) * (staying - (not held)), (_Spare(jokers - staying),)

    def _places(self, node: _Node) -> Iterator[tuple[int, _Step | None, _Node]]:
        """Everywhere that the next card can go, with the points that it then costs."""
        hand, jokers, own, sets, ends, rank, room, slack, held = node
        same_rank = hand & _RANK_BITS[rank]
        bit = same_rank & -same_rank
        card, rest = _CARD_OF[bit], less(hand, bit)
        suited = hand & _SUIT_BITS[card.suit]
        if room:
            yield 0, _Join(card), (rest, jokers, own, sets, ends, rank, room - 1, slack, held)
        if sets or self.more_melds:
            wider = room + self.longest_set - Kind.SET.shortest
            for left, used, cards in _sets(rest, card, jokers):
                if sets and used <= own:
                    node = left, jokers - used, own - used, sets - 1, ends, rank, wider, slack, held
                    yield 0, _New(Kind.SET, cards, True), node
                # The contract has first call on a set, unless that uses up its only jokers.
                if self.more_melds and (not sets or (used and own < jokers)):
                    node = left, jokers - used, own, sets, ends, rank, wider, slack, held
                    yield 0, _New(Kind.SET, cards, False), node
        for number, run, suit in self.table_runs:
            if suit is card.suit and ends >> number & 1:
                others, free = ends ^ 1 << number, slack + LONGEST_RUN - len(run.cards)
                for (bits, used, cards), step in self._growths(number, suited, jokers):
                    if bits & bit:
                        left, spare = less(hand, bits), free - len(cards)
                        yield (
                            0,
                            step,
                            (left, jokers - used, own, sets, others, rank, room, spare, held),
                        )
        if self.more_melds:
            for (bits, used, cards), _ in self._runs(suited, jokers):
                if bits & bit:
                    left, spare = less(hand, bits), slack + LONGEST_RUN - len(cards)
                    node = left, jokers - used, own, sets, ends, rank, room, spare, held
                    yield 0, _New(Kind.RUN, cards, False), node
        node = rest, jokers, own, sets, ends, rank, room, slack, min(held + 1, self.keep)
        yield value(card) if held else 0, None, node

    def _rows(self, places: Cards, suited: int, jokers: int) -> Iterator[_Row]:
        """Every way to fill the first of these places and end on a natural card."""
        rows = [_Row(0, 0, ())]
        for card in places:
            self._spend(len(rows))
            bit = suited & BIT[card]
            ended = [_Row(b | bit, j, (*cards, card)) for b, j, cards in rows] if bit else []
            yield from ended
            rows = ended + [_Row(b, j + 1, (*cards, JOKER)) for b, j, cards in rows if j < jokers]
            if not rows:
                return

    def _runs(self, suited: int, jokers: int) -> list[tuple[_Row, int]]:
        """Every new run in a suit, with the jokers that it needs at the moment it is laid."""
        if (suited, jokers) not in self.known_runs:
            size, found = Kind.RUN.shortest, []
            for first in (card for bit, card in _CARD_OF.items() if suited & bit):
                tails = self._rows(RUNS_FROM[first][1:], suited, jokers)
                for bits, used, tail in (_Row(0, 0, ()), *tails):
                    padding = max(0, size - 1 - len(tail))
                    if used + padding <= jokers:
                        self._spend(len(tail))
                        cards = (first, *tail, *[JOKER] * padding)
                        core = cards[_core(cards) :][:size].count(JOKER)
                        found.append((_Row(bits | BIT[first], used + padding, cards), core))
            self.known_runs[suited, jokers] = sorted(found, key=lambda run: _promise(run[0]))
        return self.known_runs[suited, jokers]

    def _growths(self, number: int, suited: int, jokers: int) -> list[tuple[_Row, _Grow]]:
        """Every way to lengthen a run on the table."""
        if (key := (number, suited, jokers)) not in self.known_growths:
            run, nothing, found = self.melds[number], _Row(0, 0, ()), []
            gap = RUNS_FROM[run.above][: LONGEST_RUN - len(run.cards)]
            for high in (nothing, *self._rows(gap, suited, jokers)):
                below = gap[len(high.cards) :][::-1]
                for low in (nothing, *self._rows(below, suited, jokers - high.jokers)):
                    both = _Row(
                        high.bits | low.bits, high.jokers + low.jokers, high.cards + low.cards
                    )
                    found.append((both, _Grow(number, high.cards, low.cards)))
            self.known_growths[key] = sorted(found, key=lambda growth: _promise(growth[0]))
        return self.known_growths[key]


def _promise(row: _Row) -> tuple[int, int]:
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


# From places to moves.


class _Draft:
    """A turn being written. A card for a new meld goes into the `lay` itself where it may."""

    def __init__(self, view: View, new: list[_New]) -> None:
        self.view, self.old = view, len(view.table.melds)
        self.contract = sum(meld.in_contract for meld in new)
        self.laid = [
            Meld(kind, cards[_core(cards) :][: kind.shortest] if kind is Kind.RUN else cards)
            for kind, cards, _ in new
        ]
        self.melds = [*view.table.melds, *self.laid]
        in_contract = sum(meld.cards.count(JOKER) for meld in self.laid[: self.contract])
        self.own = view.hand.count(JOKER) - in_contract
        self.adds: list[Add] = []

    def with_room(self) -> list[int]:
        """The melds that can take another card, the new ones first."""
        table, seat = self.view.table, self.view.seat
        order = [
            *range(self.old, len(self.melds)),
            *range(0 if table.is_held_back(seat) else self.old),
        ]
        return [
            n for n in order if len(self.melds[n].cards) < self.melds[n].kind.longest(table.options)
        ]

    def put(self, number: int, card: Card, low: bool = False) -> None:
        meld, new = self.melds[number], number - self.old
        low = low and card == JOKER and has_two_ends(meld)
        self.melds[number] = meld.extended(card, low) or meld
        needs_own = card == JOKER and 0 <= new < self.contract
        if new >= 0 and self.laid[new] == meld and self.own >= needs_own:
            self.laid[new] = self.melds[number]
            self.own -= needs_own
        else:
            self.adds.append(Add(self.view.seat, card, number + 1, low))

    def grow(self, number: int, high: Cards, low: Cards) -> None:
        for card in high:
            self.put(number, card)
        for card in low:
            self.put(number, card, low=True)


def _line(view: View, swaps: tuple[Swap, ...], plan: _Plan) -> tuple[Move, ...]:
    new = [step for step in plan if isinstance(step, _New)]
    new.sort(key=lambda meld: not meld.in_contract)
    draft = _Draft(view, new)
    for number, (kind, cards, _) in enumerate(new, draft.old):
        if kind is Kind.RUN:
            at = _core(cards)
            draft.grow(number, cards[at + kind.shortest :], cards[:at][::-1])
    for step in plan:
        match step:
            case _Grow(number, high, low):
                draft.grow(number, high, low)
            case _Join(card):
                sets = (n for n in draft.with_room() if draft.melds[n].kind is Kind.SET)
                draft.put(next(n for n in sets if draft.melds[n].above.rank is card.rank), card)
            case _Spare(jokers):
                for _ in range(jokers):
                    draft.put(draft.with_room()[0], JOKER)
    contract, further = (
        [Lay(view.seat, tuple(melds))] if melds else []
        for melds in (draft.laid[: draft.contract], draft.laid[draft.contract :])
    )
    moves: list[Move] = [*contract, *swaps, *further, *draft.adds]
    left = without(view.hand + (JOKER,) * len(swaps), (c for move in moves for c in move.cards))
    return (*moves, Discard(view.seat, max(left, key=value)))
