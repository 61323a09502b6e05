"""The move of `club`."""

from engine.moves import Move, Pass
from engine.twenty_nine.kernels import club
from engine.twenty_nine.kernels.encoding import as_seen, mask, play_of, trump_of
from engine.twenty_nine.moves import Bid, Double, Redouble, SetCall, Single
from engine.twenty_nine.state import Stage
from engine.twenty_nine.view import View


def by_rule_of_thumb(view: View) -> Move:
    seat, t = view.seat, as_seen(view)
    match view.table.stage:
        case Stage.AUCTION if points := club.bid(t):
            return Bid(seat, points)
        case Stage.TRUMP:
            return trump_of(seat, club.best_trump(mask(view.hand), t.trump_ways))
        case Stage.DOUBLE if club.doubles(t, t.seat):
            return Double(seat)
        case Stage.REDOUBLE if club.redoubles(t):
            return Redouble(seat)
        case Stage.SET_CALL if club.calls_set(t):
            return SetCall(seat)
        case Stage.SINGLE if club.calls_single(t):
            return Single(seat)
        case Stage.PLAY:
            return play_of(seat, club.card(t))
    return Pass(seat)
