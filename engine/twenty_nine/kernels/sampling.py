"""Deals that agree with all that one seat has seen, the likelier ones more often.

What the rules prove is never broken. What the bids and the play merely suggest is a weight, which
is never zero, because people do not play like `club`.
"""

from dataclasses import dataclass, field

from engine.twenty_nine.kernels import club, policy
from engine.twenty_nine.kernels.bitboard import (
    ASK,
    NO_TRUMP,
    NOBODY,
    REVERSE,
    Model,
    begin_play,
    by_seat,
    is_redealt,
    outranking,
    play,
    set_trump,
)
from engine.twenty_nine.kernels.masks import ALL, SUIT_MASKS, count, lowest, worth
from engine.wasm import network
from engine.wasm.dice import SIDES, face, rolled
from engine.wasm.network import Network

LONGEST_PLAY = 33
_TRUMPS = (*SUIT_MASKS, NO_TRUMP, *(suit | REVERSE for suit in SUIT_MASKS))

# Each deal is picked by its play from a few, each of them picked by its calls from a few more.
_BY_PLAY = 6
_BY_CALLS = 8
_ODD_CALL = 0.03
_ODD_TRUMP = 0.04
_ODD_CARD = 0.45
_ODD_POINTS = 0.2
_AS_TRAINED, _AS_CLUB, _AT_RANDOM = 0.7, 0.25, 0.05
_SHARPNESS = 0.4
"""Of the policy's scores, as odds of a card. It was fitted to the cards that `strong` plays."""
_STRONG_HAND = 20
"""Hands worth more are so rare that a higher bid would look like a random one."""


@dataclass(slots=True, kw_only=True)
class Evidence:
    dice: int
    seat: int
    known: list[int] = field(default_factory=by_seat)
    """The cards that each seat is known to have been dealt."""
    lacks: list[int] = field(default_factory=by_seat)
    bid: list[int] = field(default_factory=by_seat)
    """Each seat's highest bid, or 0."""
    refused: list[int] = field(default_factory=by_seat)
    """The bid that a seat passed up against an opponent, or 0."""
    doubled: list[int] = field(default_factory=by_seat)
    """1 for a seat that doubled, -1 for one that chose not to."""
    trump_chosen: bool
    by_seventh: bool
    seventh: int
    trump: int
    in_play: bool
    pair_known: bool
    pair: int
    plays: list[int] = field(default_factory=lambda: [0] * LONGEST_PLAY)
    played: int


def _roll(seen: Evidence) -> float:
    seen.dice = rolled(seen.dice)
    return face(seen.dice) / SIDES


def _any_of(seen: Evidence, cards: int) -> int:
    for _ in range(int(_roll(seen) * count(cards))):
        cards &= cards - 1
    return lowest(cards)


def _exp(power: float) -> float:
    """To five figures or so. WebAssembly has none of its own."""
    small = power / 1024
    value = 1 + small * (1 + small / 2)
    for _ in range(10):
        value *= value
    return value


def willing(margin: int) -> float:
    """The chance of a call that a hand is worth by this many tenths of a point."""
    return _ODD_CALL + (1 - 2 * _ODD_CALL) / (1 + _exp(-margin / 5))


def _share_out(seen: Evidence, t: Model) -> float:
    """Deal the unseen cards. The weight makes every possible deal equally likely."""
    unseen = ALL
    for seat in range(4):
        t.hands[seat] = seen.known[seat]
        unseen &= ~seen.known[seat]
    t.face_down = seen.seventh
    if seen.by_seventh and not seen.seventh:
        t.face_down = _any_of(seen, unseen)
        t.hands[t.bidder] |= t.face_down
        unseen ^= t.face_down
    rooms = once = twice = 0
    for seat in range(4):
        room = 8 - count(t.hands[seat])
        rooms |= room << 8 * seat
        barred = seen.lacks[seat] if room else 0
        once, twice = once | barred, twice | once & barred
    weight = 1.0
    # The cards with fewest homes go first, so that few attempts come to a dead end.
    for group in (unseen & twice, unseen & once & ~twice, unseen & ~once):
        while group:
            card = lowest(group)
            group ^= card
            open_rooms = rooms
            if card & once:
                for seat in range(4):
                    if card & seen.lacks[seat]:
                        open_rooms &= ~SUIT_MASKS[seat]
            places = open_rooms * 0x01010101 >> 24 & 0xFF
            if not places:
                return 0.0
            weight *= places / (rooms * 0x01010101 >> 24 & 0xFF)
            place, seat = int(_roll(seen) * places), 0
            while place >= open_rooms >> 8 * seat & 0xFF:
                place -= open_rooms >> 8 * seat & 0xFF
                seat += 1
            t.hands[seat] |= card
            rooms -= 1 << 8 * seat
    return weight


def _call_weight(seen: Evidence, t: Model, seat: int) -> float:
    """Pick the seat's first four cards, and say how well they fit its calls."""
    later = t.hands[seat] & ~(seen.known[seat] if seat == seen.seat else 0)
    if seat == seen.seat and count(later) == 4:
        t.first_fours[seat], t.sevenths[seat] = seen.known[seat], _any_of(seen, later)
        return 1.0
    t.sevenths[seat] = t.face_down & t.hands[seat] or _any_of(seen, t.hands[seat])
    four = t.hands[seat] ^ t.sevenths[seat]
    for _ in range(3):
        four ^= _any_of(seen, four)
    t.first_fours[seat] = four
    if seat == seen.seat:
        return 1.0
    weight, value = 1.0, club.hand_value(four, t.trump_ways)
    if seen.bid[seat]:
        weight *= willing(value - 10 * min(seen.bid[seat], _STRONG_HAND))
    if seen.refused[seat]:
        weight *= willing(10 * seen.refused[seat] - value)
    if seen.doubled[seat]:
        weight *= willing(seen.doubled[seat] * club.doubling_margin(four, t.bid))
    return weight


def _trump_liking(t: Model, trump: int) -> float:
    four = t.first_fours[t.bidder]
    short = club.hand_value(four, t.trump_ways) - club.promise(four, trump)
    return _ODD_TRUMP / 4 + _exp(-short / 4)


def _trump_weight(seen: Evidence, t: Model) -> float:
    """Pick the trump if it is unknown, and say how well it fits the bidder's first four."""
    if seen.by_seventh:
        t.sevenths[t.bidder] = t.face_down
        set_trump(t, 0)
        return 1.0 if seen.seat == t.bidder else _trump_liking(t, 0)
    if seen.trump:
        set_trump(t, seen.trump)
        return 1.0 if seen.seat == t.bidder else _trump_liking(t, seen.trump)
    total = 0.0
    for choice in _TRUMPS:
        if not choice & ~ALL & ~t.trump_ways:
            liking = _trump_liking(t, choice)
            total += liking
            if _roll(seen) * total <= liking:
                set_trump(t, choice)
    return total


def _deal(seen: Evidence, t: Model) -> float:
    weight = _share_out(seen, t)
    if not weight:
        return 0.0
    for seat in range(4):
        weight *= _call_weight(seen, t, seat)
    if t.single != NOBODY:
        hand = t.hands[t.single]
        return weight * _exp(-club.single_risk(hand)) if outranking(hand) else 0.0
    if seen.trump_chosen:
        weight *= _trump_weight(seen, t)
    return 0.0 if seen.in_play and is_redealt(t) else weight


def _fit_for_club(t: Model, card: int) -> float:
    expected = club.card(t)
    if expected == card:
        return 1.0
    alike = ASK not in (card, expected) and worth(card) == worth(expected)
    return _ODD_CARD if alike or (not t.trick and worth(expected) < 3) else _ODD_POINTS


def _fit_for_anyone(t: Model, net: Network, card: int) -> float:
    """The chance of this card from a player who may be good, orthodox or careless."""
    if not policy.list_cards(t, net):
        return _fit_for_club(t, card)
    network.best(net)
    own = total = 0.0
    for option in range(net[network.OPTIONS]):
        row = network.row_of(option)
        odds = _exp(_SHARPNESS / network.ONE * net[row + network.SCORE])
        own, total = odds if net[row + network.MOVE] == card else own, total + odds
    orthodox = _AS_CLUB * (club.card(t) == card)
    return _AS_TRAINED * own / total + orthodox + _AT_RANDOM / net[network.OPTIONS]


def _replay(seen: Evidence, t: Model, net: Network) -> float:
    """Play the deal up to now, and say how well it fits the cards that the others chose."""
    weight = 1.0
    begin_play(t)
    for place in range(seen.played):
        card = seen.plays[place]
        if t.seat != seen.seat:
            weight *= _fit_for_anyone(t, net, card) if len(net) else _fit_for_club(t, card)
        play(t, card)
    return 0.0 if seen.pair_known and t.pair != seen.pair else weight


def sample(
    seen: Evidence, start: Model, net: Network, deals: list[Model], spare: list[Model]
) -> None:
    """Fill `deals`, each independently of the rest. `spare` is working space for two.

    With an empty `net` the others are taken to play as `club`, which is quicker to work out.
    """
    for number in range(len(deals)):
        total, tries = 0.0, 0
        while tries < (_BY_PLAY if seen.played else 2) or not total:
            tries += 1
            weight = 0.0
            spare[0] = start
            for _ in range(_BY_CALLS):
                fit = _deal(seen, spare[0])
                weight += fit
                if fit and _roll(seen) * weight <= fit:
                    spare[1] = spare[0]
            if weight and seen.in_play:
                weight *= _replay(seen, spare[1], net)
            total += weight
            if weight and _roll(seen) * total <= weight:
                deals[number] = spare[1]
