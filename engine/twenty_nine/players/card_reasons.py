"""The rule of thumb that a card, or asking for the trump, stands for in a position."""

from engine.cards import Card, Cards, Suit, of_suit
from engine.facts import Fact, Facts, fact
from engine.twenty_nine.moves import Ask, Play
from engine.twenty_nine.pack import outranks, points, strength, total_points
from engine.twenty_nine.players.memory import may_hold, still_out, voids
from engine.twenty_nine.teams import PLAYERS, opponents_of, partner_of, who
from engine.twenty_nine.tricks import (
    best_play,
    completed_by,
    last_trick_bonus,
    winning_play,
    would_win,
)
from engine.twenty_nine.view import View

_LETTING_GO = ("advice-t-throw-hidden", "advice-t-save-winner")
_FEW_POINTS = 1
_FEW_CARDS = 2


def for_card(view: View, card: Card) -> Facts:
    """Empty when no rule of thumb fits."""
    if not (rule := _rule_of_thumb(view, card)):
        return ()
    if rule.message in _LETTING_GO and (at_stake := _on_the_trick(view)) <= _FEW_POINTS:
        return fact("advice-t-little-at-stake", points=at_stake), rule
    return (rule,)


def _rule_of_thumb(view: View, card: Card) -> Fact | None:
    table = view.table
    if len(view.legal_moves()) == 1:
        return fact("advice-t-forced", card=card)
    if table.single:
        return _in_a_single(view, card)
    # Whoever asks in this trick would turn its order round, so no card of the suit is sure.
    if view.reverse and not table.trump_is_shown and (table.led or card.suit) is view.trump:
        return None if card.suit is not view.trump else fact("advice-t-before-reverse", card=card)
    if not table.trick:
        return _lead(view, card)
    best = winning_play(table)
    if would_win(table, card):
        return _taking(view, card, best)
    if best.seat == partner_of(view.seat):
        return _under_partner(view, card, best.card)
    return _under_opponent(view, card, best)


def plainly(view: View, card: Card) -> Fact:
    """Only what the card does."""
    table = view.table
    if not table.trick:
        return fact("advice-t-plain-lead", card=card)
    best = winning_play(table)
    return fact("advice-t-plain-under", card=card, best=best.card, seat=who(best.seat))


def for_asking(view: View) -> Fact:
    table, led = view.table, view.table.trick[0].card.suit
    best, at_stake = best_play(table.trick, None), _on_the_trick(view)
    if view.trump is Suit.NONE:
        return fact("advice-t-ask-no-trump", led=led)
    if view.trump is not led and (trumps := of_suit(view.all_cards, view.trump)):
        return fact("advice-t-ask-own", led=led, cards=trumps, points=at_stake)
    if best.seat == partner_of(view.seat) or view.trump:
        return fact("advice-t-ask-anyway", led=led)
    return fact("advice-t-ask", led=led, seat=who(best.seat), best=best.card, points=at_stake)


def _on_the_trick(view: View) -> int:
    table = view.table
    bonus = last_trick_bonus(table, len(table.tricks) + 1)
    return total_points(play.card for play in table.trick) + bonus


def _playable(view: View) -> Cards:
    return tuple(move.card for move in view.legal_moves() if isinstance(move, Play))


def _higher(view: View, card: Card) -> Cards:
    """Strongest first."""
    reversed_suit = view.table.reversed_suit
    higher = tuple(other for other in still_out(view) if outranks(other, card, reversed_suit))
    return higher[::-1] if card.suit is reversed_suit else higher


def _held_by(view: View, *seats: int) -> Cards:
    """The cards that any of these seats may have."""
    held = may_hold(view)
    return tuple(dict.fromkeys(card for seat in seats for card in held[seat]))


def _threats(view: View, card: Card, *seats: int) -> Cards:
    """The higher cards of its suit that these seats may have, strongest first."""
    higher = _higher(view, card)
    held = _held_by(view, *seats) if higher else ()
    return tuple(other for other in higher if other in held)


def _may_follow(view: View, suit: Suit, *seats: int) -> bool:
    """Whether all these seats may still have the suit, at the same time."""
    held = may_hold(view)
    each = [of_suit(held[seat], suit) for seat in seats]
    return all(each) and len(set().union(*each)) >= len(seats)


def _is_last(view: View) -> bool:
    return len(view.table.trick) == PLAYERS - 1


def _next_opponent(view: View) -> int:
    return opponents_of(view.seat)[0]


def _lead(view: View, card: Card) -> Fact | None:
    suit, opponents, partner = card.suit, opponents_of(view.seat), partner_of(view.seat)
    out, higher = of_suit(still_out(view), suit), _higher(view, card)
    if suit is view.trump:
        if not higher and _may_hold_trumps(view, *opponents):
            return fact("advice-t-draw-trumps", card=card, out=len(out))
        if not higher:
            return fact("advice-t-lead-sure", card=card)
        if (threats := _threats(view, card, *opponents)) and points(card) < points(threats[0]):
            return fact("advice-t-drive-trumps", card=card, higher=threats[0])
        return None
    if view.trump is Suit.NONE and not higher:
        return fact("advice-t-lead-no-trump", card=card, suit=suit)
    if view.table.trump and not higher and not _may_hold_trumps(view, *opponents):
        return fact("advice-t-lead-no-trumps-left", card=card, suit=suit)
    if not higher and _may_follow(view, suit, *opponents):
        return fact("advice-t-lead-master", card=card, suit=suit)
    if _may_ruff(view, partner, suit) and of_suit(_held_by(view, *opponents), suit):
        return fact("advice-t-lead-for-ruff", card=card, suit=suit)
    if points(card) and not higher:
        return fact("advice-t-lead-force", card=card, suit=suit)
    # The last card that is out falls on this trick, and then nobody can lead the suit again.
    alone = of_suit(view.all_cards, suit) == (card,) and len(out) > 1
    if alone and len(view.hand) > 2 and _may_ruff_later(view):
        message = "advice-t-lead-lone" if points(card) else "advice-t-lead-to-void"
        return fact(message, card=card, suit=suit)
    for kept in of_suit(view.hand, suit):
        if points(kept) > points(card) and len(above := _higher(view, kept)) == 1:
            return fact("advice-t-lead-to-set-up", card=card, higher=above[0], kept=kept)
    return None


def _may_hold_trumps(view: View, *seats: int) -> bool:
    return view.trump is None or bool(of_suit(_held_by(view, *seats), view.trump))


def _may_ruff(view: View, seat: int, suit: Suit) -> bool:
    """Whether a seat has shown that it lacks a suit, and may have a trump."""
    return suit is not view.trump and suit in voids(view)[seat] and _may_hold_trumps(view, seat)


def _may_ruff_later(view: View) -> bool:
    return view.trump is None or bool(of_suit(view.all_cards, view.trump))


def _taking(view: View, card: Card, best: Play) -> Fact:
    table, led = view.table, view.table.trick[0].card.suit
    if trick := completed_by(table, Play(view.seat, card)):
        if best.seat == partner_of(view.seat):
            return fact("advice-t-overtake", card=card, best=best.card, points=trick.points)
        return fact("advice-t-take-last", card=card, best=best.card, points=trick.points)
    if card.suit is not led:
        at_stake = _on_the_trick(view) + points(card)
        return fact("advice-t-ruff", card=card, led=led, best=best.card, points=at_stake)
    if not (higher := _higher(view, card)):
        return fact("advice-t-take-master", card=card, suit=led)
    seat = _next_opponent(view)
    if led in voids(view)[seat] and not _may_ruff(view, seat, led):
        return fact("advice-t-take-past-void", card=card, best=best.card, seat=who(seat), led=led)
    if len(higher) <= _FEW_CARDS:
        return fact("advice-t-take-try", card=card, best=best.card, higher=higher)
    return fact("advice-t-take-plain", card=card, best=best.card)


def _feeding(view: View, card: Card, best: Card) -> Fact | None:
    led, seat = view.table.trick[0].card.suit, _next_opponent(view)
    if _is_last(view):
        return fact("advice-t-feed-last", card=card, best=best)
    higher = _higher(view, best)
    if led in voids(view)[seat] and best.suit is led and not _may_ruff(view, seat, led):
        return fact("advice-t-feed-past-void", card=card, best=best, seat=who(seat), led=led)
    if best.suit is view.table.trump and not higher:
        return fact("advice-t-feed-top-trump", card=card, best=best)
    if not higher and _may_follow(view, led, seat):
        return fact("advice-t-feed", card=card, best=best, seat=who(seat), led=led)
    # There is nothing to hope for when a higher card can only be with the next seat.
    if _threats(view, best, partner_of(view.seat), partner_of(seat)) != higher:
        return None
    return fact("advice-t-feed-hope", card=card, best=best, seat=who(seat))


def _under_partner(view: View, card: Card, best: Card) -> Fact | None:
    if points(card):
        return _feeding(view, card, best)
    led, seat = view.table.trick[0].card.suit, _next_opponent(view)
    if not _is_last(view):
        if _may_ruff(view, seat, led):
            return fact("advice-t-hold-void", card=card, best=best, seat=who(seat), led=led)
        if higher := _threats(view, best, seat):
            return fact("advice-t-hold-higher", card=card, best=best, higher=higher)
    if kept := tuple(other for other in _playable(view) if points(other)):
        return fact("advice-t-keep-for-later", card=card, best=best, kept=kept)
    return fact("advice-t-nothing-to-feed", card=card, best=best)


def _under_opponent(view: View, card: Card, best: Play) -> Fact | None:
    table, cards, seat = view.table, _playable(view), who(best.seat)
    cheapest = points(card) == min(map(points, cards))
    if Ask(view.seat) in view.legal_moves():
        return fact("advice-t-throw-hidden", card=card) if cheapest else None
    winners = [other for other in cards if would_win(table, other)]
    if cheapest and not winners:
        message = "advice-t-lose-least" if points(card) else "advice-t-lose-nothing"
        return fact(message, card=card, best=best.card, seat=seat)
    if cheapest:
        top = max(winners, key=lambda other: strength(other, table.reversed_suit))
        exposed = top.suit is table.led and not _is_last(view)
        if exposed and (higher := _threats(view, top, _next_opponent(view))):
            return fact("advice-t-duck", card=card, kept=top, higher=higher)
        return fact("advice-t-save-winner", card=card, kept=top)
    partner = partner_of(view.seat)
    if len(table.trick) == 1 and (
        _threats(view, best.card, partner) or _may_ruff(view, partner, best.card.suit)
    ):
        return fact("advice-t-trust-partner", card=card, best=best.card)
    if all(other.suit is table.trump for other in cards if points(other) < points(card)) and (
        card.suit is not table.trump
    ):
        return fact("advice-t-keep-trumps", card=card)
    return None


def _in_a_single(view: View, card: Card) -> Fact | None:
    table = view.table
    if not table.trick:
        if higher := _threats(view, card, *opponents_of(view.seat)):
            return fact("advice-t-single-risk", card=card, higher=higher)
        return fact("advice-t-single-top", card=card, suit=card.suit)
    best = best_play(table.trick, None)
    if best.seat != table.single:
        return fact("advice-t-single-beaten", card=card)
    if outranks(card, best.card):
        return fact("advice-t-single-catch", card=card, best=best.card)
    # Waiting is a reason only for the lowest card of a suit, from a hand that cannot win.
    if any(outranks(other, best.card) or outranks(card, other) for other in view.hand):
        return None
    return fact("advice-t-single-wait", card=card, best=best.card)
