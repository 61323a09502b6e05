"""Continental, as the rest of the engine sees it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from engine.cards import Cards
from engine.continental import dealing, events, flow, match, rules
from engine.continental.goals import GOALS
from engine.continental.moves import VERBS, Claim, read_move
from engine.continental.options import Options
from engine.continental.pack import by_rank
from engine.continental.questions.cards import QUESTIONS
from engine.continental.rule_ids import Rule
from engine.continental.state import Result, Stage, State
from engine.continental.view import View, view_of
from engine.facts import Fact, Facts, Who, fact
from engine.fields import Fields
from engine.game import BaseGame
from engine.goals import Goal
from engine.moves import Move
from engine.provers import Prover


class Continental(BaseGame[State, View]):
    name = "continental"
    rule_ids = Rule
    house_rules = Options
    table_sizes = Options().table_sizes
    verbs = VERBS
    offers = (Claim.verb,)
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
        return Claim.verb if self.state.table.stage is Stage.OFFER else None

    def canonical(self, move: Move) -> Move:
        return rules.canonical(self.state.table, move)

    def lays(self) -> Iterator[Move]:
        return rules.lays(self._view(self.state.table.turn))

    def prover(self, goal_text: str, goal: Goal, open_hands: bool) -> Prover:
        # Late, since it brings the solver, which most programs never need.
        from engine.continental.proving.themes import ThemedProver

        return ThemedProver(self, goal_text, goal, open_hands)

    def open_view(self, seat: int) -> View:
        opened = tuple(map(by_rank, self.state.hands))
        return replace(self.view(seat), table=replace(self.state.table, opened=opened))

    def heading(self) -> Fact:
        table = self.state.table
        if table.result:
            return fact("c-heading-over")
        return fact("c-heading-turn", number=table.turn_number, seat=Who(table.turn))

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
