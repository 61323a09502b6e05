"""What speaks for a move, in words.

Each sentence is checked against the position first, and a figure is given only when it backs the
move. Where nothing does, the sentence says no more than what the move does.
"""

from collections.abc import Mapping
from dataclasses import replace

from engine.cards import Cards, Rank, Suit, of_suit, without
from engine.facts import Fact, Facts, fact
from engine.moves import Move
from engine.twenty_nine.auction import lowest_bid, must_bid
from engine.twenty_nine.kernels import club
from engine.twenty_nine.kernels.bitboard import outranking
from engine.twenty_nine.kernels.encoding import cards_in, mask, trump_of, trump_ways
from engine.twenty_nine.moves import Ask, Bid, Double, Play, Redouble, SetCall, Single, Trump
from engine.twenty_nine.pack import FIRST_DEAL, PACK, outranks, points, total_points
from engine.twenty_nine.pairs import PAIR_SHIFT, pair_cards, target
from engine.twenty_nine.players import card_reasons
from engine.twenty_nine.scoring import DOUBLED, REDOUBLED, SET_CALLED, SINGLE, ends_the_set
from engine.twenty_nine.singles import catchable
from engine.twenty_nine.state import Stage
from engine.twenty_nine.teams import partner_of, team_of, who
from engine.twenty_nine.view import View

EVEN_CHANCE = 0.5
_MOST_NAMED = 4
_USUAL_POINTS = total_points(PACK) * FIRST_DEAL / len(PACK)
"""In four cards."""


def for_move(view: View, move: Move) -> Facts:
    match move:
        case Play(card=card):
            return card_reasons.for_card(view, card) or (card_reasons.plainly(view, card),)
        case Ask():
            return (card_reasons.for_asking(view),)
        case Trump():
            return (_for_trump(view, move),)
        case Bid(points=bid):
            return _for_bidding(view, bid)
        case Double():
            return (_for_doubling(view),)
        case Redouble():
            return _for_redoubling(view)
        case SetCall():
            return (fact("advice-t-set-call", bid=view.table.bid, pips=SET_CALLED),)
        case Single():
            return (_for_a_single(view),)
    if view.table.stage is Stage.AUCTION:
        return _for_not_bidding(view)
    if view.table.stage is Stage.SINGLE:
        return (_for_no_single(view),)
    return _for_leaving_the_stake(view)


def after_trying(view: View, move: Move, chances: Mapping[int, float]) -> Facts:
    """For the move that did best in simulation."""
    if (
        not chances
        or must_bid(view.table)
        or (_partner_has_the_bid(view) and not isinstance(move, Bid))
    ):
        return for_move(view, move)
    bid = move.points if isinstance(move, Bid) else min(chances)
    chance = round(100 * chances[bid])
    if isinstance(move, Bid) and chance < 100 * EVEN_CHANCE:
        return _four_cards(view), _for_a_sacrifice(view, bid, chance)
    if isinstance(move, Bid):
        return _four_cards(view), fact("advice-t-bid-chance", bid=bid, chance=chance)
    if chances[bid] >= EVEN_CHANCE:
        return _four_cards(view), fact("advice-t-pass-to-defend", bid=bid, chance=chance)
    # A chance that rounds up to an even one would read as a reason to bid.
    if chance < 100 * EVEN_CHANCE:
        return _four_cards(view), fact("advice-t-pass-chance", bid=bid, chance=chance)
    return _four_cards(view), fact("advice-t-pass-plain", bid=bid)


def cost(view: View, loss: float) -> Fact:
    message = "advice-t-cost-in-a-set" if any(view.table.sixes) else "advice-t-cost"
    return fact(message, pips=max(1, round(10 * loss)))


def _for_a_sacrifice(view: View, bid: int, chance: int) -> Fact:
    message = "advice-t-bid-to-save" if _would_win_the_set(view) else "advice-t-bid-sacrifice"
    return fact(message, bid=bid, chance=chance, value=view.table.bid)


def _would_win_the_set(view: View) -> bool:
    """The bidder, by making the bid at no raised stake."""
    return ends_the_set(max(view.table.sixes[team_of(view.table.bidder) - 1], 0) + 1)


def _partner_has_the_bid(view: View) -> bool:
    return view.table.bidder == partner_of(view.seat)


def _best_trump(view: View) -> Trump:
    return trump_of(view.seat, club.best_trump(mask(view.hand), trump_ways(view.table.options)))


def _four_cards(view: View) -> Fact:
    held, best = total_points(view.hand), _best_trump(view)
    if best.suit is Suit.NONE:
        return fact("advice-t-four-no-trump", points=held)
    if best.suit:
        message = "advice-t-four-reverse" if best.reverse else "advice-t-four"
        return fact(message, points=held, suit=best.suit, cards=of_suit(view.hand, best.suit))
    return fact("advice-t-four-no-suit", points=held)


def _target_with_the_pair(view: View, bid: int) -> int:
    return target(replace(view.table, bids=((view.seat, bid),), pair=view.seat))


def _pair_counts_as_dealt(view: View) -> bool:
    return view.table.options.pair == "dealt"


def _worth(view: View) -> int | None:
    """`club`'s estimate, unless it counts on more from a pair than the house rules give."""
    value = club.hand_value(mask(view.hand), trump_ways(view.table.options)) // 10
    suit = _best_trump(view).suit
    if not suit or without(pair_cards(suit), view.hand):
        return value
    in_full = _target_with_the_pair(view, value) == value - PAIR_SHIFT
    return value if in_full and _pair_counts_as_dealt(view) else None


def _for_bidding(view: View, bid: int) -> Facts:
    if must_bid(view.table) and bid == lowest_bid(view.table):
        return (fact("advice-t-bid-forced", bid=bid),)
    # The hand's own worth goes unsaid, since it would speak for a higher bid than this one.
    if (value := _worth(view)) and bid <= value:
        return _four_cards(view), fact("advice-t-bid-within", bid=bid)
    return (fact("advice-t-bid-plain", bid=bid),)


def _for_not_bidding(view: View) -> Facts:
    table, least = view.table, lowest_bid(view.table)
    if least > table.options.max_bid:
        return (fact("advice-t-pass-top", bid=table.bid),)
    if _partner_has_the_bid(view):
        message = "advice-t-pass-partner" if least > table.bid else "advice-t-pass-no-match"
        return (fact(message, bid=table.bid),)
    if (value := _worth(view)) and value < least:
        return _four_cards(view), fact("advice-t-pass-short", bid=least, value=value)
    return (fact("advice-t-pass-plain", bid=least),)


def _for_trump(view: View, move: Trump) -> Fact:
    longest = max(len(of_suit(view.hand, card.suit)) for card in view.hand)
    if move.suit is Suit.NONE:
        jacks = tuple(card for card in view.hand if card.rank is Rank.JACK)
        return fact("advice-t-no-trump", jacks=jacks)
    if move.suit is None:
        return fact("advice-t-seventh-no-suit" if longest == 1 else "advice-t-seventh")
    suit, held = move.suit, of_suit(view.hand, move.suit)
    if not held:
        return fact("advice-t-trump-blind", suit=suit)
    if move.reverse:
        tops = tuple(card for card in held[::-1] if not points(card))
        return fact("advice-t-trump-reverse", suit=suit, cards=held, tops=tops)
    pair, lowered = pair_cards(suit), _target_with_the_pair(view, view.table.bid)
    if not without(pair, held) and lowered < view.table.bid:
        at_once = _pair_counts_as_dealt(view)
        message = "advice-t-trump-pair" if at_once else "advice-t-trump-pair-shown"
        return fact(message, suit=suit, cards=pair, target=lowered)
    if len(held) == longest > 1:
        return fact("advice-t-trump-long", suit=suit, cards=held)
    if held[0].rank is Rank.JACK:
        return fact("advice-t-trump-jack", suit=suit, card=held[0])
    return fact("advice-t-trump-start", suit=suit, cards=held)


def _for_doubling(view: View) -> Fact:
    table = view.table
    if table.options.redouble:
        loss = fact("advice-t-loss-or-more", pips=DOUBLED, more=REDOUBLED)
    else:
        loss = fact("advice-t-loss", pips=DOUBLED)
    seat = who(table.bidder)
    if _would_win_the_set(view):
        return fact("advice-t-double-at-the-brink", bid=table.bid, seat=seat, loss=loss)
    if tops := tuple(card for card in view.hand if points(card) > 1):
        return fact("advice-t-double-tops", cards=tops, bid=table.bid, seat=seat, loss=loss)
    return fact("advice-t-double", bid=table.bid, seat=seat, loss=loss)


def _for_redoubling(view: View) -> Facts:
    held, call = total_points(view.hand), fact("advice-t-redouble", pips=REDOUBLED)
    return (fact("advice-t-many-points", points=held), call) if held > _USUAL_POINTS else (call,)


def _for_leaving_the_stake(view: View) -> Facts:
    table, held = view.table, total_points(view.hand)
    if table.stage is Stage.DOUBLE:
        redouble = "yes" if table.options.redouble else "no"
        call = fact("advice-t-no-double", bid=table.bid, pips=DOUBLED, redouble=redouble)
    elif table.stage is Stage.SET_CALL:
        call = fact("advice-t-no-set-call", bid=table.bid, pips=SET_CALLED)
    else:
        call = fact("advice-t-no-redouble", bid=table.bid, pips=REDOUBLED)
    return (fact("advice-t-few-points", points=held), call) if held < _USUAL_POINTS else (call,)


def _catchers(view: View) -> Cards:
    """The cards that could catch a single. Played out, some must fall under the top cards first."""
    hand = view.all_cards
    rivals = cards_in(outranking(mask(hand)))
    if view.table.options.single_catch == "held":
        return rivals
    out = without(PACK, hand)
    return tuple(
        rival
        for rival in rivals
        if sum(outranks(card, rival) for card in hand) < len(of_suit(out, rival.suit))
    )


def _for_a_single(view: View) -> Fact:
    if not (rivals := _catchers(view)):
        return fact("advice-t-single-sure", pips=SINGLE)
    if len(rivals) > _MOST_NAMED:
        return fact("advice-t-single-plain", pips=SINGLE)
    risked = tuple(card for card in view.all_cards if any(outranks(r, card) for r in rivals))
    return fact("advice-t-single", cards=risked, rivals=rivals, pips=SINGLE)


def _for_no_single(view: View) -> Fact:
    if not catchable(view.all_cards):
        return fact("advice-t-no-single-allowed")
    if not (rivals := _catchers(view)):
        return fact("advice-t-no-single-plain", bid=view.table.bid)
    if len(rivals) > _MOST_NAMED:
        return fact("advice-t-no-single-many", rivals=len(rivals), pips=SINGLE)
    return fact("advice-t-no-single", rivals=rivals, pips=SINGLE)
