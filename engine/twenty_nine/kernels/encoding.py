"""From the engine's views, states and moves to the bits of the `bitboard`, and back."""

from collections.abc import Iterable
from dataclasses import replace

from engine.cards import SUITS, Card, Cards, Suit
from engine.moves import Move
from engine.twenty_nine.auction import lowest_bid, next_speaker
from engine.twenty_nine.kernels import bitboard
from engine.twenty_nine.kernels.bitboard import ASK, NO_TRUMP, REVERSE, Model
from engine.twenty_nine.kernels.masks import PAIRS, SUIT_MASKS
from engine.twenty_nine.kernels.sampling import LONGEST_PLAY, Evidence
from engine.twenty_nine.moves import Ask, Play, Trump
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import FIRST_DEAL, PACK, SEVENTH, strength, strongest_first
from engine.twenty_nine.proving.hidden_cards import plays_so_far
from engine.twenty_nine.scoring import stake
from engine.twenty_nine.state import Stage, State, Table
from engine.twenty_nine.teams import SEATS, opponents_of, partner_of
from engine.twenty_nine.view import View

_BITS = {card: 1 << 8 * SUITS.index(card.suit) + strength(card) - 1 for card in PACK}
_SUITS: dict[Suit | None, int] = {
    None: 0,
    Suit.NONE: NO_TRUMP,
    **dict(zip(SUITS, SUIT_MASKS, strict=True)),
}


def mask(cards: Iterable[Card | None]) -> int:
    return sum(_BITS[card] for card in cards if card)


def cards_in(bits: int) -> Cards:
    return strongest_first(card for card, bit in _BITS.items() if bit & bits)


def suit_mask(suit: Suit | None) -> int:
    return _SUITS[suit]


def trump_number(suit: Suit | None, reverse: bool) -> int:
    return _SUITS[suit] | REVERSE * reverse


def trump_of(seat: int, number: int) -> Trump:
    suit = next(suit for suit, whole in _SUITS.items() if whole == number & ~REVERSE)
    return Trump(seat, suit, reverse=bool(number & REVERSE))


def trump_ways(options: Options) -> int:
    return NO_TRUMP * options.no_trump | REVERSE * options.reverse


def play_of(seat: int, card: int) -> Move:
    return Ask(seat) if card == ASK else Play(seat, *cards_in(card))


def before_play(table: Table) -> Model:
    """The rules and the calls, with no cards."""
    options = table.options
    return Model(
        duel=options.auction == "duel",
        min_bid=options.min_bid,
        max_bid=options.max_bid,
        dealer_speaks=options.auction != "duel" or options.all_pass != "void",
        dealer_must=options.all_pass == "dealer-must",
        trump_ways=trump_ways(options),
        open_trump=options.open_trump,
        set_call=options.set_call,
        pair_shown=options.pair == "shown",
        pair_limits=options.pair_limits,
        redouble=options.redouble,
        unshown_void=options.unshown_trump == "void",
        redeal=options.redeal,
        last_point=options.last_trick_point,
        single_played=options.single_catch == "played",
        first=table.first_player - 1,
        seat=table.to_move - 1,
        passed=sum(1 << seat - 1 for seat in table.passed),
        bidder=table.bidder - 1,
        bid=table.bid,
        stake=stake(table),
        single=table.single - 1,
    )


def _plays(table: Table) -> list[int]:
    plays = [_BITS[play.card] for play in plays_so_far(table)]
    if table.asked_after is not None:
        plays.insert(table.asked_after, ASK)
    return plays


def _brought_up_to(table: Table, t: Model) -> Model:
    if table.stage is Stage.PLAY or table.tricks:
        bitboard.begin_play(t)
        for card in _plays(table):
            bitboard.play(t, card)
    return t


def as_seen(view: View) -> Model:
    """The other hands are left empty."""
    table, t = view.table, before_play(view.table)
    t.hands[view.seat - 1] = t.first_fours[view.seat - 1] = mask(view.all_cards)
    t.trump, t.face_down = suit_mask(view.trump), mask([view.face_down or table.seventh])
    t.reverse = view.reverse
    return _brought_up_to(table, t)


def as_dealt(state: State) -> Model:
    t = before_play(state.table)
    t.hands = [mask(hand) for hand in state.dealt]
    t.first_fours = [mask(hand[:FIRST_DEAL]) for hand in state.dealt]
    t.sevenths = [_BITS[hand[SEVENTH]] for hand in state.dealt]
    if state.trump is not None:
        chosen = trump_number(state.trump, state.reverse)
        bitboard.set_trump(t, 0 if state.table.by_seventh else chosen)
    return _brought_up_to(state.table, t)


def state_of(table: Table, t: Model) -> State:
    """A sampled deal as the engine keeps one."""
    dealt, hands = [], []
    for seat in SEATS:
        four, seventh, left = t.first_fours[seat - 1], t.sevenths[seat - 1], t.hands[seat - 1]
        gone = mask(play.card for play in plays_so_far(table) if play.seat == seat)
        fifth, sixth, eighth = cards_in((left | gone) & ~four & ~seventh)
        dealt.append((*cards_in(four), fifth, sixth, *cards_in(seventh), eighth))
        hands.append(tuple(card for card in dealt[-1] if _BITS[card] & left))
    return State(table, 0, tuple(dealt), tuple(hands), trump_of(0, t.trump).suit, bool(t.reverse))


def _refused(table: Table) -> list[int]:
    """Goes through the auction again. Leaving the bid to a partner says nothing of a hand."""
    refused = bitboard.by_seat()
    then = replace(table, bids=(), passed=(), to_move=table.first_player)
    while len(then.passed) < len(table.passed):
        seat, coming = then.to_move, table.bids[len(then.bids) :]
        if coming and coming[0][0] == seat:
            then = replace(then, bids=(*then.bids, coming[0]))
        else:
            refused[seat - 1] = 0 if then.bidder == partner_of(seat) else lowest_bid(then)
            then = replace(then, passed=(*then.passed, seat))
        then = replace(then, to_move=next_speaker(then) or 0)
    return refused


def _doubled(table: Table) -> list[int]:
    doubled = bitboard.by_seat()
    if table.stage not in (Stage.AUCTION, Stage.TRUMP):
        for seat in opponents_of(table.bidder):
            if table.stage is Stage.DOUBLE and seat == table.to_move:
                break
            doubled[seat - 1] = 1 if seat == table.doubler else -1
            if seat == table.doubler:
                break
    return doubled


def evidence(view: View, dice: int) -> Evidence:
    table, plays = view.table, _plays(view.table)
    known = [mask(p.card for p in plays_so_far(table) if p.seat == seat) for seat in SEATS]
    known[view.seat - 1] |= mask(view.hand)
    seventh = mask([view.face_down or table.seventh])
    known[table.bidder - 1] |= seventh
    if table.pair:
        known[table.pair - 1] |= suit_mask(table.trump) & PAIRS
    return Evidence(
        dice=dice,
        seat=view.seat - 1,
        known=known,
        lacks=as_seen(view).lacks,
        bid=[dict(table.bids).get(seat, 0) for seat in SEATS],
        refused=_refused(table),
        doubled=_doubled(table),
        trump_chosen=table.stage not in (Stage.AUCTION, Stage.TRUMP),
        by_seventh=table.by_seventh and not table.single,
        seventh=seventh,
        trump=trump_number(view.trump, view.reverse),
        in_play=table.stage is Stage.PLAY,
        pair_known=table.trump is not None,
        pair=table.pair - 1,
        plays=plays + [0] * (LONGEST_PLAY - len(plays)),
        played=len(plays),
    )
