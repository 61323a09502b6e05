"""One seat's view of Twenty-Nine: what it knows, joined to the judge that reads it."""

from dataclasses import dataclass

from engine.facts import Fact, Facts
from engine.moves import Move
from engine.twenty_nine import previews, rules
from engine.twenty_nine.candidates import candidates, shortlist
from engine.twenty_nine.knowledge import Knowledge
from engine.twenty_nine.pack import strongest_first
from engine.twenty_nine.state import State


@dataclass(frozen=True, slots=True)
class View(Knowledge):
    refusal = rules.refusal
    shortlist = shortlist
    candidates = candidates

    @property
    def awaited(self) -> Fact:
        return rules.waiting_for(self.table)

    def preview(self, move: Move) -> Facts:
        return previews.preview(self, move)


def view_of(state: State, seat: int) -> View:
    table = state.table
    knows = seat == table.bidder and not table.single and (table.all_dealt or not table.by_seventh)
    trump, face_down = (state.trump, state.face_down) if knows else (table.trump, None)
    reverse = state.reverse if knows else table.reverse
    return View(seat, strongest_first(state.in_hand(seat)), table, trump, face_down, reverse)
