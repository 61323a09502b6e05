"""What a legal move does."""

from dataclasses import replace
from typing import Any

from engine.cards import without
from engine.moves import Move
from engine.seats import seats_from, with_nth
from engine.twenty_nine import scoring
from engine.twenty_nine.auction import next_speaker
from engine.twenty_nine.moves import Ask, Bid, Double, Play, Redouble, Single, Trump
from engine.twenty_nine.pack import HAND_SIZE, strongest_first
from engine.twenty_nine.pairs import dealt_pair, shown_pair
from engine.twenty_nine.state import Result, Stage, State, Trick
from engine.twenty_nine.teams import PLAYERS, opponents_of, partner_of
from engine.twenty_nine.tricks import completed_by


def after(state: State, move: Move) -> State:
    table = state.table
    match move:
        case Bid(seat, points):
            return _spoken(_with(state, bids=(*table.bids, (seat, points))))
        case Trump(seat, suit):
            state = replace(state, trump=suit or state.seventh.suit)
            return _with(
                state, by_seventh=suit is None, stage=Stage.DOUBLE, to_move=opponents_of(seat)[0]
            )
        case Double(seat) if table.options.redouble:
            return _with(state, doubler=seat, stage=Stage.REDOUBLE, to_move=table.bidder)
        case Double(seat):
            return _deal_the_rest(_with(state, doubler=seat))
        case Redouble(seat):
            return _deal_the_rest(_with(state, redoubler=seat))
        case Single(seat):
            return _call_single(_with(state, single=seat))
        case Ask():
            played = PLAYERS * len(table.tricks) + len(table.trick)
            return _with(_show_trump(state), just_asked=True, asked_after=played)
        case Play():
            return _play(state, move)
    return _pass(state, move.seat)


def _with(state: State, **changes: Any) -> State:
    return replace(state, table=replace(state.table, **changes))


def _over(state: State, result: Result) -> State:
    return _with(state, stage=Stage.OVER, to_move=0, result=result)


def _spoken(state: State) -> State:
    if speaker := next_speaker(state.table):
        return _with(state, to_move=speaker)
    if not state.table.bids:
        return _over(state, scoring.all_passed(state.table))
    return _with(state, stage=Stage.TRUMP, to_move=state.table.bidder)


def _pass(state: State, seat: int) -> State:
    table = state.table
    if table.stage is Stage.AUCTION:
        return _spoken(_with(state, passed=(*table.passed, seat)))
    asked = {
        Stage.DOUBLE: opponents_of(table.bidder),
        Stage.REDOUBLE: (table.bidder, partner_of(table.bidder)),
        Stage.SINGLE: table.speaking_order,
    }[table.stage]
    if seat != asked[-1]:
        return _with(state, to_move=asked[asked.index(seat) + 1])
    return _begin_play(state) if table.stage is Stage.SINGLE else _deal_the_rest(state)


def _deal_the_rest(state: State) -> State:
    return _with(state, all_dealt=True, stage=Stage.SINGLE, to_move=state.table.first_player)


def _begin_play(state: State) -> State:
    if reason := scoring.redeal_reason(state):
        state = _with(state, pair=dealt_pair(state))
        return _over(state, scoring.void(state.table, reason))
    return _with(state, stage=Stage.PLAY, to_move=state.table.first_player)


def _call_single(state: State) -> State:
    if state.table.options.single_catch == "played":
        return _with(state, stage=Stage.PLAY, to_move=state.table.single)
    state = _with(state, opened=tuple(map(strongest_first, state.hands)))
    return _over(state, scoring.held_single(state.table))


def _show_trump(state: State) -> State:
    return _with(state, trump=state.trump, seventh=state.face_down, pair=dealt_pair(state))


def _play(state: State, move: Play) -> State:
    table, seat = state.table, move.seat
    hands = with_nth(state.hands, seat, without(state.hands[seat - 1], move.cards))
    state = replace(state, hands=hands)
    if trick := completed_by(table, move):
        return _take_trick(state, trick)
    following = next(s for s in seats_from(seat, PLAYERS)[1:] if s != table.sitting_out)
    return _give_move(_with(state, trick=(*table.trick, move)), following)


def _take_trick(state: State, trick: Trick) -> State:
    table, winner = state.table, trick.best.seat
    pair = table.pair or shown_pair(state, winner)
    state = _with(state, trick=(), tricks=(*table.tricks, trick), pair=pair)
    was_last = len(state.table.tricks) == HAND_SIZE
    if table.single and (was_last or winner != table.single):
        return _over(state, scoring.played_single(state.table))
    if was_last:
        state = _with(state, pair=pair or dealt_pair(state))
        return _over(state, scoring.played_out(state.table))
    return _give_move(state, winner)


def _give_move(state: State, seat: int) -> State:
    state = _with(state, to_move=seat, just_asked=False)
    only_the_seventh = state.hands[seat - 1] == (state.face_down,)
    return _show_trump(state) if only_the_seventh else state
