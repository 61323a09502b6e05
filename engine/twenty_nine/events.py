"""What a move brought about."""

from collections.abc import Iterator

from engine.cards import Suit
from engine.facts import Fact, Facts, Row, Sum, fact
from engine.moves import Move
from engine.twenty_nine.auction import (
    auction_rules,
    dealers_choice,
    is_left_to_the_dealer,
)
from engine.twenty_nine.moves import Ask, Bid, Double, Play, Redouble, SetCall, Single, Trump
from engine.twenty_nine.pack import FIRST_DEAL, points
from engine.twenty_nine.pairs import pair_cards, pair_rule, target
from engine.twenty_nine.previews import card_effect, hidden_trump_note, offer_rule
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.scoring import DOUBLED, REDOUBLED, SET_CALLED, standing
from engine.twenty_nine.state import Outcome, Result, Stage, State, Table
from engine.twenty_nine.teams import side, team_of, who
from engine.twenty_nine.tricks import best_play, last_trick_bonus, winning_play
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
        case Trump(suit=None):
            yield fact("t-chose-seventh", Rule.SEVENTH, seat=seat)
        case Trump():
            cover = fact("t-hid-trump", Rule.TRUMP, Rule.NO_PEEKING, seat=seat)
            yield _trump_chosen(move).secret(move.seat, cover)
        case Double():
            yield fact("t-doubled", Rule.DOUBLE, seat=seat, pips=DOUBLED)
        case Redouble():
            yield fact("t-redoubled", Rule.REDOUBLE, seat=seat, pips=REDOUBLED)
        case SetCall():
            yield fact("t-called-set", Rule.SET_CALL, seat=seat, pips=SET_CALLED)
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


def _trump_chosen(move: Trump) -> Fact:
    seat = who(move.seat)
    if not move.suit:
        return fact("t-chose-no-trump", Rule.NO_TRUMP, Rule.TRUMP, seat=seat)
    if move.reverse:
        return fact("t-chose-reverse", Rule.REVERSE, Rule.TRUMP, seat=seat, trump=move.suit)
    return fact("t-chose-trump", Rule.TRUMP, seat=seat, trump=move.suit)


def _what_followed(was: Table, move: Move, after: State) -> Iterator[Fact]:
    now = after.table
    if is_left_to_the_dealer(now):
        yield dealers_choice(now)
    if now.stage is Stage.TRUMP:
        yield fact("t-won-auction", *auction_rules(now), seat=who(now.bidder), bid=now.bid)
    if now.all_dealt and not was.all_dealt:
        yield from _second_deal(after)
    if len(now.tricks) > len(was.tricks):
        yield from _trick_taken(was, now)
    if now.trump is not None and not was.trump_is_shown:
        yield from _trump_shown(now, now.trump, move)
    if now.pair and not was.pair and after.trump:
        seat, cards = who(now.pair), pair_cards(after.trump)
        yield fact("t-pair", pair_rule(now), seat=seat, cards=cards, bid=now.bid, to=target(now))
    if was.stage is Stage.SINGLE and now.stage is Stage.PLAY and not now.single:
        yield fact("t-first-lead", Rule.LEAD, seat=who(now.to_move))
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


def _trick_taken(was: Table, table: Table) -> Iterator[Fact]:
    trick = table.tricks[-1]
    winner, card = trick.best.seat, trick.best.card
    if card.suit is was.reversed_suit:
        yield fact(
            "t-took-reversed", Rule.TRICK, Rule.RUFF, Rule.REVERSE, seat=who(winner), card=card
        )
    elif not trick.is_ruffed:
        yield fact("t-took", Rule.TRICK, seat=who(winner), card=card, led=card.suit)
    else:
        yield fact("t-took-by-trump", Rule.TRICK, Rule.RUFF, seat=who(winner), card=card)
    counted = Sum(tuple((p.card, points(p.card)) for p in trick.plays if points(p.card)))
    total = sum(value for _, value in counted.terms)
    yield fact("t-trick-points", Rule.POINTS, sum=counted, points=total)
    if last_trick_bonus(table, len(table.tricks)):
        yield fact("t-last-trick", Rule.POINTS)
    if trick.points:
        yield fact(
            "t-team-points",
            Rule.POINTS,
            team=side(winner),
            points=table.points[team_of(winner) - 1],
        )


def _trump_shown(table: Table, trump: Suit, move: Move) -> Iterator[Fact]:
    bidder = who(table.bidder)
    if table.options.open_trump:
        yield fact("t-trump-opened", Rule.OPEN_TRUMP)
    elif table.seventh and not isinstance(move, Ask):
        yield fact("t-seventh-alone", Rule.SEVENTH, seat=bidder)
    if trump is Suit.NONE:
        yield fact("t-no-trump-shown", Rule.NO_TRUMP)
        return
    yield fact("t-trump-shown", Rule.RUFF, trump=trump)
    if table.reverse:
        yield fact("t-reverse-shown", Rule.REVERSE, trump=trump)
    if table.seventh:
        yield fact("t-seventh-joins", Rule.SEVENTH, seat=bidder, card=table.seventh)
    if table.trick and (best := winning_play(table)) != best_play(table.trick, None):
        if table.led is trump:
            yield fact("t-reverse-turns", Rule.REVERSE, seat=who(best.seat), card=best.card)
        else:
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
