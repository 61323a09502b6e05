"""What a legal move would do, as far as the mover can tell."""

from engine.cards import Card, Suit
from engine.facts import Fact, Facts, fact
from engine.moves import Move
from engine.twenty_nine.auction import auction_rules
from engine.twenty_nine.knowledge import Knowledge
from engine.twenty_nine.moves import Ask, Bid, Double, Play, Redouble, SetCall, Single, Trump
from engine.twenty_nine.pack import points
from engine.twenty_nine.pairs import all_points
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.scoring import DOUBLED, REDOUBLED, SET_CALLED, SINGLE
from engine.twenty_nine.singles import catchable
from engine.twenty_nine.state import Stage, Table
from engine.twenty_nine.teams import side, who
from engine.twenty_nine.tricks import completed_by, winning_play, would_win

_OFFER_RULES = {
    Stage.DOUBLE: Rule.DOUBLE,
    Stage.REDOUBLE: Rule.REDOUBLE,
    Stage.SET_CALL: Rule.SET_CALL,
}


def preview(view: Knowledge, move: Move) -> Facts:
    table = view.table
    match move:
        case Play():
            return _play(view, move)
        case Bid(seat, bid):
            total = all_points(table)
            return (fact("t-may-bid", Rule.BID, bid=bid, team=side(seat), total=total),)
        case Trump():
            return _trump(table, move)
        case Double():
            return (fact("t-may-double", Rule.DOUBLE, Rule.SCORE_DOUBLE, pips=DOUBLED),)
        case Redouble():
            return (fact("t-may-redouble", Rule.REDOUBLE, pips=REDOUBLED),)
        case SetCall():
            return (fact("t-may-set-call", Rule.SET_CALL, pips=SET_CALLED),)
        case Single():
            risks = catchable(view.all_cards)
            return (fact("t-may-single", Rule.SINGLE, Rule.SINGLE_RISK, risks=risks, pips=SINGLE),)
        case Ask() if view.trump is Suit.NONE:
            return (fact("t-may-ask-none", Rule.ASK, Rule.NO_TRUMP),)
        case Ask():
            return (fact("t-may-ask", Rule.ASK, Rule.MUST_TRUMP),)
    if table.stage is Stage.AUCTION:
        return (fact("t-may-pass", *auction_rules(table)),)
    return (fact("t-may-decline", offer_rule(table)),)


def offer_rule(table: Table) -> Rule:
    return _OFFER_RULES.get(table.stage, Rule.SINGLE)


def _trump(table: Table, move: Trump) -> Facts:
    if move.suit is None:
        return (fact("t-may-seventh", Rule.SEVENTH),)
    if move.suit is Suit.NONE:
        chosen = fact("t-may-no-trump", Rule.NO_TRUMP)
    elif move.reverse:
        chosen = fact("t-may-reverse", Rule.REVERSE, trump=move.suit)
    else:
        chosen = fact("t-may-trump", Rule.TRUMP, trump=move.suit)
    if table.options.open_trump:
        return chosen, fact("t-may-open", Rule.OPEN_TRUMP)
    return chosen, fact("t-may-hide", Rule.TRUMP)


def _play(view: Knowledge, move: Play) -> Facts:
    card = move.card
    facts = [
        fact("t-may-play", Rule.POINTS, card=card, points=points(card)),
        card_effect(view.table, card),
        *hidden_trump_note(view, card),
    ]
    if trick := completed_by(view.table, move):
        facts.append(fact("t-may-end", Rule.TRICK, seat=who(trick.best.seat), points=trick.points))
    return tuple(facts)


def hidden_trump_note(view: Knowledge, card: Card) -> Facts:
    """For the bidder alone, who knows that the card thrown is a trump."""
    table = view.table
    if card.suit is view.trump and not table.trump and table.led not in (None, card.suit):
        return (fact("t-card-hidden-trump", Rule.HIDDEN, card=card).secret(view.seat),)
    return ()


def card_effect(table: Table, card: Card) -> Fact:
    """What a card does to the trick, in words that fit both before and after it is played."""
    led = table.led
    if led is None:
        return fact("t-card-leads", Rule.LEAD, Rule.FOLLOW, led=card.suit)
    best = winning_play(table).card
    wins, same_suit = would_win(table, card), card.suit is best.suit
    if same_suit and card.suit is table.reversed_suit:
        rule = Rule.FOLLOW if card.suit is led else Rule.RUFF
        message = "t-card-beats-reversed" if wins else "t-card-weaker-reversed"
        return fact(message, rule, Rule.REVERSE, best=best)
    if card.suit is led:
        if wins:
            return fact("t-card-beats", Rule.FOLLOW, Rule.ORDER, best=best)
        if same_suit:
            return fact("t-card-weaker", Rule.FOLLOW, Rule.ORDER, best=best)
        return fact("t-card-under-trump", Rule.FOLLOW, Rule.RUFF, led=led, best=best)
    if table.trump is Suit.NONE:
        return fact("t-card-no-trump", Rule.TRICK, Rule.NO_TRUMP, led=led)
    if card.suit is not table.trump:
        rules = (Rule.TRICK, Rule.HIDDEN) if table.trump_is_hidden else (Rule.TRICK,)
        return fact("t-card-thrown", *rules, led=led)
    rules = (Rule.MUST_TRUMP, Rule.RUFF) if table.just_asked else (Rule.RUFF,)
    if not same_suit:
        return fact("t-card-ruffs", *rules, best=best)
    if wins:
        return fact("t-card-overruffs", *rules, Rule.ORDER, best=best)
    return fact("t-card-underruffs", *rules, Rule.ORDER, best=best)
