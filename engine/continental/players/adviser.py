"""Continental's judgement."""

from collections.abc import Iterable, Mapping
from random import Random

from engine.advice import Advice, Adviser, Prospects, Recalled, Simulation
from engine.cards import JOKER
from engine.comparing import Comparison, Trial, first_with_a_cause
from engine.continental.clauses import supposing
from engine.continental.moves import Discard
from engine.continental.players import beginner, club, hindsight, strong
from engine.continental.players.reasons import reasons
from engine.continental.players.trial import RoundTrial
from engine.continental.proving import useful_cards
from engine.continental.state import Stage
from engine.continental.view import View
from engine.facts import Fact, Facts, Who, fact
from engine.game import Game
from engine.moves import Move
from engine.weighing import Weighing


def _tempting(view: View, move: Move) -> list[Move]:
    """What `club` would do instead, and then the other answer or the dearest discard."""
    if view.table.stage is not Stage.PLAY:
        return [other for other in view.legal_moves() if other != move]
    dearest = Discard(view.seat, max(club.discards(view), key=view.table.value))
    others = (club.move(view), dearest) if isinstance(move, Discard) else ()
    return [other for other in dict.fromkeys(others) if other != move]


class ContinentalAdviser(Adviser[View]):
    """Its unit is a point of this round: the opponents' mean score less the mover's."""

    slight = strong.SLIGHT
    serious = 8

    def beginner(self, view: View, dice: Random) -> Move:
        return beginner.move(view, dice)

    def club(self, view: View, dice: Random) -> Advice:
        move = club.move(view)
        return Advice(move, reasons(view, move))

    def strong(self, view: View, dice: Random) -> Move:
        return strong.choice(view, dice)

    def advise(self, view: View, dice: Random) -> Advice:
        move, trial = strong.choice(view, dice), self.trial(view, dice)
        told, closes = reasons(view, move), move.cards and club.closes(view, move)
        foils = [] if closes else _tempting(view, move)
        if comparison := first_with_a_cause(Comparison(trial, move, other) for other in foils):
            return Advice(move, (*told, *comparison.why()), comparison=comparison)
        if foils and (move.cards or club.move(view) != move):
            as_good = fact("why-little-in-it", other=trial.supposing(foils[0]))
            told += (as_good, *trial.why_alike(move, foils[0]))
        return Advice(move, told)

    def reasons(self, view: View, move: Move) -> Facts:
        return reasons(view, move)

    def supposing(self, view: View, move: Move) -> Fact:
        return supposing(view, move)

    def decision(self, view: View) -> str:
        if view.table.stage is not Stage.PLAY:
            return "claim" if view.table.stage is Stage.OFFER else "take"
        if all(isinstance(move, Discard) for move in view.legal_moves()):
            return "discard"
        return "move" if view.table.has_laid(view.seat) else "lay"

    def weigh(
        self, view: View, dice: Random, moves: Iterable[Move] = (), effort: float = 1
    ) -> Weighing:
        return strong.weigh(view, dice, moves, effort)

    def trial(self, view: View, dice: Random, effort: float = 1) -> Trial:
        return RoundTrial(view, dice, effort)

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

    def sequel(self, before: Game, end: Game, comparison: Comparison) -> Facts:
        return hindsight.sequel(before, end, comparison)

    def ill_luck(self, before: Game, move: Move, luckier: Move) -> Facts:
        return hindsight.ill_luck(before, move, luckier)

    def prospects(self, game: Game, seat: int) -> Prospects:
        return hindsight.prospects([position.state for position in game.history()], seat)


ADVISER = ContinentalAdviser()
