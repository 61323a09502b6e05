"""Twenty-Nine, as the rest of the engine sees it."""

from dataclasses import replace
from typing import Self

from engine.cards import Cards
from engine.facts import Fact, Facts, fact
from engine.fields import Fields
from engine.game import BaseGame
from engine.goals import Goal
from engine.moves import Move
from engine.provers import Prover
from engine.twenty_nine import dealing, events, flow, match
from engine.twenty_nine.goals import GOALS
from engine.twenty_nine.moves import VERBS, Double, Redouble, SetCall, Single, read_move
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import FIRST_DEAL, strongest_first
from engine.twenty_nine.questions.cards import QUESTIONS
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.state import Outcome, Result, Stage, State
from engine.twenty_nine.view import View, view_of

_OFFERS = {
    Stage.DOUBLE: Double.verb,
    Stage.REDOUBLE: Redouble.verb,
    Stage.SET_CALL: SetCall.verb,
    Stage.SINGLE: Single.verb,
}


class TwentyNine(BaseGame[State, View]):
    name = "twenty-nine"
    aliases = ("29", "twentynine")
    rule_ids = Rule
    house_rules = Options
    table_sizes = Options().table_sizes
    verbs = VERBS
    offers = tuple(_OFFERS.values())
    goals = GOALS
    questions = QUESTIONS
    read_move = staticmethod(read_move)

    @classmethod
    def set_up(cls, fields: Fields, options: Fields, seed: int) -> Self:
        return cls(dealing.set_up(fields, Options.read(options), seed))

    @property
    def _hands(self) -> tuple[Cards, ...]:
        return self.state.hands

    @property
    def to_move(self) -> int | None:
        return self.state.table.to_move or None

    @property
    def result(self) -> Result | None:
        return self.state.table.result

    @property
    def totals(self) -> tuple[int, ...]:
        return match.totals(self.state.table)

    @property
    def sheet_entry(self) -> tuple[int, ...]:
        return match.entry(self.state.table)

    @property
    def ends_the_match(self) -> bool:
        return match.is_over(self.state.table)

    @property
    def on_offer(self) -> str | None:
        return _OFFERS.get(self.state.table.stage)

    def prover(self, goal_text: str, goal: Goal, open_hands: bool) -> Prover:
        # Late, since it brings the solver, which most programs never need.
        from engine.twenty_nine.proving.themes import ThemedProver

        return ThemedProver(self, goal_text, goal, open_hands)

    def open_view(self, seat: int) -> View:
        table, view = self.state.table, self.view(seat)
        if table.opened:
            return view
        # The partner of a single takes no part, so those cards stay face down.
        held = (hand if table.all_dealt else hand[:FIRST_DEAL] for hand in self.state.hands)
        hands = (() if n == table.sitting_out else hand for n, hand in enumerate(held, 1))
        opened = replace(table, opened=tuple(map(strongest_first, hands)))
        if table.single:
            return replace(view, table=opened, trump=None)
        return replace(view, table=opened, trump=self.state.trump, reverse=self.state.reverse)

    def heading(self) -> Fact:
        table = self.state.table
        if table.result:
            is_void = table.result.outcome is Outcome.VOID
            return fact("t-heading-void" if is_void else "t-heading-over")
        if table.stage is Stage.PLAY:
            return fact("t-heading-trick", number=len(table.tricks) + 1)
        return fact("t-heading-auction" if table.stage is Stage.AUCTION else "t-heading-calls")

    def _make_view(self, seat: int) -> View:
        return view_of(self.state, seat)

    def _after(self, move: Move) -> State:
        return flow.after(self.state, move)

    def _narrate(self, before: State, move: Move) -> Facts:
        return events.narrate(before, move, self.state)

    def _next_deal(self) -> State:
        return dealing.next_deal(self.state)

    def scenario_keys(self) -> dict[str, object]:
        return dealing.scenario_keys(self.state)
