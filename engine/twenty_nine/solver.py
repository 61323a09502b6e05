"""Exact answers about a hand in play, with all four hands open."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass

from engine.cards import SUITS, Card, Cards, of_suit
from engine.facts import Fact, Facts, fact
from engine.game import Game
from engine.moves import Move
from engine.solving import Unsolvable
from engine.twenty_nine.goals import points_to_make
from engine.twenty_nine.kernels.masks import suit_of
from engine.twenty_nine.kernels.search import bounds
from engine.twenty_nine.kernels.search.memory import JUST_ASKED, PAIR_WAITS, SHOWN, cells_for
from engine.twenty_nine.kernels.search.merits import merits
from engine.twenty_nine.moves import Play
from engine.twenty_nine.pack import PACK, outranks, strength, strongest_first
from engine.twenty_nine.pairs import dealt_pair, pair_cards, pair_holder
from engine.twenty_nine.state import Stage, State
from engine.twenty_nine.teams import PLAYERS, opponents_of, side, team_of, who
from engine.twenty_nine.tricks import best_play
from engine.wasm.calls import Scratch, call, packed, whole

# For each trump, every card's bit in the search. The trump comes first.
_BITS = {
    trump: {
        card: 1 << 8 * ((SUITS.index(card.suit) - place) % len(SUITS)) + strength(card) - 1
        for card in PACK
    }
    for place, trump in enumerate(SUITS)
}


@dataclass(frozen=True, slots=True)
class Solution:
    seat: int
    taken: int
    """The points that the mover's team has already."""
    values: dict[Move, int]

    def as_json(self) -> dict[str, object]:
        return {"values": {str(move): value for move, value in self.values.items()}}

    def facts(self) -> Facts:
        """The moves, best first, with those of one value on one line."""
        best, *worse = sorted(set(self.values.values()), reverse=True)
        lines = [fact("solve-t-heading", seat=who(self.seat), team=side(self.seat), now=self.taken)]
        lines.append(fact("solve-t-best", moves=self._worth(best), points=best))
        for value in worse:
            moves = self._worth(value)
            lines.append(fact("solve-t-worse", moves=moves, points=value, cost=best - value))
        if not worse and len(self.values) > 1:
            lines.append(fact("solve-t-all-equal"))
        return tuple(lines)

    def _worth(self, points: int) -> tuple[Card | Fact, ...]:
        moves = (move for move, value in self.values.items() if value == points)
        return tuple(move.card if isinstance(move, Play) else fact("solve-t-ask") for move in moves)


def solution(game: Game) -> Solution:
    found, table = values(game), game.state.table
    return Solution(table.to_move, table.points[team_of(table.to_move) - 1], found)


def values(game: Game) -> dict[Move, int]:
    """The card points that the mover's team ends the hand with, after each legal move."""
    state = _in_play(game)
    if state.table.single:
        raise Unsolvable(fact("solve-t-single"))
    team = team_of(state.table.to_move)
    now, moves = _encoded(state, team), game.legal_moves()
    cards, found = array("q", [_mask(state, move.cards) for move in moves]), whole(len(moves))
    call(bounds.values, packed(now), merits(), _memory(now), cards, found)
    taken = state.table.points[team - 1]
    return {move: taken + value for move, value in zip(moves, found, strict=True)}


def card_values(game: Game) -> tuple[Fact, dict[Card, int]]:
    found = values(game)
    asking = tuple(value for move, value in found.items() if not move.cards)
    meaning = fact("solve-t-on-cards", team=side(game.to_move or 0), asking=asking)
    return meaning, {move.card: value for move, value in found.items() if isinstance(move, Play)}


def can_force(game: Game) -> bool:
    """Whether the declarer's side can have the hand scored as made, against any defence.

    A hand that ends void, because its trump was never shown, is not made.
    """
    state = _in_play(game)
    table = state.table
    if table.single:
        return _single_holds(state)
    team = team_of(table.bidder)
    counted = table.pair or dealt_pair(state)
    needed = points_to_make(table, counted)
    waiting = 0 if counted else pair_holder(state.hands, state.trump)
    gain = needed - points_to_make(table, waiting) if waiting else 0
    must_show = table.options.unshown_trump == "void"
    return can_take(state, team, needed - table.points[team - 1], must_show, gain)


def can_take(state: State, team: int, more: int, must_show: bool, pair_gain: int = 0) -> bool:
    """Whether a team can be sure of so many more points, and of the trump's showing if it must."""
    now = _encoded(state, team, pair_gain, must_show)
    return bool(call(bounds.reaches, packed(now), merits(), _memory(now), more))


def _in_play(game: Game) -> State:
    state: State = game.state
    if state.table.stage is Stage.OVER:
        raise Unsolvable(fact("solve-t-over"))
    if state.table.stage is not Stage.PLAY:
        raise Unsolvable(fact("solve-t-not-yet"))
    return state


def _memory(now: bounds.Position) -> Scratch:
    return Scratch(cells_for(sum(now.hands).bit_count()))


def _mask(state: State, cards: Iterable[Card]) -> int:
    return sum(map(_BITS[state.trump or SUITS[0]].__getitem__, cards))


def _encoded(
    state: State, team: int, pair_gain: int = 0, void_unless_shown: bool = False
) -> bounds.Position:
    """The deal and the position, with the table turned so that `team` has seats 0 and 2."""
    table = state.table
    hands = [_mask(state, hand) for hand in state.hands]
    left = sum(hands)
    for play in table.trick:
        hands[play.seat - 1] |= _mask(state, play.cards)
    flags = SHOWN if table.trump_is_shown else 0
    flags |= JUST_ASKED if table.just_asked else 0
    flags |= PAIR_WAITS if pair_gain else 0
    return bounds.Position(
        hands=hands[team - 1 :] + hands[: team - 1],
        seventh=_mask(state, [state.face_down]) if state.face_down else 0,
        pair=_mask(state, pair_cards(state.trump)) if state.trump and pair_gain else 0,
        pair_gain=pair_gain,
        last_point=table.options.last_trick_point,
        void_unless_shown=void_unless_shown,
        no_trump=not state.trump,
        reverse=state.reverse,
        left=left,
        trick=sum(hands) - left,
        led=suit_of(_mask(state, table.trick[0].cards)) if table.trick else 0,
        seat=(table.to_move - team) % PLAYERS,
        flags=flags,
    )


def _single_holds(state: State) -> bool:
    """No search is needed: opponents play after the caller, so they can always keep a guard."""
    table = state.table
    if table.trick and best_play(table.trick, None).seat != table.single:
        return False
    for seat in opponents_of(table.single):
        hand = state.hands[seat - 1]
        yet_to_play = all(play.seat != seat for play in table.trick)
        if yet_to_play and (follows := strongest_first(of_suit(hand, table.led))):
            if outranks(follows[0], table.trick[0].card):
                return False
            hand = tuple(card for card in hand if card != follows[-1])
        callers = state.hands[table.single - 1]
        if any(_guards(of_suit(hand, suit), of_suit(callers, suit)) for suit in SUITS):
            return False
    return True


def _guards(held: Cards, callers: Cards) -> bool:
    """Whether the best card held in a suit outlasts the caller's higher ones, and beats another."""
    higher = sum(all(outranks(card, other) for other in held) for card in callers)
    return higher < min(len(held), len(callers))
