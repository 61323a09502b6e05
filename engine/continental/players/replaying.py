"""A playout made again through the engine, so that it can be shown."""

from collections.abc import Iterator, Sequence
from functools import reduce

from engine.cards import JOKER, Cards, without
from engine.continental import meld_search
from engine.continental.game import Continental
from engine.continental.kernels import playouts, policy
from engine.continental.kernels import position as layout
from engine.continental.kernels.encoding import CARD, encoded
from engine.continental.moves import Claim, Discard, Draw, Lay, Take
from engine.continental.players.strong import start_after
from engine.continental.state import Stage
from engine.moves import Move, Pass
from engine.wasm.calls import Cells, call, rows
from engine.wasm.weights import loaded


def replayed(start: Continental, line: Sequence[Move]) -> Continental:
    """To the end, or to a reshuffle, which a playout makes in its own way."""
    p, answer = start_after(start.state, line)
    trained, net = 1 << line[0].seat - 1, loaded(policy.FILE)
    if answer != playouts.FREE:
        call(playouts.step, p, net, trained, answer)
    game = reduce(Continental.play, line, start)
    while game.to_move and game.state.table.reshuffles == start.state.table.reshuffles:
        call(playouts.step, p, net, trained, playouts.FREE)
        game = _following(game, p)
    return game


def _following(game: Continental, p: Cells) -> Continental:
    """After the move that the playout has just made."""
    table, seat = game.state.table, game.state.table.to_move
    if table.stage is not Stage.PLAY:
        no, yes = (Draw, Take) if table.stage is Stage.GET else (Pass, Claim)
        took = p[layout.PILE_SIZE] < len(table.pile) and table.pile[-1] in without(
            hand_in(p, seat), game.state.hands[seat - 1]
        )
        return game.play(yes(seat) if took else no(seat))
    gone = without(game.state.hands[seat - 1], hand_in(p, seat))
    if p[layout.STAGE] != layout.PLAY:
        return game.play(Discard(seat, gone[0]))
    moves = (*lays_of(game, gone), *(move for move in game.legal_moves() if move.cards == gone))
    return next(
        after for after in map(game.play, moves) if _melds(encoded(after.state)) == _melds(p)
    )


def hand_in(p: Cells, seat: int) -> Cards:
    at = layout.HANDS + layout.HAND * (seat - 1)
    copies = p[at : at + layout.JOKERS]
    naturals = (card for code, card in CARD.items() for held in copies if held >> code & 1)
    return (*naturals, *(JOKER,) * p[at + layout.JOKERS])


def _melds(p: Cells) -> list[tuple[int, ...]]:
    return sorted(rows(p[layout.MELDS :][: layout.MELD * p[layout.MELD_COUNT]], layout.MELD))


def lays_of(game: Continental, cards: Cards) -> Iterator[Move]:
    """Every legal lay from these cards of the mover's."""
    table = game.state.table
    if table.has_laid(table.to_move):
        found = meld_search.further(cards, 0, table.options)
    else:
        found = meld_search.contracts(cards, table.contract.kinds, 0, table.options)
    return filter(game.check, (Lay(table.to_move, melds) for melds in found))
