"""What a legal move does."""

from engine.cards import without
from engine.moves import Move
from engine.seats import seat_after, with_nth
from engine.twenty_nine import scoring
from engine.twenty_nine.auction import next_speaker
from engine.twenty_nine.moves import Ask, Bid, Double, Play, Redouble, SetCall, Single, Trump
from engine.twenty_nine.pack import HAND_SIZE, strongest_first
from engine.twenty_nine.pairs import dealt_pair, shown_pair
from engine.twenty_nine.state import Result, Stage, State, Table, Trick
from engine.twenty_nine.teams import PLAYERS, opponents_of, partner_of
from engine.twenty_nine.tricks import completed_by
from engine.values import altered, with_table


def after(state: State, move: Move) -> State:
    table = state.table
    match move:
        case Bid(seat, points):
            return _spoken(with_table(state, bids=(*table.bids, (seat, points))))
        case Trump(seat, suit, reverse):
            trump = state.seventh.suit if suit is None else suit
            state = altered(state, trump=trump, reverse=reverse)
            return with_table(
                state, by_seventh=suit is None, stage=Stage.DOUBLE, to_move=opponents_of(seat)[0]
            )
        case Double(seat) if table.options.redouble:
            return with_table(state, doubler=seat, stage=Stage.REDOUBLE, to_move=table.bidder)
        case Double(seat):
            return _deal_the_rest(with_table(state, doubler=seat))
        case Redouble(seat) if table.options.set_call:
            asked = opponents_of(table.bidder)[0]
            return with_table(state, redoubler=seat, stage=Stage.SET_CALL, to_move=asked)
        case SetCall(seat):
            return _deal_the_rest(with_table(state, set_caller=seat))
        case Redouble(seat):
            return _deal_the_rest(with_table(state, redoubler=seat))
        case Single(seat):
            return _call_single(with_table(state, single=seat))
        case Ask():
            played = PLAYERS * len(table.tricks) + len(table.trick)
            return with_table(_show_trump(state), just_asked=True, asked_after=played)
        case Play():
            return _play(state, move)
    return _pass(state, move.seat)


def _over(state: State, result: Result) -> State:
    return with_table(state, stage=Stage.OVER, to_move=0, result=result)


def _spoken(state: State) -> State:
    if speaker := next_speaker(state.table):
        return with_table(state, to_move=speaker)
    if not state.table.bids:
        return _over(state, scoring.all_passed(state.table))
    return with_table(state, stage=Stage.TRUMP, to_move=state.table.bidder)


def _pass(state: State, seat: int) -> State:
    table = state.table
    if table.stage is Stage.AUCTION:
        return _spoken(with_table(state, passed=(*table.passed, seat)))
    asked = _asked(table)
    if seat != asked[-1]:
        return with_table(state, to_move=asked[asked.index(seat) + 1])
    return _begin_play(state) if table.stage is Stage.SINGLE else _deal_the_rest(state)


def _asked(table: Table) -> tuple[int, ...]:
    """The seats that are offered this stage's call, in turn."""
    if table.stage in (Stage.DOUBLE, Stage.SET_CALL):
        return opponents_of(table.bidder)
    if table.stage is Stage.REDOUBLE:
        return table.bidder, partner_of(table.bidder)
    return table.speaking_order


def _deal_the_rest(state: State) -> State:
    return with_table(state, all_dealt=True, stage=Stage.SINGLE, to_move=state.table.first_player)


def _begin_play(state: State) -> State:
    if reason := scoring.redeal_reason(state):
        state = with_table(state, pair=dealt_pair(state))
        return _over(state, scoring.void(state.table, reason))
    state = with_table(state, stage=Stage.PLAY, to_move=state.table.first_player)
    return _show_trump(state) if state.table.options.open_trump else state


def _call_single(state: State) -> State:
    if state.table.options.single_catch == "played":
        return with_table(state, stage=Stage.PLAY, to_move=state.table.single)
    state = with_table(state, opened=tuple(map(strongest_first, state.hands)))
    return _over(state, scoring.held_single(state.table))


def _show_trump(state: State) -> State:
    shown = {"trump": state.trump, "reverse": state.reverse, "seventh": state.face_down}
    return with_table(state, pair=dealt_pair(state), **shown)


def _play(state: State, move: Play) -> State:
    table, seat = state.table, move.seat
    hands = with_nth(state.hands, seat, without(state.hands[seat - 1], move.cards))
    state = altered(state, hands=hands)
    if trick := completed_by(table, move):
        return _take_trick(state, trick)
    following = seat_after(seat, PLAYERS)
    if following == table.sitting_out:
        following = seat_after(following, PLAYERS)
    return _give_move(with_table(state, trick=(*table.trick, move)), following)


def _take_trick(state: State, trick: Trick) -> State:
    table, winner = state.table, trick.best.seat
    pair = table.pair or shown_pair(state, winner)
    state = with_table(state, trick=(), tricks=(*table.tricks, trick), pair=pair)
    was_last = len(state.table.tricks) == HAND_SIZE
    if table.single and (was_last or winner != table.single):
        return _over(state, scoring.played_single(state.table))
    if was_last:
        state = with_table(state, pair=pair or dealt_pair(state))
        return _over(state, scoring.played_out(state.table))
    return _give_move(state, winner)


def _give_move(state: State, seat: int) -> State:
    state = with_table(state, to_move=seat, just_asked=False)
    only_the_seventh = state.hands[seat - 1] == (state.face_down,)
    return _show_trump(state) if only_the_seventh else state
