"""The rule of thumb that a card, or asking for the trump, stands for in a position."""

from engine.cards import Card, Cards, of_suit
from engine.facts import Fact, fact
from engine.twenty_nine.memory import still_out, voids
from engine.twenty_nine.moves import Ask, Play
from engine.twenty_nine.pack import outranks, points, strength, total_points
from engine.twenty_nine.teams import PLAYERS, opponents_of, partner_of, who
from engine.twenty_nine.tricks import beats, best_play, completed_by
from engine.twenty_nine.view import View


def for_card(view: View, card: Card) -> Fact | None:
    """None when no rule of thumb fits."""
    table = view.table
    if len(view.legal_moves()) == 1:
        return fact("advice-t-forced", card=card)
    if table.single:
        return _in_a_single(view, card)
    if not table.trick:
        return _lead(view, card)
    best = best_play(table.trick, table.trump)
    if beats(card, best.card, table.trump):
        return _taking(view, card, best)
    if best.seat == partner_of(view.seat):
        return _under_partner(view, card, best.card)
    return _under_opponent(view, card, best)


def plainly(view: View, card: Card) -> Fact:
    """Only what the card does."""
    table = view.table
    if not table.trick:
        return fact("advice-t-plain-lead", card=card, suit=card.suit)
    best = best_play(table.trick, table.trump)
    return fact("advice-t-plain-under", card=card, best=best.card, seat=who(best.seat))


def for_asking(view: View) -> Fact:
    table, led = view.table, view.table.trick[0].card.suit
    best, at_stake = best_play(table.trick, None), _on_the_trick(view)
    if view.trump is not led and (trumps := of_suit(view.all_cards, view.trump)):
        return fact("advice-t-ask-own", led=led, cards=trumps, points=at_stake)
    if best.seat == partner_of(view.seat) or view.trump:
        return fact("advice-t-ask-anyway", led=led)
    return fact("advice-t-ask", led=led, seat=who(best.seat), best=best.card, points=at_stake)


def _on_the_trick(view: View) -> int:
    return total_points(play.card for play in view.table.trick)


def _playable(view: View) -> Cards:
    return tuple(move.card for move in view.legal_moves() if isinstance(move, Play))


def _higher(view: View, card: Card) -> Cards:
    return tuple(other for other in still_out(view) if outranks(other, card))


def _is_last(view: View) -> bool:
    return len(view.table.trick) == PLAYERS - 1


def _next_opponent(view: View) -> int:
    return opponents_of(view.seat)[0]


def _lead(view: View, card: Card) -> Fact | None:
    suit, shown, lacking = card.suit, view.table.trump, voids(view)
    out, higher = of_suit(still_out(view), suit), _higher(view, card)
    void = [seat for seat in opponents_of(view.seat) if suit in lacking[seat]]
    if suit is view.trump and not higher:
        if out and len(void) < 2:
            return fact("advice-t-draw-trumps", card=card, out=len(out))
        return fact("advice-t-lead-sure", card=card)
    if shown and not higher and not _may_hold_trumps(view, *opponents_of(view.seat)):
        return fact("advice-t-lead-no-trumps-left", card=card, suit=suit)
    if not higher and out and not void:
        return fact("advice-t-lead-master", card=card, suit=suit)
    partner = partner_of(view.seat)
    if suit is not view.trump and suit in lacking[partner] and _may_hold_trumps(view, partner):
        return fact("advice-t-lead-for-ruff", card=card, suit=suit)
    if suit is view.trump and len(void) < 2 and points(card) < points(higher[0]):
        return fact("advice-t-drive-trumps", card=card, higher=higher[0])
    if suit is not view.trump and not higher and points(card):
        return fact("advice-t-lead-force", card=card, suit=suit)
    if points(card):
        return None
    alone = suit is not view.trump and of_suit(view.all_cards, suit) == (card,)
    if alone and len(view.hand) > 2 and _may_ruff_later(view):
        return fact("advice-t-lead-to-void", card=card, suit=suit)
    return fact("advice-t-lead-low", card=card)


def _may_hold_trumps(view: View, *seats: int) -> bool:
    if not view.trump:
        return True
    lacking = voids(view)
    some_out = bool(of_suit(still_out(view), view.trump))
    return some_out and any(view.trump not in lacking[seat] for seat in seats)


def _may_ruff_later(view: View) -> bool:
    return not view.trump or bool(of_suit(view.all_cards, view.trump))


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
    if led in voids(view)[seat := _next_opponent(view)]:
        return fact("advice-t-take-past-void", card=card, best=best.card, seat=who(seat), led=led)
    return fact("advice-t-take-try", card=card, best=best.card, higher=higher)


def _under_partner(view: View, card: Card, best: Card) -> Fact | None:
    led, seat = view.table.trick[0].card.suit, _next_opponent(view)
    void, higher = led in voids(view)[seat], _higher(view, best)
    if points(card):
        if _is_last(view):
            return fact("advice-t-feed-last", card=card, best=best)
        if best.suit is view.table.trump and not higher:
            return fact("advice-t-feed-top-trump", card=card, best=best)
        if best.suit is not led and not void:
            return fact("advice-t-feed-ruff", card=card, best=best, seat=who(seat), led=led)
        if not higher and not void:
            return fact("advice-t-feed", card=card, best=best, seat=who(seat), led=led)
        return fact("advice-t-feed-hope", card=card, best=best, seat=who(seat))
    if not _is_last(view):
        if void and best.suit is led and led is not view.trump and _may_hold_trumps(view, seat):
            return fact("advice-t-hold-void", card=card, best=best, seat=who(seat), led=led)
        if higher and not void and best.suit is led:
            return fact("advice-t-hold-higher", card=card, best=best, higher=higher)
    if kept := tuple(other for other in _playable(view) if points(other)):
        return fact("advice-t-keep-for-later", card=card, best=best, kept=kept)
    return fact("advice-t-nothing-to-feed", card=card, best=best)


def _under_opponent(view: View, card: Card, best: Play) -> Fact | None:
    table, cards, seat = view.table, _playable(view), who(best.seat)
    cheapest = points(card) == min(map(points, cards))
    if Ask(view.seat) in view.legal_moves():
        at_stake = _on_the_trick(view)
        return fact("advice-t-throw-hidden", card=card, points=at_stake) if cheapest else None
    winners = [other for other in cards if beats(other, best.card, table.trump)]
    if cheapest and not winners:
        message = "advice-t-lose-least" if points(card) else "advice-t-lose-nothing"
        return fact(message, card=card, best=best.card, seat=seat)
    if cheapest:
        top = max(winners, key=strength)
        if top.suit is table.led and not _is_last(view) and (higher := _higher(view, top)):
            return fact("advice-t-duck", card=card, kept=top, higher=higher)
        return fact("advice-t-save-winner", card=card, kept=top, points=_on_the_trick(view))
    if len(table.trick) == 1:
        return fact("advice-t-trust-partner", card=card, best=best.card)
    if all(other.suit is table.trump for other in cards if points(other) < points(card)) and (
        card.suit is not table.trump
    ):
        return fact("advice-t-keep-trumps", card=card)
    return None


def _in_a_single(view: View, card: Card) -> Fact | None:
    table = view.table
    if not table.trick:
        if _higher(view, card):
            return fact("advice-t-single-risk", card=card, higher=_higher(view, card))
        return fact("advice-t-single-top", card=card, suit=card.suit)
    best = best_play(table.trick, None)
    if best.seat != table.single:
        return fact("advice-t-single-beaten", card=card)
    if outranks(card, best.card):
        return fact("advice-t-single-catch", card=card, best=best.card)
    if any(outranks(other, best.card) for other in view.hand):
        return None
    return fact("advice-t-single-wait", card=card, best=best.card)
