"""The `beginner` player."""

from random import Random

from engine.cards import SUITS, Card, Cards, Suit, of_suit
from engine.moves import Move, Pass
from engine.twenty_nine.auction import must_bid
from engine.twenty_nine.moves import Ask, Bid, Double, Play, Trump
from engine.twenty_nine.pack import points, strength, total_points
from engine.twenty_nine.state import Stage
from engine.twenty_nine.teams import partner_of
from engine.twenty_nine.tricks import winning_play, would_win
from engine.twenty_nine.view import View

_SLIP = 0.1
_BID_ON_NOTHING = 12
_DOUBLING_POINTS = 7


def move(view: View, dice: Random) -> Move:
    """Looks no further than this trick, remembers nothing, and now and then slips."""
    seat, table, legal = view.seat, view.table, view.legal_moves()
    match table.stage:
        case Stage.AUCTION:
            lowest = legal[0]
            worth_it = isinstance(lowest, Bid) and lowest.points <= _bid_limit(view.hand)
            wants_it = worth_it and table.bidder != partner_of(seat)
            return lowest if wants_it or must_bid(table) else Pass(seat)
        case Stage.TRUMP:
            suit = _best_suit(view.hand)
            return Trump(seat, suit if len(of_suit(view.hand, suit)) > 1 else None)
        case Stage.DOUBLE if total_points(view.hand) >= _DOUBLING_POINTS:
            return Double(seat)
        case Stage.PLAY:
            return dice.choice(legal) if dice.random() < _SLIP else _play(view, legal)
    return Pass(seat)


def _best_suit(hand: Cards) -> Suit:
    return max(SUITS, key=lambda s: (len(of_suit(hand, s)), total_points(of_suit(hand, s))))


def _bid_limit(hand: Cards) -> int:
    return _BID_ON_NOTHING + len(of_suit(hand, _best_suit(hand))) + total_points(hand) // 2


def _play(view: View, legal: tuple[Move, ...]) -> Move:
    seat, table = view.seat, view.table
    cards = [move.card for move in legal if isinstance(move, Play)]
    if not table.trick:
        return Play(seat, max(cards, key=lambda card: strength(card, table.reversed_suit)))
    if winning_play(table).seat == partner_of(seat):
        return Play(seat, max(cards, key=_as_gift))
    if winners := [card for card in cards if would_win(table, card)]:
        return Play(seat, min(winners, key=strength))
    return Ask(seat) if Ask(seat) in legal else Play(seat, min(cards, key=strength))


def _as_gift(card: Card) -> tuple[bool, int]:
    """An ace or a ten feeds a partner without wasting a card that could take a trick."""
    return points(card) == 1, -strength(card)
