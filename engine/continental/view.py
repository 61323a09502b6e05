"""One seat's view of Continental: what it knows, joined to the judge that reads it."""

from dataclasses import dataclass

from engine.continental import previews, rules
from engine.continental.candidates import candidates, shortlist
from engine.continental.knowledge import Knowledge
from engine.continental.pack import by_rank
from engine.continental.state import State
from engine.facts import Fact, Facts
from engine.moves import Move


@dataclass(frozen=True, slots=True)
class View(Knowledge):
    refusal = rules.refusal
    shortlist = shortlist
    candidates = candidates

    @property
    def awaited(self) -> Fact:
        return rules.waiting_for(self.table)

    def preview(self, move: Move) -> Facts:
        return previews.preview(self, rules.canonical(self.table, move))


def view_of(state: State, seat: int) -> View:
    hand, sizes = by_rank(state.hands[seat - 1]), tuple(map(len, state.hands))
    return View(seat, hand, state.table, sizes, len(state.stock))
