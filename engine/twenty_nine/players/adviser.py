"""Twenty-Nine's computer players, coach and reviewer."""

from collections.abc import Iterable, Mapping
from random import Random

from engine.advice import Advice, Adviser, Prospects, Recalled, Simulation
from engine.comparing import Comparison, Trial
from engine.facts import Fact, Facts
from engine.game import Game
from engine.moves import Move, Pass
from engine.twenty_nine.auction import must_bid
from engine.twenty_nine.clauses import supposing
from engine.twenty_nine.kernels import club
from engine.twenty_nine.kernels.bitboard import outranking
from engine.twenty_nine.kernels.encoding import mask, trump_ways
from engine.twenty_nine.kernels.masks import count
from engine.twenty_nine.moves import Bid
from engine.twenty_nine.players import beginner, coaching, hindsight, reasons, strong
from engine.twenty_nine.players.by_rule import by_rule_of_thumb
from engine.twenty_nine.players.memory import recalled
from engine.twenty_nine.players.trial import HandTrial
from engine.twenty_nine.state import Stage
from engine.twenty_nine.teams import opponents_of, partner_of
from engine.twenty_nine.view import View
from engine.weighing import Weighing

_BOLDEST_SINGLE = 3
_TO_OUTBID_A_PARTNER = 3
_LEAST_FOR_A_SACRIFICE = 0.35
_DECISIONS = {Stage.AUCTION: "bid", Stage.TRUMP: "trump", Stage.DOUBLE: "double"}


def _may_bid(view: View) -> bool:
    """One that is likely to be made, which is the habit that a learner should copy, or one that
    takes the hand from the other team."""
    table = view.table
    value = club.hand_value(mask(view.hand), trump_ways(table.options)) // 10
    # Partners who each trust their own cards more than the other's bid would bid without end.
    if table.bidder == partner_of(view.seat) and value < table.bid + _TO_OUTBID_A_PARTNER:
        return False
    least = (
        _LEAST_FOR_A_SACRIFICE if table.bidder in opponents_of(view.seat) else reasons.EVEN_CHANCE
    )
    return any(chance >= least for _, chance in strong.chances(view))


class TwentyNineAdviser(Adviser[View]):
    slight = strong.SLIGHT
    serious = 0.1

    def beginner(self, view: View, dice: Random) -> Move:
        return beginner.move(view, dice)

    def club(self, view: View, dice: Random) -> Advice:
        move = by_rule_of_thumb(view)
        return Advice(move, self.reasons(view, move))

    def strong(self, view: View, dice: Random) -> Move:
        moves = self._worth_a_thought(view)
        return moves[0] if len(moves) == 1 else strong.choice(view, dice, moves)[0]

    def advise(self, view: View, dice: Random) -> Advice:
        return coaching.advice(view, dice, self._worth_a_thought(view))

    def reasons(self, view: View, move: Move) -> Facts:
        return reasons.for_move(view, move)

    def full_reasons(self, view: View, move: Move) -> Facts:
        chances = dict(strong.chances(view)) if view.table.stage is Stage.AUCTION else {}
        has_its_chance = not isinstance(move, Bid) or move.points in chances
        return reasons.after_trying(view, move, chances if has_its_chance else {})

    def supposing(self, view: View, move: Move) -> Fact:
        return supposing(move)

    def decision(self, view: View) -> str:
        table = view.table
        is_opening = table.stage is Stage.PLAY and not table.last_plays
        return "lead" if is_opening else _DECISIONS.get(table.stage, "move")

    def weigh(
        self, view: View, dice: Random, moves: Iterable[Move] = (), effort: float = 1
    ) -> Weighing:
        return strong.weigh(view, dice, tuple(moves) or self._worth_a_thought(view), effort)

    def trial(self, view: View, dice: Random, effort: float = 1) -> Trial:
        return HandTrial(view, dice, effort)

    def play_out(self, view: View, dice: Random, deals: int) -> Simulation:
        return strong.play_out(view, dice, deals)

    def cost(self, view: View, loss: float) -> Fact:
        return reasons.cost(view, loss)

    def worth_asking(self, view: View) -> bool:
        if view.table.stage is not Stage.SINGLE:
            return True
        hand = mask(view.all_cards)
        if view.table.options.single_catch == "held":
            return count(outranking(hand)) == 1
        return outranking(hand) != 0 and club.single_risk(hand) <= _BOLDEST_SINGLE

    def memory(self, view: View) -> tuple[Recalled, ...]:
        return recalled(view)

    def hindsight(self, game: Game, moves: Iterable[Move]) -> Mapping[Move, float]:
        return strong.hindsight(game.state, tuple(moves))

    def sequel(self, before: Game, end: Game, comparison: Comparison) -> Facts:
        return hindsight.sequel(before, end, comparison)

    def ill_luck(self, before: Game, move: Move, luckier: Move) -> Facts:
        return hindsight.ill_luck(before, move, luckier)

    def prospects(self, game: Game, seat: int) -> Prospects:
        return hindsight.prospects(game, seat)

    def _worth_a_thought(self, view: View) -> tuple[Move, ...]:
        """The first settles a tie: a pass in the auction, and otherwise the rule of thumb."""
        if not self.worth_asking(view):
            return (Pass(view.seat),)
        legal = view.legal_moves()
        if must_bid(view.table):
            return legal[:1]
        if view.table.stage is Stage.AUCTION:
            return (Pass(view.seat), legal[0]) if _may_bid(view) else (Pass(view.seat),)
        return tuple(dict.fromkeys((by_rule_of_thumb(view), *legal)))


ADVISER = TwentyNineAdviser()
