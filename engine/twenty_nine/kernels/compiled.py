"""The ways in to the compiled sampling and playouts."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from engine.twenty_nine.kernels import playouts, policy, sampling, tracing
from engine.twenty_nine.kernels.bitboard import Model
from engine.twenty_nine.kernels.sampling import Evidence
from engine.twenty_nine.kernels.search.memory import cells_for
from engine.twenty_nine.kernels.search.merits import merits
from engine.wasm.calls import Cells, Scratch, call, packed, real, rows, whole
from engine.wasm.weights import loaded


class Deals(NamedTuple):
    cells: Cells
    """Of one `Model` after another."""
    size: int

    def spare(self, count: int) -> Scratch:
        return Scratch(count * len(self.cells) // self.size)


def only(deal: Model) -> Deals:
    return Deals(packed(deal), 1)


def sample(seen: Evidence, start: Model, count: int, as_club: bool) -> Deals:
    first, net = packed(start), whole(0) if as_club else loaded(policy.FILE)
    deals = Deals(whole(count * len(first)), count)
    call(sampling.sample, packed(seen), first, net, deals.cells, deals.spare(2))
    return deals


def trained_card(deal: Deals) -> int:
    return call(policy.card, deal.cells, loaded(policy.FILE))


def try_moves(
    deals: Deals,
    kind: int,
    numbers: Sequence[int],
    ending: int,
    trust: float,
    worths: Sequence[float],
) -> list[tuple[float, ...]]:
    """A row for each move, of the mover's pips on each deal."""
    found, moves = real(len(numbers) * deals.size), array("q", numbers)
    space = (
        array("d", worths),
        loaded(policy.FILE),
        deals.spare(1),
        merits(),
        Scratch(cells_for(ending)),
    )
    call(playouts.try_moves, deals.cells, kind, moves, ending, float(trust), *space, found)
    return list(rows(found, deals.size))


def trace(deals: Deals, kind: int, number: int) -> list[tuple[int, ...]]:
    found = whole(tracing.ROW * deals.size)
    call(tracing.trace, deals.cells, kind, number, loaded(policy.FILE), deals.spare(1), found)
    return list(rows(found, tracing.ROW))


def try_bids(deals: Deals, bids: Sequence[int]) -> list[float]:
    """The chance of making each bid, should it win the auction."""
    found = real(2 * len(bids))
    call(playouts.try_bids, deals.cells, array("q", bids), deals.spare(1), found)
    return [made / scored if scored else 0.0 for made, scored in rows(found, 2)]


def play_out(deals: Deals, kind: int, seat: int) -> list[tuple[int, ...]]:
    """For each deal, the seat's team's points, its pips and the moves made."""
    found = whole(3 * deals.size)
    call(playouts.play_out, deals.cells, kind, seat, found)
    return list(rows(found, 3))
