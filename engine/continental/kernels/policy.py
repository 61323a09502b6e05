"""The choices of a seat, as a trained `network` sees them: from its own cards and the table alone.

`tools.training.continental` fits the weights. Changing a trait means training them again.
"""

from itertools import accumulate
from pathlib import Path

from engine.continental.kernels.flow import NO, YES
from engine.continental.kernels.melding import ends, joker_winners, may_take_a_joker
from engine.continental.kernels.plans import further, is_set, plan
from engine.continental.kernels.position import (
    DEALT,
    GET,
    HAND,
    HANDS,
    HEAP,
    HOLDS,
    HOLDS_BACK,
    JOKER_LIMIT,
    JOKERS,
    LAID,
    MELD,
    MELD_COUNT,
    MELDS,
    MORE_MELDS,
    MOVER,
    NO_CARD,
    OFFER,
    PENALISED,
    PILE,
    PILE_SIZE,
    PLAN,
    PLAY,
    PLAYERS,
    RANK,
    RUNS,
    SETS,
    SIZE,
    SPARE,
    STAGE,
    STOCK_SIZE,
    SUIT,
    SWAP_SETS,
    TAKES,
    THREW,
    TURN,
    TURNS,
    WILD,
    Position,
    down,
    drop,
    give,
    up,
    value_of,
)
from engine.continental.players.club import MOST_EXTRA_CARDS, MOST_TAKES_RUNNING
from engine.wasm.bits import lowest_place, ones
from engine.wasm.network import Network, describe, offer

FILE = Path(__file__).with_suffix(".bin")

SITUATION = (35, 75, 20, 60, 25, 16, 24, 48, 24, 14, 10, 32, 15)
CARD = (128, 128, 96, 128, 110, 48, 48, 64, 108, 36, 48)
LEAVING = (5,)
STARTS = tuple(accumulate((*SITUATION, *CARD, *LEAVING), initial=0))
_OF_SITUATION, _OF_CARD, _OF_LEAVING = STARTS[:13], STARTS[13:24], STARTS[24:25]
TRAITS = STARTS[-1]
_LATE = 3
"""Of `_danger`: an opponent is down with two cards or fewer."""


def _mode(p: Position) -> int:
    """0 to 4: a discard or a take, each before and after laying down, and a claim."""
    if p[STAGE] == OFFER:
        return 4
    return 2 * (p[STAGE] == GET) + (p[LAID] >> p[MOVER] & 1)


def _danger(p: Position) -> int:
    """0 while no opponent is down, and up to 4 when one of them holds a single card."""
    danger = 0
    for seat in range(p[PLAYERS]):
        if seat != p[MOVER] and p[LAID] >> seat & 1:
            size = p[HANDS + HAND * seat + SIZE]
            danger = max(danger, 5 - size if size < 4 else 1)
    return danger


def _pairs(p: Position, hand: int) -> int:
    one = two = 0
    for suit in range(0, 64, 16):
        two |= (one | p[hand + 1] >> suit) & p[hand] >> suit & SUIT
        one |= p[hand] >> suit & SUIT
    return ones(two)


def _describe(p: Position, net: Network, short: int, danger: int) -> None:
    seat, players, mode, spare = p[MOVER], p[PLAYERS], _mode(p), p[SPARE]
    hand, picked, largest = HANDS + HAND * seat, 0, 0
    for other in range(players):
        if other != seat:
            picked = max(picked, p[HOLDS + HAND * other + SIZE])
            largest = max(largest, p[HANDS + HAND * other + SIZE] - p[DEALT])
    extra = p[hand + SIZE] if p[LAID] >> seat & 1 else max(p[hand + SIZE] - p[DEALT], 0)
    rules = 8 * p[HOLDS_BACK] + 4 * p[MORE_MELDS] + 2 * p[SWAP_SETS] + (p[JOKER_LIMIT] > 0)
    next_to_play = (seat - p[TURN] + players) % players
    traits = (
        5 * (p[DEALT] - 7) + mode,
        (5 * min(max(short, 0), 4) + danger) * 3 + min(p[hand + JOKERS], 2),
        5 * min(players - 2, 3) + mode,
        5 * min(extra, 11) + mode,
        5 * danger + mode,
        rules,
        4 * min(p[TURNS] // players >> 1, 5) + min(picked, 3),
        8 * min(_pairs(p, SPARE), 5) + min(ones(spare & (up(spare) | up(up(spare)))), 7),
        4 * min(largest >> 1, 5) + min(p[STOCK_SIZE] >> 3, 3),
        2 * min(p[MELD_COUNT] >> 1, 6) + (p[HOLDS_BACK] & p[PENALISED] >> seat),
        2 * min(next_to_play, 4) + (next_to_play == players - 1),
        4 * min(max(short, 0), 7) + p[RUNS],
        min(p[SPARE + SIZE], 14),
    )
    describe(net, _OF_SITUATION, traits)


def _around(cards: int, card: int) -> int:
    """Which of the three ranks below the card and the three above are there, in its suit."""
    suit = cards >> (card & 48) & SUIT
    near = (suit >> 10 | suit << 3 | suit << 16) >> (card & 15)
    return near & 7 | near >> 1 & 56


def _of_rank(p: Position, hand: int, card: int) -> int:
    rank = RANK << (card & 15)
    return ones(p[hand] & rank) + ones(p[hand + 1] & rank)


def _role(p: Position, hand: int, card: int) -> int:
    """Its part in the plan: 0 for none, 1 to 3 in a set and 4 to 7 in a run, by the cards held."""
    for meld in range(PLAN, PLAN + p[SETS] + p[RUNS]):
        if p[meld] >> card & 1:
            if is_set(p[meld]):
                return min(_of_rank(p, hand, card), 3)
            return 3 + ones(p[meld] & p[hand])
    return 0


def _seen(p: Position) -> tuple[int, int, int, int]:
    """The cards that are out of reach once and twice, and those that opponents hold and threw."""
    once, twice, held, threw = p[HEAP], p[HEAP + 1], 0, 0
    for seat in range(p[PLAYERS]):
        if seat != p[MOVER]:
            holds = p[HOLDS + HAND * seat]
            once, twice, held, threw = (
                once | holds,
                twice | once & holds,
                held | holds,
                threw | p[THREW + seat],
            )
    return once, twice, held, threw


def _places(p: Position, hand: int, laid: bool) -> tuple[int, int, int, int]:
    """The cards that win a joker, go on the table, are one step from that, or would go on the
    seat's own melds."""
    winners = fits = beyond = own = 0
    for meld in range(MELDS, MELDS + MELD * p[MELD_COUNT], MELD):
        open_ends = ends(p, meld)
        winners, fits = winners | joker_winners(p, meld), fits | open_ends
        beyond |= 0 if is_set(p[meld]) else (up(open_ends) | down(open_ends)) & ~p[meld]
    for meld in range(PLAN, PLAN if laid else PLAN + p[SETS] + p[RUNS]):
        own |= p[meld] if is_set(p[meld]) else (up(p[meld]) | down(p[meld])) & ~p[meld]
    return winners, fits, beyond, own


def _offer_cards(p: Position, net: Network, cards: int, gain: int, danger: int) -> None:
    """Each is in the hand. `gain` is 0 for a discard, and else 1 and what the card brings."""
    seat, is_taken = p[MOVER], int(gain > 0)
    hand, laid = HANDS + HAND * seat, p[LAID] >> seat & 1
    once, twice, held, threw = _seen(p)
    winners, fits, beyond, own = _places(p, hand, laid != 0)
    following = (seat + 1) % p[PLAYERS]
    nexts, runs = p[HOLDS + HAND * following], int(p[RUNS] > 0 and not laid)
    threat = 4 - min(p[HANDS + HAND * following + SIZE], 3) if p[LAID] >> following & 1 else 0
    while cards:
        card = lowest_place(cards)
        cards &= cards - 1
        rank, twin, is_spare = RANK << (card & 15), p[hand + 1] >> card & 1, p[SPARE] >> card & 1
        near, alike = _around(p[hand], card), min(_of_rank(p, hand, card) - 1, 3)
        loose = min(_of_rank(p, SPARE, card) - is_spare, 3)
        role = 0 if laid else _role(p, hand, card)
        place = 3 if winners >> card & 1 else 2 if fits >> card & 1 else beyond >> card & 1
        gaps = ~near & (near << 1 | near >> 1 | 12) & 30
        dead = ones(gaps & _around(once, card)) + 2 * ones(gaps & _around(twice, card))
        value = min(value_of(p, card), 11) - 2
        traits = (
            2 * near + runs,
            2 * _around(p[SPARE], card) + runs,
            ((4 * alike + loose) * 2 + twin) * 3 + (2 if laid else min(p[SETS], 1)),
            ((2 * role + is_spare) * 2 + (own >> card & 1)) * 4 + gain,
            (5 * value + danger) * 2 + laid,
            (4 * min(ones(once & rank) + ones(twice & rank), 5) + alike) * 2 + is_taken,
            (4 * min(dead, 5) + min(ones(near & 30), 3)) * 2 + is_taken,
            ((4 * place + threat) * 2 + laid) * 2 + is_taken,
            (
                (3 * _wanted(nexts & rank) + _wanted(_around(nexts, card) & 30)) * 3
                + _wanted(_around(p[THREW + following], card) & 30)
            )
            * 4
            + 2 * (p[THREW + following] & rank != 0)
            + is_taken,
            (
                (3 * _wanted(held & rank) + _wanted(_around(held, card) & 30)) * 2
                + (threw & rank != 0)
            )
            * 2
            + is_taken,
            (2 * role + twin) * 3 + (once >> card & 1) + (twice >> card & 1),
        )
        offer(net, YES if gain else card, _OF_CARD, traits)


def _wanted(mates: int) -> int:
    return min(ones(mates), 2)


def _planned(p: Position, hand: int) -> int:
    """How short of the contract the hand is. Once it is down, all its cards are spare."""
    if not p[LAID] >> p[MOVER] & 1:
        return plan(p, hand, NO_CARD)
    for cell in range(HAND):
        p[SPARE + cell] = p[hand + cell]
    return 0


def list_moves(p: Position, net: Network) -> bool:
    """The discards, or the answers to one on offer. Returns whether there is a choice."""
    return _list_discards(p, net) if p[STAGE] == PLAY else _list_answers(p, net)


def sure_move(p: Position) -> int:
    """Where there is no choice. A joker is thrown last, and seldom enough that no network could
    learn when to pick one up."""
    if p[STAGE] != PLAY:
        return NO if _must_leave(p) or is_joker_a_burden(p) else YES
    cards = p[HANDS + HAND * p[MOVER]]
    return lowest_place(cards) if cards else WILD


def _list_answers(p: Position, net: Network) -> bool:
    hand, card = HANDS + HAND * p[MOVER], p[PILE + p[PILE_SIZE] - 1]
    if card == WILD or _must_leave(p):
        return False
    short, danger = _planned(p, hand), _danger(p)
    _describe(p, net, short, danger)
    offer(net, NO, _OF_LEAVING, (_mode(p),))
    give(p, hand, card)
    drop(p, HEAP, card)
    if p[LAID] >> p[MOVER] & 1:
        gain = 2 if further(p, hand, NO_CARD) else 0
        _planned(p, hand)
    else:
        left = _planned(p, hand)
        gain = 0 if left >= short else 2 if left == 0 else 1
    _offer_cards(p, net, 1 << card, 1 + gain, danger)
    give(p, HEAP, card)
    drop(p, hand, card)
    return True


def is_joker_a_burden(p: Position) -> bool:
    """Whether the one on offer would only be left in the hand."""
    seat = p[MOVER]
    hand, waits = HANDS + HAND * seat, p[STAGE] == OFFER or p[HOLDS_BACK] & p[PENALISED] >> seat
    is_late = _danger(p) >= _LATE
    if not p[LAID] >> seat & 1:
        return is_late and (waits != 0 or plan(p, hand, WILD) > 0)
    has_room = further(p, hand, WILD) != 0
    for meld in range(MELDS, MELDS + MELD * p[MELD_COUNT], MELD):
        has_room = has_room or (ends(p, meld) != 0 and may_take_a_joker(p, meld))
    return not has_room or (is_late and waits != 0)


def _must_leave(p: Position) -> bool:
    """No round goes on for ever. Nobody claims once down, with a great many cards, or a card that
    goes with nothing."""
    hand, card = HANDS + HAND * p[MOVER], p[PILE + p[PILE_SIZE] - 1]
    if p[STAGE] == GET:
        return p[TAKES] >= MOST_TAKES_RUNNING
    if p[LAID] >> p[MOVER] & 1 or p[hand + SIZE] + 2 - p[DEALT] > MOST_EXTRA_CARDS:
        return True
    if card == WILD or p[MELD_COUNT]:
        return False
    return not (p[SETS] and _of_rank(p, hand, card)) and not (p[RUNS] and _around(p[hand], card))


def _loose(p: Position, hand: int) -> int:
    """The cards that no finished meld of the plan needs."""
    cards = p[SPARE]
    for meld in range(PLAN, PLAN if p[LAID] >> p[MOVER] & 1 else PLAN + p[SETS] + p[RUNS]):
        held = p[meld] & p[hand]
        if is_set(p[meld]):
            cards |= held * (_of_rank(p, hand, lowest_place(p[meld])) != 3)
        elif held != p[meld] or (up(held) | down(held)) & p[SPARE] & ~held:
            cards |= held
    return cards


def _list_discards(p: Position, net: Network) -> bool:
    hand = HANDS + HAND * p[MOVER]
    if ones(p[hand]) < 2:
        return False
    short, danger = _planned(p, hand), _danger(p)
    _describe(p, net, short, danger)
    _offer_cards(p, net, _loose(p, hand) or p[hand], 0, danger)
    return True
