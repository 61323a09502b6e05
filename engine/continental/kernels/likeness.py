"""A quick likeness of `club`, which chooses from its own cards and the table alone."""

from engine.continental.kernels.flow import NO, YES
from engine.continental.kernels.melding import playable
from engine.continental.kernels.plans import further, plan
from engine.continental.kernels.policy import is_joker_a_burden
from engine.continental.kernels.position import (
    DEALT,
    HAND,
    HANDS,
    HOLDS,
    LAID,
    MELD_COUNT,
    MORE_MELDS,
    MOVER,
    NO_CARD,
    OFFER,
    PILE,
    PILE_SIZE,
    PLAY,
    PLAYERS,
    RANK,
    RUNS,
    SETS,
    SIZE,
    SPARE,
    STAGE,
    SUIT,
    TAKES,
    TURN,
    WILD,
    Position,
    down,
    up,
    value_of,
)
from engine.continental.players.club import (
    EXTRA_CARDS_ON_HOPE,
    FEW_CARDS,
    MOST_EXTRA_CARDS,
    MOST_TAKES_RUNNING,
    PROMISING,
)
from engine.wasm.bits import lowest_place, ones

_NEVER = 1000


def choice(p: Position) -> int:
    """The mover's answer, or its discard once `put_down` has left the spare cards in place."""
    seat = p[MOVER]
    if p[STAGE] != PLAY:
        return YES if _wants(p, seat) else NO
    hand, laid = HANDS + HAND * seat, p[LAID] >> seat & 1 != 0
    return _least_worth_keeping(p, hand, p[hand] if laid else p[SPARE] or p[hand], laid)


def _collected(p: Position) -> int:
    """The cards that go well with what the opponents have picked up."""
    held = 0
    for seat in range(p[PLAYERS]):
        held |= 0 if seat == p[MOVER] else p[HOLDS + HAND * seat]
    ranks = (held | held >> 16 | held >> 32 | held >> 48) & SUIT
    beside = up(held) | down(held)
    return (RANK * ranks if p[SETS] else 0) | (
        beside | up(up(held)) | down(down(held)) if p[RUNS] else 0
    )


def _bonds(p: Position, hand: int, card: int, twin: int, laid: bool) -> int:
    """How well a card goes with the rest of the hand, which may hold its twin."""
    held, bonds = p[hand] & ~(1 << card), 0
    if p[MORE_MELDS if laid else RUNS] and not twin:
        above = below = 1 << card
        for strength in (3, 3, 1):
            above, below = up(above), down(below)
            bonds += strength * ((held & above != 0) + (held & below != 0))
    if p[MORE_MELDS if laid else SETS]:
        bonds += 2 * (ones(held & RANK << (card & 15)) + twin)
    return bonds


def _wants(p: Position, seat: int) -> bool:
    hand, card = HANDS + HAND * seat, p[PILE + p[PILE_SIZE] - 1]
    laid, claiming = p[LAID] >> seat & 1 != 0, p[STAGE] == OFFER
    extra = p[hand + SIZE] + 2 - p[DEALT]
    if (laid or extra > MOST_EXTRA_CARDS) if claiming else p[TAKES] >= MOST_TAKES_RUNNING:
        return False
    if card == WILD:
        return not is_joker_a_burden(p)
    if laid:
        return playable(p) >> card & 1 != 0 or further(p, hand, card) != 0
    short = plan(p, hand, NO_CARD)
    if short <= 0:
        return not claiming and playable(p) >> card & 1 != 0
    if plan(p, hand, card) < short:
        return True
    if not claiming or p[LAID] or extra > EXTRA_CARDS_ON_HOPE:
        return False
    threw_it = (seat + 1) % p[PLAYERS] == p[TURN]
    return not threw_it and _bonds(p, hand, card, p[hand] >> card & 1, laid) >= PROMISING


def _least_worth_keeping(p: Position, hand: int, cards: int, laid: bool) -> int:
    fitting, weight = playable(p), 4 if p[MELD_COUNT] else 1
    chosen, least, wanted = WILD, _NEVER, _collected(p)
    while cards:
        card = lowest_place(cards)
        cards &= cards - 1
        bonds = _bonds(p, hand, card, p[hand + 1] >> card & 1, laid)
        each = (6 if p[hand + SIZE] > FEW_CARDS else 0) if laid else 12
        worth = (
            each * bonds
            + 120 * (fitting >> card & 1)
            + 16 * (wanted >> card & 1)
            - weight * value_of(p, card)
        )
        if worth < least:
            chosen, least = card, worth
    return chosen
