"""What an attentive player remembers of the play."""

from engine.advice import Recalled
from engine.cards import SUITS, Cards, Suit, of_suit, without
from engine.facts import fact
from engine.twenty_nine.kernels.encoding import as_seen, mask, suit_mask
from engine.twenty_nine.pack import PACK, strongest_first
from engine.twenty_nine.pairs import all_points, pair_cards
from engine.twenty_nine.proving.hidden_cards import plays_so_far
from engine.twenty_nine.state import Stage
from engine.twenty_nine.teams import SEATS, who
from engine.twenty_nine.view import View


def gone(view: View) -> Cards:
    return strongest_first(play.card for play in plays_so_far(view.table))


def still_out(view: View) -> Cards:
    """The cards that the other three seats have between them, strongest first."""
    return strongest_first(without(PACK, (*view.all_cards, *gone(view))))


def voids(view: View) -> dict[int, tuple[Suit, ...]]:
    """The suits that each other seat has shown that it cannot play."""
    table, lacks = view.table, as_seen(view).lacks
    # A seventh card that has joined its hand undoes a void, until it is played.
    joined = mask([table.seventh]) & mask(gone(view))
    return {
        seat: tuple(s for s in SUITS if not suit_mask(s) & ~(lacks[seat - 1] | joined))
        for seat in SEATS
        if seat != view.seat
    }


def may_hold(view: View) -> dict[int, Cards]:
    """For each other seat, the cards that no void, seventh card or pair rules out."""
    table, lacks, out = view.table, as_seen(view).lacks, still_out(view)
    pair = mask(pair_cards(table.trump)) if table.pair and table.trump else 0
    held = {}
    for seat in SEATS:
        if seat != view.seat:
            barred = lacks[seat - 1] | (0 if seat == table.pair else pair)
            held[seat] = tuple(card for card in out if not mask([card]) & barred)
    return held


def recalled(view: View) -> tuple[Recalled, ...]:
    table, played = view.table, gone(view)
    if table.stage is not Stage.PLAY or not played:
        return ()
    lines = [
        Recalled(fact("advice-t-memory-gone", suit=suit.symbol, ranks=ranks))
        for suit in SUITS
        if (ranks := " ".join(card.rank.code for card in of_suit(played, suit)))
    ]
    if not table.single:
        to_come = all_points(table) - sum(table.points)
        lines.append(Recalled(fact("advice-t-memory-points", points=to_come)))
    for seat, suits in voids(view).items():
        if suits:
            lines.append(Recalled(fact("advice-t-memory-void", seat=who(seat), suits=suits)))
    return tuple(lines)
