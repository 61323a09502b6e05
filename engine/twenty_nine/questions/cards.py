"""Questions about the cards and the play of Twenty-Nine."""

from dataclasses import replace
from typing import Any

from engine.cards import DECK, SUITS, Card, Rank, Suit, without
from engine.facts import Fact, Row, Sum, Who, fact
from engine.fields import Fields
from engine.moves import Pass
from engine.questions import (
    Asker,
    Question,
    Reader,
    cards_from,
    choice,
    flag,
    number,
    order,
    pick,
    seat_options,
    yes_or_no,
)
from engine.twenty_nine import dealing, flow
from engine.twenty_nine.auction import (
    auction_rules,
    dealers_choice,
    is_left_to_the_dealer,
    lowest_bid,
    must_bid,
)
from engine.twenty_nine.moves import Bid, Play
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import HAND_SIZE, PACK, SEVENTH, points, strongest_first, total_points
from engine.twenty_nine.pairs import pair_cards, pair_holder
from engine.twenty_nine.questions import scores
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.scoring import redeal_reason
from engine.twenty_nine.singles import catch, catchable
from engine.twenty_nine.state import State
from engine.twenty_nine.teams import PLAYERS, SEATS, partner_of, who
from engine.twenty_nine.tricks import best_play
from engine.twenty_nine.trumps import trump_choices, trump_name
from engine.twenty_nine.view import View, view_of

_SEAT_OPTIONS = seat_options(map(who, SEATS))
_TRUMPS = trump_choices(Options(no_trump=True, reverse=True))


def _deal(options: Options | None = None, **keys: Any) -> State:
    return dealing.set_up(Fields(keys), options or Options(), seed=0)


def _counted(cards: tuple[Card, ...]) -> Fact:
    terms = Sum(tuple((card, points(card)) for card in cards if points(card)))
    return fact("q-t-points-why", Rule.POINTS, sum=terms, points=total_points(cards))


def _points(fields: Fields, options: Options) -> Question:
    cards = cards_from(fields, "cards", PACK)
    return number(fact("q-t-points"), total_points(cards), cards=cards, reasons=(_counted(cards),))


def _point_cards(fields: Fields, options: Options) -> Question:
    cards = cards_from(fields, "cards", PACK)
    return pick(fact("q-t-point-cards"), cards, filter(points, cards), reasons=(_counted(cards),))


def _in_pack(fields: Fields, options: Options) -> Question:
    cards = cards_from(fields, "cards", DECK)
    dealt = [card for card in cards if card in PACK]
    return pick(fact("q-t-in-pack"), cards, dealt, reasons=(options.wording(Rule.PACK),))


def _strength(fields: Fields, options: Options) -> Question:
    cards = cards_from(fields, "cards", PACK, least=2)
    if len({card.suit for card in cards}) > 1:
        fields.complain("cards", fact("q-needs-one-suit"))
    ranked = strongest_first(cards)
    if flag(fields, "reverse"):
        givens = (fact("q-t-trump-shown", trump=trump_name(cards[0].suit, reverse=True)),)
        reason = fact("q-t-strength-why", Rule.REVERSE, cards=Row(ranked[::-1]))
        return order(fact("q-t-strength"), cards, [ranked[::-1]], givens=givens, reasons=(reason,))
    reason = fact("q-t-strength-why", Rule.ORDER, cards=Row(ranked))
    return order(fact("q-t-strength"), cards, [ranked], reasons=(reason,))


def _trick(fields: Fields, options: Options) -> Question:
    cards = cards_from(fields, "cards", PACK, PLAYERS - 1, PLAYERS)
    trump, reverse = _TRUMPS.get(fields.choice("trump", "", _TRUMPS), (None, False))
    hidden, led = flag(fields, "hidden"), cards[0].suit
    plays = tuple(Play(seat, card) for seat, card in enumerate(cards, 1))
    best = best_play(plays, None if hidden else trump, reverse).card
    givens, reasons = [fact("q-t-led", card=cards[0])], []
    if trump is not None:
        message = "q-t-trump-hidden" if hidden else "q-t-trump-shown"
        givens.append(fact(message, trump=_with_its_sign(trump, reverse)))
    if trump is Suit.NONE:
        reasons.append(fact("q-t-trick-no-trump", Rule.NO_TRUMP))
    elif reverse:
        message = "q-t-trick-not-reversed" if hidden else "q-t-trick-reversed"
        reasons.append(fact(message, Rule.REVERSE))
    if best.suit is led:
        reasons.append(fact("q-t-trick-why", Rule.TRICK, Rule.ORDER, card=best, led=led))
    else:
        reasons.append(fact("q-t-trick-why-trump", Rule.RUFF, Rule.TRICK, card=best))
    if hidden:
        idle = (card for card in cards if card.suit is trump and trump is not led)
        reasons += [fact("t-card-hidden-trump", Rule.HIDDEN, card=card) for card in idle][:1]
    reasons.append(_counted(cards))
    return pick(fact("q-t-trick"), cards, [best], givens=tuple(givens), reasons=tuple(reasons))


def _partner(fields: Fields, options: Options) -> Question:
    seat = fields.number("seat", 2, 1, PLAYERS)
    partner = partner_of(seat)
    seats = seat_options(Who(n) for n in SEATS if n != seat)
    reason = fact("q-t-partner-why", Rule.TEAMS, seat=Who(seat), partner=Who(partner))
    prompt, givens = fact("q-t-partner", seat=Who(seat)), (fact("q-t-seating"),)
    return choice(
        prompt, seats, str(partner), givens=givens, reasons=(reason,), seats=PLAYERS, marked=(seat,)
    )


def _first_player(fields: Fields, options: Options) -> Question:
    dealer = fields.number("dealer", PLAYERS, 1, PLAYERS)
    bidder = fields.number("bidder", 0, 1, PLAYERS)
    first = _deal(dealer=dealer).table.first_player
    givens = [fact("q-t-seating"), fact("q-dealer", seat=who(dealer))]
    reasons = [fact("q-t-first-why", Rule.DEAL, dealer=who(dealer), first=who(first))]
    if bidder:
        givens.append(fact("q-t-bidder", seat=who(bidder)))
        reasons.append(fact("t-first-lead", Rule.LEAD, seat=who(first)))
    prompt = fact("q-t-first-lead" if bidder else "q-t-first-bid")
    return choice(
        prompt,
        _SEAT_OPTIONS,
        str(first),
        givens=tuple(givens),
        reasons=tuple(reasons),
        seats=PLAYERS,
        marked=(dealer,),
    )


def _may_see(fields: Fields, options: Options) -> Question:
    state = _deal()
    seen = set(view_of(state, 1).visible_cards)
    hands = sum(bool(seen & set(hand)) for hand in state.hands)
    answers = {"own": fact("q-t-see-own"), "partner": fact("q-t-see-partner")}
    answers["all"] = fact("q-t-see-all")
    answer = {1: "own", 2: "partner"}.get(hands, "all")
    return choice(fact("q-t-see"), answers, answer, reasons=(options.wording(Rule.NO_PEEKING),))


def _all_pass(fields: Fields, options: Options) -> Question:
    passes, state = fields.number("passes", PLAYERS, 1, PLAYERS), _deal(options)
    for _ in range(passes):
        if not (state.table.result or must_bid(state.table)):
            state = flow.after(state, Pass(state.table.to_move))
    # At some tables the dealer is not asked, or may not pass.
    passes = len(state.table.passed)
    table, seat = state.table, who(state.table.to_move)
    if table.result:
        reasons = table.result.lines
    elif is_left_to_the_dealer(table):
        reasons = (dealers_choice(table, Rule.ALL_PASS),)
    else:
        reasons = (fact("q-t-not-all-passed", Rule.ALL_PASS, seat=seat),)
    givens = (*options.described("auction", "all_pass"), fact("q-t-passes", passes=passes))
    return yes_or_no(fact("q-t-void"), bool(table.result), givens=givens, reasons=reasons)


def _redeal(fields: Fields, options: Options) -> Question:
    cards = cards_from(fields, "cards", PACK, HAND_SIZE, HAND_SIZE)
    # The other cards are dealt evenly, so that only this hand can be the cause.
    rest = sorted(without(PACK, cards), key=lambda card: card.rank is Rank.JACK)
    hands = [cards, *(tuple(rest[seat::3]) for seat in range(3))]
    state = _deal(options, hands=[list(map(str, hand)) for hand in hands])
    bid = replace(state.table, bids=((1, options.min_bid),))
    reason = redeal_reason(replace(state, table=bid, trump=rest[0].suit))
    givens = (*options.described("redeal"), fact("q-t-you-are-first"))
    reasons = (reason or options.wording(Rule.REDEAL),)
    return yes_or_no(fact("q-t-void"), bool(reason), cards=cards, givens=givens, reasons=reasons)


def _with_its_sign(trump: Suit, reverse: bool = False) -> Suit | Fact:
    """With no table there is no trump card to look at, and a beginner forgets the names."""
    if reverse or trump is Suit.NONE:
        return trump_name(trump, reverse)
    return fact("q-t-suit-and-sign", suit=trump, sign=trump.symbol)


def _pair(fields: Fields, options: Options) -> Question:
    cards, trump = cards_from(fields, "cards", PACK), fields.choice("trump", SUITS[0], SUITS)
    partner = cards_from(fields, "partner", without(PACK, cards), least=0)
    holder, both = pair_holder((cards, partner), trump), pair_cards(trump)
    return yes_or_no(
        fact("q-t-pair"),
        bool(holder),
        cards=cards,
        rows=((fact("q-t-partner-holds"), partner),) if partner else (),
        givens=(fact("q-t-trump-is", trump=_with_its_sign(trump)),),
        reasons=(fact("q-t-pair-yes" if holder else "q-t-pair-no", Rule.PAIR_OWN, cards=both),),
    )


def _seventh(fields: Fields, options: Options) -> Question:
    cards = cards_from(fields, "cards", PACK, HAND_SIZE, HAND_SIZE)
    card = cards[SEVENTH]
    reasons = (fact("q-t-seventh-why", Rule.SEVENTH, card=card, trump=card.suit),)
    return pick(fact("q-t-seventh"), cards, [card], reasons=reasons)


def _catchable(fields: Fields, options: Options) -> Question:
    cards = cards_from(fields, "cards", PACK, HAND_SIZE, HAND_SIZE)
    risks = catchable(cards)
    reason = fact("q-t-catchable-why", Rule.SINGLE_RISK, cards=risks)
    return pick(fact("q-t-catchable"), cards, risks, reasons=(reason,))


def _single(fields: Fields, options: Options) -> Question:
    cards = cards_from(fields, "cards", PACK, HAND_SIZE, HAND_SIZE)
    partner = cards_from(fields, "partner", without(PACK, cards), HAND_SIZE, HAND_SIZE)
    if caught := catch((cards, without(PACK, cards + partner), partner, ()), 1):
        reason = fact("q-t-caught", Rule.SINGLE_CAUGHT, card=caught[0], by=caught[2])
    else:
        reason = fact("t-score-uncaught", Rule.SINGLE_CAUGHT, seat=who(1))
    return yes_or_no(
        fact("q-t-single"),
        not caught,
        cards=cards,
        rows=((fact("q-t-partner-holds"), partner),),
        givens=(fact("q-t-single-called"),),
        reasons=(reason,),
    )


def _single_trick(fields: Fields, options: Options) -> Question:
    cards = cards_from(fields, "cards", PACK, PLAYERS - 1, PLAYERS - 1)
    best = best_play(tuple(Play(seat, card) for seat, card in enumerate(cards, 1)), None)
    message = "q-t-single-goes-on" if best.seat == 1 else "q-t-single-ends"
    return yes_or_no(
        fact("q-t-single-trick"),
        best.seat == 1,
        cards=cards,
        givens=(fact("q-t-single-led", card=cards[0]),),
        reasons=(fact(message, Rule.SINGLE_CAUGHT, card=best.card, led=best.card.suit),),
    )


def _why_these(view: View, legal: tuple[Card, ...]) -> Fact:
    led = view.table.led
    if led is None:
        return fact("q-t-any-lead", Rule.LEAD)
    if legal == view.hand:
        return fact("q-t-any-card", Rule.FOLLOW, led=led)
    if view.table.just_asked:
        return fact("q-t-must-trump", Rule.MUST_TRUMP, held=legal)
    return fact("q-t-must-follow", Rule.FOLLOW, led=led, held=legal)


def _playable(fields: Fields, options: Options) -> Asker:
    def ask(view: View) -> Question:
        legal = tuple(card for card in view.hand if not view.refusal(Play(view.seat, card)))
        reasons = (_why_these(view, legal),)
        asked = (fact("q-t-you-asked"),) if view.table.just_asked else ()
        prompt = fact("q-t-playable")
        return pick(prompt, view.hand, legal, givens=asked, reasons=reasons, on_table=True)

    return ask


def _lowest_bid(fields: Fields, options: Options) -> Asker:
    def ask(view: View) -> Question:
        table = view.table
        rule = auction_rules(table)[0] if table.bids else Rule.BID
        givens = table.options.described(*Options.by_verb[Bid.verb])
        reasons = (table.options.wording(rule),)
        prompt = fact("q-t-lowest-bid")
        lowest = lowest_bid(table)
        question = number(prompt, lowest, givens=givens, reasons=reasons, on_table=True)
        return replace(question, right=()) if view.refusal(Bid(view.seat, lowest)) else question

    return ask


QUESTIONS: dict[str, Reader] = {
    "points": _points,
    "point-cards": _point_cards,
    "in-pack": _in_pack,
    "strength": _strength,
    "trick": _trick,
    "partner": _partner,
    "first-player": _first_player,
    "may-see": _may_see,
    "all-pass": _all_pass,
    "redeal": _redeal,
    "pair": _pair,
    "seventh": _seventh,
    "catchable": _catchable,
    "single": _single,
    "single-trick": _single_trick,
    "playable": _playable,
    "lowest-bid": _lowest_bid,
    "target": scores.target_of,
    "sixes": scores.change_of,
    "standing": scores.standing_after,
    "set": scores.set_after,
}
