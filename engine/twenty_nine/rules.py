"""The judge: whether a move is legal, from the mover's own view."""

from engine.cards import Card, of_suit
from engine.facts import Fact, fact
from engine.moves import Move, Pass
from engine.twenty_nine.auction import auction_rules, bid_refusal, must_bid
from engine.twenty_nine.knowledge import Knowledge
from engine.twenty_nine.moves import Ask, Bid, Double, Play, Redouble, SetCall, Single, Trump
from engine.twenty_nine.pack import PACK
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.singles import at_risk
from engine.twenty_nine.state import Stage, Table
from engine.twenty_nine.teams import PLAYERS, team_of, who
from engine.twenty_nine.trumps import trump_name, trump_refusal

ALLOWED: dict[Stage, tuple[type[Move], ...]] = {
    Stage.AUCTION: (Bid, Pass),
    Stage.TRUMP: (Trump,),
    Stage.DOUBLE: (Double, Pass),
    Stage.REDOUBLE: (Redouble, Pass),
    Stage.SET_CALL: (SetCall, Pass),
    Stage.SINGLE: (Single, Pass),
    Stage.PLAY: (Play, Ask),
    Stage.OVER: (),
}


def refusal(view: Knowledge, move: Move) -> Fact | None:
    table = view.table
    if move.seat != table.to_move or not isinstance(move, ALLOWED[table.stage]):
        return _out_of_place(table, move)
    match move:
        case Bid():
            return bid_refusal(table, move)
        case Pass() if must_bid(table):
            low = table.options.min_bid
            return fact("t-no-pass-dealer", Rule.DEALER_BIDS, seat=who(view.seat), low=low)
        case Trump():
            return trump_refusal(table.options, move)
        case Single() if not any(at_risk(view.all_cards)):
            return fact("t-no-single-safe", Rule.SINGLE_RISK, seat=who(view.seat))
        case Ask():
            return _may_ask(view)
        case Play(card=card):
            return _holds(view, card) or _follows_suit(view, card) or _trumps_if_asked(view, card)
    return None


def _holds(view: Knowledge, card: Card) -> Fact | None:
    if card in view.hand:
        return None
    if card == view.face_down:
        return fact("t-no-seventh", Rule.SEVENTH, card=card)
    if card not in PACK:
        return fact("t-no-such-card", Rule.PACK, Rule.TURN, card=card)
    return fact("no-card-held", Rule.TURN, seat=who(view.seat), cards=(card,))


def _follows_suit(view: Knowledge, card: Card) -> Fact | None:
    led = view.table.led
    if led and card.suit is not led and (held := of_suit(view.hand, led)):
        return fact("t-no-follow", Rule.FOLLOW, seat=who(view.seat), card=card, led=led, held=held)
    return None


def _trumps_if_asked(view: Knowledge, card: Card) -> Fact | None:
    trump = view.table.trump
    if view.table.just_asked and card.suit is not trump and (held := of_suit(view.hand, trump)):
        return fact("t-no-must-trump", Rule.MUST_TRUMP, seat=who(view.seat), card=card, held=held)
    return None


def _may_ask(view: Knowledge) -> Fact | None:
    table, seat = view.table, who(view.seat)
    if table.single:
        return fact("t-no-ask-single", Rule.ASK, Rule.SINGLE)
    if table.trump is not None:
        trump = trump_name(table.trump, table.reverse)
        if table.options.open_trump:
            return fact("t-no-ask-open", Rule.OPEN_TRUMP, Rule.ASK, trump=trump)
        return fact("t-no-ask-shown", Rule.ASK, trump=trump)
    if not table.led:
        return fact("t-no-ask-leader", Rule.ASK, seat=seat)
    if held := of_suit(view.hand, table.led):
        return fact("t-no-ask-can-follow", Rule.ASK, seat=seat, led=table.led, held=held)
    return None


def waiting_for(table: Table) -> Fact:
    """Whose move it is, and of what kind."""
    seat = who(table.to_move)
    match table.stage:
        case Stage.AUCTION if must_bid(table):
            return fact("t-wait-dealer", seat=seat)
        case Stage.AUCTION:
            return fact("t-wait-auction", seat=seat)
        case Stage.TRUMP:
            return fact("t-wait-trump", seat=seat)
        case Stage.DOUBLE:
            return fact("t-wait-double", seat=seat)
        case Stage.REDOUBLE:
            return fact("t-wait-redouble", seat=seat)
        case Stage.SET_CALL:
            return fact("t-wait-set-call", seat=seat)
        case Stage.SINGLE:
            return fact("t-wait-single", seat=seat)
        case Stage.PLAY if table.led:
            return fact("t-wait-follow", seat=seat, led=table.led)
        case Stage.PLAY:
            return fact("t-wait-lead", seat=seat)
        case Stage.OVER:
            return fact("t-wait-over")


def _out_of_place(table: Table, move: Move) -> Fact:
    """A move by the wrong seat or at the wrong stage, explained as the move that it is."""
    if not 1 <= move.seat <= PLAYERS:
        return fact("no-such-seat", Rule.TURN, Rule.TEAMS, seat=move.seat, players=PLAYERS)
    seat, now = who(move.seat), waiting_for(table)
    match move:
        case Bid() | Pass() if table.stage is Stage.AUCTION and move.seat in table.passed:
            return fact("t-no-bid-passed", *auction_rules(table), Rule.TURN, seat=seat, now=now)
        case Bid() | Pass() if table.stage is Stage.AUCTION:
            return fact("no-turn", Rule.TURN, *auction_rules(table), seat=seat, now=now)
        case Bid():
            return fact("t-no-bid-late", Rule.TURN, Rule.AUCTION, now=now)
        case Trump():
            return fact("t-no-trump", Rule.TRUMP, Rule.TURN, now=now)
        case Double() if table.bids and team_of(move.seat) == team_of(table.bidder):
            return fact("t-no-double-own", Rule.DOUBLE, Rule.TURN, seat=seat, now=now)
        case Double():
            return fact("t-no-double", Rule.DOUBLE, Rule.TURN, now=now)
        case Redouble() if not table.options.redouble:
            return fact("t-no-redouble-here", Rule.REDOUBLE, Rule.TURN, now=now)
        case Redouble():
            return fact("t-no-redouble", Rule.REDOUBLE, Rule.TURN, now=now)
        case SetCall() if not table.options.plays(Rule.SET_CALL):
            return fact("t-no-set-call-here", Rule.SET_CALL, Rule.TURN, now=now)
        case SetCall():
            return fact("t-no-set-call", Rule.SET_CALL, Rule.TURN, now=now)
        case Single():
            return fact("t-no-single", Rule.SINGLE, Rule.TURN, now=now)
        case Ask() if table.options.open_trump:
            return fact("t-no-ask-here", Rule.OPEN_TRUMP, Rule.ASK, Rule.TURN, now=now)
        case Ask():
            return fact("t-no-ask", Rule.ASK, Rule.TURN, now=now)
        case Play() if table.stage is Stage.PLAY and move.seat == table.sitting_out:
            return fact("t-no-sitting-out", Rule.TURN, Rule.SINGLE, seat=seat, now=now)
        case Play() if table.stage is Stage.PLAY:
            rules = (Rule.TURN,) if table.trick else (Rule.TURN, Rule.LEAD)
            return fact("no-turn", *rules, seat=seat, now=now)
        case Play() if table.stage is not Stage.OVER:
            return fact("t-no-play-yet", Rule.TURN, card=move.card, now=now)
    if move.seat != table.to_move and table.stage is not Stage.OVER:
        return fact("no-turn", Rule.TURN, seat=seat, now=now)
    return fact("no-such-move-now", Rule.TURN, now=now)
