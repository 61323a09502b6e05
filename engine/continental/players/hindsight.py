"""A round with every hand open: what moves came to, and how the prospects went."""

from collections.abc import Iterable
from itertools import pairwise
from math import ceil
from statistics import fmean

from engine.advice import Prospects
from engine.cards import Cards, without
from engine.comparing import Comparison
from engine.continental.game import Continental
from engine.continental.kernels.encoding import codes, encoded
from engine.continental.kernels.sampling import Deals, Stocks
from engine.continental.moves import Claim, Discard, Swap, Take
from engine.continental.players import causes
from engine.continental.players.replaying import replayed
from engine.continental.players.strong import Start, lead, line_of, start_of
from engine.continental.state import State
from engine.continental.view import view_of
from engine.facts import Facts, Who, fact
from engine.game import Game
from engine.moves import Move
from engine.wasm.calls import whole

_PLAYOUTS_A_ROUND = 24_000
_MOST_PLAYOUTS = 400
_GRID = 25


def hindsight(state: State, moves: Iterable[Move]) -> dict[Move, float]:
    seat = state.table.to_move
    view = view_of(state, seat)
    deal = Deals(codes(reversed(state.stock)), 1, whole(len(state.hands)))
    return {move: start_of(view, state, move).played(deal, seat).leads[0] for move in moves}


def prospects(states: list[State], seat: int) -> Prospects:
    """The hands are the true ones and the stock is shuffled, so a lucky draw shows as a jump."""
    # Leaving a discard moves no card, so it keeps the value of the position before it.
    firsts = {state.hands: state for state in reversed(states) if not state.table.result}
    count = min(_MOST_PLAYOUTS, ceil(_PLAYOUTS_A_ROUND / max(len(firsts), 1)))
    # One set of shuffles for the whole round keeps the curve from trembling.
    stocks = Stocks(states[0].table, count)
    leads = {
        hands: fmean(Start(encoded(state)).played(stocks.of(state), seat, as_club=True).leads)
        for hands, state in firsts.items()
    }
    values = tuple(
        lead(state.table.result.scores, seat) if state.table.result else leads[state.hands]
        for state in states
    )
    reach = _GRID * max(2, ceil(max(map(abs, values)) / _GRID))
    return Prospects(fact("advice-c-prospects"), values, -reach, reach, 0, fact("advice-c-level"))


def sequel(before: Game, end: Game, comparison: Comparison) -> Facts:
    move, table, later = comparison.worse, end.state.table, end.moves[len(before.moves) + 1 :]
    event = comparison.cause.event if comparison.cause else None
    taker = _picked_up_by(later) if isinstance(move, Discard) else None
    if event and event.kind in (causes.FEEDS, causes.TOO_LATE) and taker:
        return (fact("sequel-c-picked-up", seat=Who(taker), card=move.cards[0]),)
    if not table.result or not (hand := end.state.hands[move.seat - 1]):
        return ()
    points = table.result.scores[move.seat - 1]
    if event and event.kind == causes.LEFT_WITH and event.about in hand:
        return (fact("sequel-c-left-with", card=event.about, points=points),)
    return (
        fact("sequel-c-left" if table.has_laid(move.seat) else "sequel-c-not-down", points=points),
    )


def _picked_up_by(later: Iterable[Move]) -> int | None:
    """The discard that is on offer as these moves begin."""
    first = next((move for move in later if move.cards or isinstance(move, Take | Claim)), None)
    return first.seat if isinstance(first, Take | Claim) else None


def ill_luck(before: Game, move: Move, luckier: Move) -> Facts:
    """A discard that an opponent wanted, or the first card to come that only one move could use."""
    view, start = before.view(move.seat), Continental(before.state)
    lucky, real = (replayed(start, line_of(view, each)) for each in (luckier, move))
    taker, other_taker = (_picked_up_by(end.moves[1:]) for end in (real, lucky))
    if isinstance(move, Discard) and taker and taker != move.seat and not other_taker:
        return (fact("luck-c-wanted", seat=Who(taker), card=move.card),)
    missed = without(_of_use(lucky, move.seat), _of_use(real, move.seat))
    if missed:
        return (fact("luck-c-to-come", card=missed[0]),)
    closer = real.state.table.turn
    if real.state.closing_card and closer != move.seat:
        gained = without(_of_use(real, closer), _of_use(lucky, closer)) or _of_use(real, closer)
        return tuple(fact("luck-c-their-card", seat=Who(closer), card=card) for card in gained[-1:])
    return ()


def _of_use(end: Continental, seat: int) -> Cards:
    """The cards that came to a seat in a playout and went on the table, in the order they came."""
    came = [
        card
        for was, now in pairwise(end.history())
        for card in without(now.state.hands[seat - 1], was.state.hands[seat - 1])
        if not isinstance(now.last_move, Swap)
    ]
    laid = {
        card
        for move in end.moves
        if move.seat == seat and not isinstance(move, Discard)
        for card in move.cards
    }
    return tuple(card for card in came if card in laid)
