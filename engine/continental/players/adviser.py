"""Continental's judgement."""

from collections.abc import Iterable, Mapping
from random import Random

from engine.advice import Advice, Adviser, Prospects, Recalled, Simulation, Weighing
from engine.cards import JOKER
from engine.continental.players import beginner, club, hindsight, strong
from engine.continental.players.reasons import UNPERSUASIVE, reasons
from engine.continental.proving import useful_cards
from engine.continental.state import Stage
from engine.continental.view import View
from engine.facts import Fact, Facts, Who, fact
from engine.game import Game
from engine.moves import Move


class ContinentalAdviser(Adviser[View]):
    """Its unit is a point of this round: the opponents' mean score less the mover's."""

    slight = 2
    serious = 8

    def beginner(self, view: View, dice: Random) -> Move:
        return beginner.move(view, dice)

    def club(self, view: View, dice: Random) -> Advice:
        move = club.move(view)
        return Advice(move, reasons(view, move))

    def strong(self, view: View, dice: Random) -> Move:
        return strong.choice(view, dice).move

    def advise(self, view: View, dice: Random) -> Advice:
        move, did_best = strong.choice(view, dice)
        told = reasons(view, move)
        if did_best and len(told) == 1 and told[0].message in UNPERSUASIVE:
            told += (fact("advice-c-did-best"),)
        return Advice(move, told)

    def reasons(self, view: View, move: Move) -> Facts:
        return reasons(view, move)

    def weigh(
        self, view: View, dice: Random, moves: Iterable[Move] = (), effort: float = 1
    ) -> Weighing:
        return strong.weigh(view, dice, moves, effort)

    def play_out(self, view: View, dice: Random, deals: int) -> Simulation:
        return strong.play_out(view, dice, deals)

    def cost(self, view: View, loss: float) -> Fact:
        return fact("advice-c-cost", points=max(1, round(loss)))

    def worth_asking(self, view: View) -> bool:
        table = view.table
        if table.stage is not Stage.OFFER:
            return True
        card = table.pile[-1]
        if not table.may_claim(view.seat):
            return False
        if (
            card == JOKER
            or useful_cards.meld_giving_joker(table, card)
            or club.worth_a_penalty(view)
        ):
            return True
        return useful_cards.brings_nearer(view, card) or bool(useful_cards.further_meld(view, card))

    def memory(self, view: View) -> tuple[Recalled, ...]:
        return tuple(
            Recalled(fact("advice-c-picked-up", seat=Who(seat)), tuple(sorted(holds)))
            for seat in useful_cards.opponents(view)
            if (holds := view.table.habits[seat - 1].holds)
        )

    def hindsight(self, game: Game, moves: Iterable[Move]) -> Mapping[Move, float]:
        return hindsight.hindsight(game.state, moves)

    def prospects(self, game: Game, seat: int) -> Prospects:
        return hindsight.prospects([position.state for position in game.history()], seat)


ADVISER = ContinentalAdviser()
