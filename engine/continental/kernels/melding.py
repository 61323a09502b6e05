"""Putting cards on the table."""

from engine.continental.kernels.plans import fill, further, is_set
from engine.continental.kernels.position import (
    ANY,
    HALF,
    JOKER_LIMIT,
    JOKERS,
    LENGTH,
    LONGEST_SET,
    MELD,
    MELD_COUNT,
    MELDS,
    NO_CARD,
    STAND_INS,
    SWAP_RUNS,
    SWAP_SETS,
    WILD,
    Position,
    down,
    give,
    remove,
    spend_jokers,
    up,
)
from engine.wasm.bits import ones


def ends(p: Position, meld: int) -> int:
    span = p[meld]
    if is_set(span):
        return span if p[meld + LENGTH] < p[LONGEST_SET] else 0
    return (up(span) | down(span)) & ~span


def joker_winners(p: Position, meld: int) -> int:
    if is_set(p[meld]):
        return p[meld] if p[SWAP_SETS] and p[meld + STAND_INS] else 0
    return p[meld + STAND_INS] if p[SWAP_RUNS] else 0


def playable(p: Position) -> int:
    cards = 0
    for meld in range(MELDS, MELDS + MELD * p[MELD_COUNT], MELD):
        cards |= ends(p, meld) | joker_winners(p, meld)
    return cards


def lay(p: Position, hand: int, span: int) -> None:
    meld, lacking = MELDS + MELD * p[MELD_COUNT], span & ~p[hand]
    gaps = fill(p, hand, span)
    spend_jokers(p, hand, gaps)
    p[meld] = span
    p[meld + LENGTH] = 3 if is_set(span) else 4
    p[meld + STAND_INS] = gaps if is_set(span) else lacking
    p[MELD_COUNT] += 1


def may_take_a_joker(p: Position, meld: int) -> bool:
    jokers = p[meld + STAND_INS] if is_set(p[meld]) else ones(p[meld + STAND_INS])
    if p[JOKER_LIMIT] == HALF:
        return 2 * jokers < p[meld + LENGTH]
    return p[JOKER_LIMIT] == ANY or not jokers


def _add_joker(p: Position, hand: int) -> bool:
    """Where it opens the way for a card in the hand, or else wherever there is room."""
    chosen = place = 0
    for meld in range(MELDS, MELDS + MELD * p[MELD_COUNT], MELD):
        room = ends(p, meld) if may_take_a_joker(p, meld) else 0
        bridges = 0 if is_set(p[meld]) else room & (up(p[hand]) | down(p[hand]))
        if bridges or (room and not chosen):
            chosen, place = meld, bridges if bridges else room
    if not chosen:
        return False
    spend_jokers(p, hand, 1)
    p[chosen + LENGTH] += 1
    p[chosen + STAND_INS] += 1 if is_set(p[chosen]) else place & -place
    p[chosen] |= place & -place
    return True


def shed(p: Position, hand: int) -> bool:
    """One swap, add or further meld, if there is any."""
    last = MELDS + MELD * p[MELD_COUNT]
    for meld in range(MELDS, last, MELD):
        cards = joker_winners(p, meld) & p[hand]
        if cards:
            remove(p, hand, cards & -cards)
            give(p, hand, WILD)
            p[meld + STAND_INS] -= 1 if is_set(p[meld]) else cards & -cards
            return True
    for meld in range(MELDS, last, MELD):
        cards = ends(p, meld) & p[hand]
        if cards:
            remove(p, hand, cards & -cards)
            p[meld] |= cards & -cards
            p[meld + LENGTH] += 1
            return True
    span = further(p, hand, NO_CARD)
    if span:
        lay(p, hand, span)
        return True
    return p[hand + JOKERS] > 0 and _add_joker(p, hand)
