"""What a move brought about."""

from collections.abc import Iterator

from engine.cards import Suit
from engine.facts import Fact, Facts, Row, Sum, fact
from engine.moves import Move
from engine.twenty_nine.auction import auction_rules
from engine.twenty_nine.moves import Ask, Bid, Double, Play, Redouble, Single, Trump
from engine.twenty_nine.pack import FIRST_DEAL, points
from engine.twenty_nine.pairs import pair_cards, pair_rule, target
from engine.twenty_nine.previews import card_effect, hidden_trump_note, offer_rule
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.scoring import DOUBLED, REDOUBLED, standing
from engine.twenty_nine.state import Outcome, Result, Stage, State, Table
from engine.twenty_nine.teams import side, team_of, who
from engine.twenty_nine.tricks import best_play, last_trick_bonus
from engine.twenty_nine.view import view_of


def narrate(before: State, move: Move, after: State) -> Facts:
    return (*_the_move(before, move, after.table), *_what_followed(before.table, move, after))


def _the_move(before: State, move: Move, now: Table) -> Iterator[Fact]:
    table, seat = before.table, who(move.seat)
    match move:
        case Bid(points=bid) if bid == table.bid:
            yield fact("t-matched", Rule.DUEL, seat=seat, bid=bid)
        case Bid(points=bid):
            rules = auction_rules(table)
            yield fact("t-bid", Rule.BID, *rules, seat=seat, bid=bid, team=side(move.seat))
        case Trump(suit=suit) if suit:
            cover = fact("t-hid-trump", Rule.TRUMP, Rule.NO_PEEKING, seat=seat)
            yield fact("t-chose-trump", Rule.TRUMP, seat=seat, trump=suit).secret(move.seat, cover)
        case Trump():
            yield fact("t-chose-seventh", Rule.SEVENTH, seat=seat)
        case Double():
            yield fact("t-doubled", Rule.DOUBLE, seat=seat, pips=DOUBLED)
        case Redouble():
            yield fact("t-redoubled", Rule.REDOUBLE, seat=seat, pips=REDOUBLED)
        case Single():
            yield fact("t-called-single", Rule.SINGLE, seat=seat)
            if now.opened:
                yield fact("t-hands-opened", Rule.SINGLE_CAUGHT)
            else:
                yield fact("t-single-played", Rule.SINGLE, seat=seat, partner=who(now.sitting_out))
        case Ask() if table.led:
            yield fact("t-asked", Rule.ASK, seat=seat, led=table.led)
        case Play(card=card):
            yield fact("t-played", seat=seat, card=card)
            yield card_effect(table, card)
            yield from hidden_trump_note(view_of(before, table.bidder), card)
        case _ if table.stage is Stage.AUCTION:
            yield fact("t-passed", *auction_rules(table), seat=seat)
        case _:
            yield fact("t-declined", offer_rule(table), seat=seat, offer=table.stage.value)


def _what_followed(was: Table, move: Move, after: State) -> Iterator[Fact]:
    now = after.table
    if now.stage is Stage.TRUMP:
        yield fact("t-won-auction", *auction_rules(now), seat=who(now.bidder), bid=now.bid)
    if now.all_dealt and not was.all_dealt:
        yield from _second_deal(after)
    if was.stage is Stage.SINGLE and now.stage is Stage.PLAY and not now.single:
        yield fact("t-first-lead", Rule.LEAD, seat=who(now.to_move))
    if len(now.tricks) > len(was.tricks):
        yield from _trick_taken(now)
    if now.trump and not was.trump:
        yield from _trump_shown(now, now.trump, move)
    if now.pair and not was.pair and after.trump:
        seat, cards = who(now.pair), pair_cards(after.trump)
        yield fact("t-pair", pair_rule(now), seat=seat, cards=cards, bid=now.bid, to=target(now))
    if now.result:
        yield from _hand_over(now.result)


def _second_deal(state: State) -> Iterator[Fact]:
    table = state.table
    yield fact("t-dealt-rest", Rule.DEAL)
    for seat in table.speaking_order:
        cards = Row(state.dealt[seat - 1][FIRST_DEAL:])
        yield fact("t-received", seat=who(seat), cards=cards).secret(seat)
    if card := state.face_down:
        bidder = who(table.bidder)
        cover = fact("t-seventh-down", Rule.SEVENTH, seat=bidder)
        known = fact("t-seventh-seen", Rule.SEVENTH, seat=bidder, card=card, trump=card.suit)
        yield known.secret(table.bidder, cover)


def _trick_taken(table: Table) -> Iterator[Fact]:
    trick = table.tricks[-1]
    winner, card = trick.best.seat, trick.best.card
    if card.suit is trick.plays[0].card.suit:
        yield fact("t-took", Rule.TRICK, seat=who(winner), card=card, led=card.suit)
    else:
        yield fact("t-took-by-trump", Rule.TRICK, Rule.RUFF, seat=who(winner), card=card)
    counted = Sum(tuple((p.card, points(p.card)) for p in trick.plays if points(p.card)))
    total = sum(value for _, value in counted.terms)
    yield fact("t-trick-points", Rule.POINTS, sum=counted, points=total)
    if last_trick_bonus(table, len(table.tricks)):
        yield fact("t-last-trick", Rule.POINTS)
    if trick.points:
        yield fact("t-team-points", team=side(winner), points=table.points[team_of(winner) - 1])


def _trump_shown(table: Table, trump: Suit, move: Move) -> Iterator[Fact]:
    bidder = who(table.bidder)
    if table.seventh and not isinstance(move, Ask):
        yield fact("t-seventh-alone", Rule.SEVENTH, seat=bidder)
    yield fact("t-trump-shown", Rule.RUFF, trump=trump)
    if table.seventh:
        yield fact("t-seventh-joins", Rule.SEVENTH, seat=bidder, card=table.seventh)
    if table.trick and (best := best_play(table.trick, trump)) != best_play(table.trick, None):
        yield fact("t-trump-wakes", Rule.RUFF, seat=who(best.seat), card=best.card)
    if table.just_asked:
        yield fact("t-asker-must-trump", Rule.MUST_TRUMP, seat=who(move.seat), trump=trump)


def _hand_over(result: Result) -> Iterator[Fact]:
    if result.outcome is Outcome.VOID or not result.declarer:
        yield from result.lines
        return
    team, pips = side(result.declarer), standing(sum(result.change))
    rule = Rule.SCORE if result.target else Rule.SCORE_SINGLE
    if result.outcome is Outcome.MADE:
        yield fact("t-hand-made", rule, team=team, pips=pips)
    else:
        yield fact("t-hand-failed", rule, team=team, pips=pips)
