"""What a legal, canonical move does."""

from engine.cards import JOKER, Card, Cards, without
from engine.continental import scoring
from engine.continental.melds import Meld
from engine.continental.moves import Add, Claim, Discard, Draw, Lay, Swap, Take
from engine.continental.pack import by_rank
from engine.continental.state import MOST_RESHUFFLES, REMEMBERED, Habits, Stage, State, Table
from engine.moves import Move, Pass
from engine.seats import seat_after, with_nth
from engine.shuffling import shuffled
from engine.values import altered, with_table


def after(state: State, move: Move) -> State:
    table, seat = state.table, move.seat
    hands = state.hands
    if cards := move.cards:
        hands = with_nth(hands, seat, without(hands[seat - 1], cards))
    if not hands[seat - 1] and isinstance(move, Discard):
        # The closing card goes face down, so it shows nothing.
        return _over(altered(state, hands=hands, closing_card=move.card))
    state = altered(state, table=_noted(table, move), hands=hands)
    match move:
        case Take():
            return with_table(_take_discard(state, seat), stage=Stage.PLAY)
        case Claim():
            return _claim(state, seat)
        case Lay(melds=melds):
            return with_table(
                state,
                melds=table.melds + melds,
                owners=table.owners + (seat,) * len(melds),
                laid_this_turn=table.laid_this_turn or not table.has_laid(seat),
            )
        case Add(card=card, meld=number, low=low):
            return _with_meld(state, number, table.melds[number - 1].extended(card, low))
        case Swap(card=card, meld=number):
            state = altered(state, hands=_given(state, seat, JOKER))
            return _with_meld(state, number, table.melds[number - 1].swapped(card))
        case Discard(card=card):
            return _end_turn(state, card)
    return _offer_on(state)


def _noted(table: Table, move: Move) -> Table:
    """With what the move shows of the mover's hand."""
    holds, picked, left, threw = table.habits[move.seat - 1]
    top, takes = table.pile[-1:], table.takes_running
    match move:
        case Take() | Claim():
            holds, picked = holds + top, (picked + top)[-REMEMBERED:]
            takes += isinstance(move, Take)
        case Draw() | Pass():
            left, takes = (left + top)[-REMEMBERED:], 0
        case Swap():
            holds += (JOKER,)
        case Discard():
            threw = (threw + move.cards)[-REMEMBERED:]
    seen = Habits(without(holds, move.cards), picked, left, threw)
    return altered(table, habits=with_nth(table.habits, move.seat, seen), takes_running=takes)


def _with_meld(state: State, number: int, meld: Meld | None) -> State:
    return with_table(state, melds=with_nth(state.table.melds, number, meld))


def _given(state: State, seat: int, card: Card) -> tuple[Cards, ...]:
    return with_nth(state.hands, seat, (*state.hands[seat - 1], card))


def _take_discard(state: State, seat: int) -> State:
    table = altered(state.table, pile=state.table.pile[:-1])
    return altered(state, table=table, hands=_given(state, seat, state.table.pile[-1]))


def _offer_on(state: State) -> State:
    """After a draw or a pass. The thrower sits just before the turn, so is asked last."""
    asked = seat_after(state.table.to_move, state.table.players)
    if asked == state.table.turn:
        return _turn_draws(state)
    return with_table(state, stage=Stage.OFFER, to_move=asked)


def _claim(state: State, seat: int) -> State:
    state = _take_discard(state, seat)
    if not (drawn := _from_stock(state, seat)):
        return _over(state)
    return _turn_draws(with_table(drawn, penalised=tuple(sorted({*state.table.penalised, seat}))))


def _turn_draws(state: State) -> State:
    turn = state.table.turn
    drawn = _from_stock(state, turn)
    return with_table(drawn, stage=Stage.PLAY, to_move=turn) if drawn else _over(state)


def _from_stock(state: State, seat: int) -> State | None:
    """None when there is no card to be had."""
    table = state.table
    if not state.stock:
        if table.reshuffles == MOST_RESHUFFLES or len(table.pile) < 2:
            return None
        stock = shuffled(table.pile[:-1], state.seed, f"stock {table.reshuffles + 1}")
        state = with_table(altered(state, stock=stock), recycled=by_rank(stock))
        state = with_table(state, pile=table.pile[-1:], reshuffles=table.reshuffles + 1)
    return altered(state, hands=_given(state, seat, state.stock[0]), stock=state.stock[1:])


def _end_turn(state: State, card: Card) -> State:
    table = state.table
    following = seat_after(table.turn, table.players)
    return with_table(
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
    opened = tuple(map(by_rank, state.hands))
    closer = state.table.turn if state.closing_card else None
    result = scoring.score(state.table, opened, closer)
    return with_table(state, stage=Stage.OVER, to_move=0, opened=opened, result=result)
