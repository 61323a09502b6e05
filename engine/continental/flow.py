"""What a legal, canonical move does."""

from dataclasses import replace
from typing import Any

from engine.cards import JOKER, Card, without
from engine.continental import scoring
from engine.continental.melds import Meld
from engine.continental.moves import Add, Claim, Discard, Draw, Lay, Swap, Take
from engine.continental.state import MOST_RESHUFFLES, Stage, State, Table
from engine.moves import Move, Pass
from engine.seats import seat_after, with_nth
from engine.shuffling import shuffled


def after(state: State, move: Move) -> State:
    table, seat = state.table, move.seat
    hand = without(state.hands[seat - 1], move.cards)
    # The closing card goes face down, so it shows nothing.
    noted = _noted(table, move) if hand or not isinstance(move, Discard) else table
    state = replace(state, table=noted, hands=with_nth(state.hands, seat, hand))
    match move:
        case Take():
            return _with(_take_discard(state, seat), stage=Stage.PLAY)
        case Claim():
            return _claim(state, seat)
        case Lay(melds=melds):
            return _with(
                state,
                melds=table.melds + melds,
                owners=table.owners + (seat,) * len(melds),
                laid_this_turn=table.laid_this_turn or not table.has_laid(seat),
            )
        case Add(card=card, meld=number, low=low):
            return _with_meld(state, number, table.melds[number - 1].extended(card, low))
        case Swap(card=card, meld=number):
            state = _give(state, seat, JOKER)
            return _with_meld(state, number, table.melds[number - 1].swapped(card))
        case Discard(card=card):
            return _end_turn(state, card) if hand else _over(replace(state, closing_card=card))
    return _offer_on(state)


def _noted(table: Table, move: Move) -> Table:
    """With what the move shows of the mover's hand."""
    seen, takes = table.habits[move.seat - 1], table.takes_running
    match move:
        case Take() | Claim():
            top = table.pile[-1]
            seen = seen._replace(holds=(*seen.holds, top), picked=(*seen.picked, top))
            takes += isinstance(move, Take)
        case Draw() | Pass():
            seen, takes = seen._replace(left=(*seen.left, table.pile[-1])), 0
        case Swap():
            seen = seen._replace(holds=(*seen.holds, JOKER))
        case Discard(card=card):
            seen = seen._replace(threw=(*seen.threw, card))
    seen = seen._replace(holds=without(seen.holds, move.cards))
    return replace(table, habits=with_nth(table.habits, move.seat, seen), takes_running=takes)


def _with(state: State, **changes: Any) -> State:
    return replace(state, table=replace(state.table, **changes))


def _with_meld(state: State, number: int, meld: Meld | None) -> State:
    return _with(state, melds=with_nth(state.table.melds, number, meld))


def _give(state: State, seat: int, card: Card) -> State:
    return replace(state, hands=with_nth(state.hands, seat, (*state.hands[seat - 1], card)))


def _take_discard(state: State, seat: int) -> State:
    pile = state.table.pile
    return _with(_give(state, seat, pile[-1]), pile=pile[:-1])


def _offer_on(state: State) -> State:
    """After a draw or a pass. The thrower sits just before the turn, so is asked last."""
    asked = seat_after(state.table.to_move, state.table.players)
    if asked == state.table.turn:
        return _turn_draws(state)
    return _with(state, stage=Stage.OFFER, to_move=asked)


def _claim(state: State, seat: int) -> State:
    state = _take_discard(state, seat)
    if not (drawn := _from_stock(state, seat)):
        return _over(state)
    return _turn_draws(_with(drawn, penalised=tuple(sorted({*state.table.penalised, seat}))))


def _turn_draws(state: State) -> State:
    turn = state.table.turn
    drawn = _from_stock(state, turn)
    return _with(drawn, stage=Stage.PLAY, to_move=turn) if drawn else _over(state)


def _from_stock(state: State, seat: int) -> State | None:
    """None when there is no card to be had."""
    table = state.table
    if not state.stock:
        if table.reshuffles == MOST_RESHUFFLES or len(table.pile) < 2:
            return None
        stock = shuffled(table.pile[:-1], state.seed, f"stock {table.reshuffles + 1}")
        state = _with(replace(state, stock=stock), recycled=tuple(sorted(stock)))
        state = _with(state, pile=table.pile[-1:], reshuffles=table.reshuffles + 1)
    return _give(replace(state, stock=state.stock[1:]), seat, state.stock[0])


def _end_turn(state: State, card: Card) -> State:
    table = state.table
    following = seat_after(table.turn, table.players)
    return _with(
        state,
        pile=(*table.pile, card),
        thrower=table.turn,
        penalised=tuple(seat for seat in table.penalised if seat != table.turn),
        laid_this_turn=False,
        stage=Stage.GET,
        turn=following,
        to_move=following,
        turn_number=table.turn_number + 1,
    )


def _over(state: State) -> State:
    opened = tuple(tuple(sorted(hand)) for hand in state.hands)
    closer = state.table.turn if state.closing_card else None
    result = scoring.score(state.table, opened, closer)
    return _with(state, stage=Stage.OVER, to_move=0, opened=opened, result=result)
