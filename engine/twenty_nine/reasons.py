"""What speaks for a move, in words. Each sentence is checked against the position first."""

from collections.abc import Mapping

from engine.cards import Rank, of_suit
from engine.facts import Fact, Facts, fact
from engine.moves import Move
from engine.twenty_nine import card_reasons, club
from engine.twenty_nine.auction import lowest_bid
from engine.twenty_nine.encoding import cards_in, mask, suit_in
from engine.twenty_nine.model import outranking
from engine.twenty_nine.moves import Ask, Bid, Double, Play, Redouble, Single, Trump
from engine.twenty_nine.pack import points, total_points
from engine.twenty_nine.pairs import pair_cards
from engine.twenty_nine.singles import catchable
from engine.twenty_nine.state import Stage
from engine.twenty_nine.teams import partner_of, who
from engine.twenty_nine.view import View

_MOST_NAMED = 4


def for_move(view: View, move: Move) -> Facts:
    match move:
        case Play(card=card):
            return (card_reasons.for_card(view, card) or card_reasons.plainly(view, card),)
        case Ask():
            return (card_reasons.for_asking(view),)
        case Trump():
            return (_for_trump(view, move),)
    if view.table.stage is Stage.AUCTION:
        return _in_the_auction(view, move)
    if view.table.stage is Stage.SINGLE:
        return (_about_a_single(view, move),)
    return (_about_the_stake(view, move),)


def after_trying(view: View, move: Move, chances: Mapping[int, float]) -> Facts:
    """For the move that did best in simulation, which may say so."""
    if isinstance(move, Play) and not card_reasons.for_card(view, move.card):
        return card_reasons.plainly(view, move.card), fact("advice-t-did-best")
    if not chances or (_partner_has_the_bid(view) and not isinstance(move, Bid)):
        return for_move(view, move)
    bid = move.points if isinstance(move, Bid) else min(chances)
    chance = round(100 * chances[bid])
    if isinstance(move, Bid):
        message = "advice-t-bid-chance"
    else:
        message = "advice-t-pass-chance" if chance < 50 else "advice-t-pass-to-defend"
    return _four_cards(view), fact(message, bid=bid, chance=chance)


def _partner_has_the_bid(view: View) -> bool:
    return view.table.bidder == partner_of(view.seat)


def _four_cards(view: View) -> Fact:
    held = total_points(view.hand)
    if suit := suit_in(club.best_trump(mask(view.hand))):
        return fact("advice-t-four", points=held, suit=suit, cards=of_suit(view.hand, suit))
    return fact("advice-t-four-no-suit", points=held)


def _in_the_auction(view: View, move: Move) -> Facts:
    table, value = view.table, club.hand_value(mask(view.hand)) // 10
    least = lowest_bid(table)
    if isinstance(move, Bid):
        bid = move.points
        message = "advice-t-bid-within" if bid <= value else "advice-t-bid-beyond"
        return _four_cards(view), fact(message, bid=bid, value=value)
    if least > table.options.max_bid:
        return (fact("advice-t-pass-top", bid=table.bid),)
    if _partner_has_the_bid(view):
        return (fact("advice-t-pass-partner", bid=table.bid),)
    message = "advice-t-pass-short" if least > value else "advice-t-pass-safe"
    return _four_cards(view), fact(message, bid=least, value=value)


def _for_trump(view: View, move: Trump) -> Fact:
    longest = max(len(of_suit(view.hand, card.suit)) for card in view.hand)
    if not move.suit:
        return fact("advice-t-seventh-no-suit" if longest == 1 else "advice-t-seventh")
    suit, held = move.suit, of_suit(view.hand, move.suit)
    if not held:
        return fact("advice-t-trump-blind", suit=suit)
    if set(pair_cards(suit)) <= set(held):
        return fact("advice-t-trump-pair", suit=suit, cards=pair_cards(suit))
    if len(held) == longest > 1:
        return fact("advice-t-trump-long", suit=suit, cards=held)
    if held[0].rank is Rank.JACK:
        return fact("advice-t-trump-jack", suit=suit, card=held[0])
    return fact("advice-t-trump-start", suit=suit, cards=held)


def _about_the_stake(view: View, move: Move) -> Fact:
    table, held = view.table, total_points(view.hand)
    tops = tuple(card for card in view.hand if points(card) > 1)
    match move:
        case Double() if tops:
            return fact("advice-t-double-tops", cards=tops, bid=table.bid, seat=who(table.bidder))
        case Double():
            return fact("advice-t-double", bid=table.bid, seat=who(table.bidder))
        case Redouble():
            return fact("advice-t-redouble", points=held, bid=table.bid)
    if table.stage is Stage.DOUBLE:
        return fact("advice-t-no-double", points=held, bid=table.bid, seat=who(table.bidder))
    return fact("advice-t-no-redouble", points=held, bid=table.bid)


def _about_a_single(view: View, move: Move) -> Fact:
    rivals = cards_in(outranking(mask(view.all_cards)))
    if not rivals:
        return fact("advice-t-no-single-allowed")
    if isinstance(move, Single):
        return fact("advice-t-single", cards=catchable(view.all_cards), rivals=rivals)
    if len(rivals) > _MOST_NAMED:
        return fact("advice-t-no-single-many", rivals=len(rivals))
    return fact("advice-t-no-single", rivals=rivals)
