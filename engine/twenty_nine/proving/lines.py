"""Playing a position out with both teams at their best, and telling where its points go."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.cards import Card
from engine.facts import Fact, Facts, Row, fact
from engine.game import Game
from engine.moves import Move
from engine.opponents import choose
from engine.twenty_nine.pack import PACK, points, strongest_first, total_points
from engine.twenty_nine.proving.belief_search import Node, Search, number_of
from engine.twenty_nine.state import Table, Trick
from engine.twenty_nine.teams import PLAYERS, opponents_of, team_of, who

_ALL_POINTS = total_points(PACK) + 1
_MOST_LATER_TRICKS = 2


@dataclass(frozen=True)
class Line:
    """From `start`, where the learner is to move, until the goal is settled."""

    start: Game
    end: Game

    @property
    def seat(self) -> int:
        return self.start.to_move or 0

    @property
    def table(self) -> Table:
        table: Table = self.end.state.table
        return table

    @property
    def tricks(self) -> dict[int, Trick]:
        """By number."""
        done = len(self.start.state.table.tricks)
        return dict(enumerate(self.table.tricks[done:], done + 1))

    @property
    def now(self) -> Trick:
        """The one that the learner is to play to."""
        return next(iter(self.tricks.values()))

    def is_ours(self, trick: Trick) -> bool:
        return team_of(trick.best.seat) == team_of(self.seat)

    def gained_over(self, other: "Line") -> set[Card]:
        """The cards with points that the learner's team takes here, and not in the other line."""
        return self._captured() - other._captured()

    def _captured(self) -> set[Card]:
        won = filter(self.is_ours, self.tricks.values())
        return {play.card for trick in won for play in trick.plays if points(play.card)}

    def lie(self) -> Facts:
        """The hidden cards that it is played on."""
        hands = self.start.hands
        held = tuple(
            fact("line-t-holds", seat=who(seat), cards=Row(strongest_first(hands[seat - 1])))
            for seat in opponents_of(self.seat)
            if hands[seat - 1]
        )
        told = [fact("line-t-lie", held=held)] if held else []
        if self.start.view(self.seat).trump is None and self.table.trump:
            told.append(fact("line-t-lie-trump", suit=self.table.trump))
        return tuple(told)

    def story(self, at_stake: set[Card]) -> Iterator[Fact]:
        for place, number in enumerate(self._worth_telling(at_stake)):
            yield self._told(number, at_stake, is_now=not place)

    def cards_told_of(self, at_stake: set[Card]) -> set[Card]:
        return {play.card for n in self._worth_telling(at_stake) for play in self.tricks[n].plays}

    def _worth_telling(self, at_stake: set[Card]) -> tuple[int, ...]:
        """This trick, and the later ones in which most of the cards at stake fall."""

        def weight(number: int) -> int:
            return total_points(p.card for p in tricks[number].plays if p.card in at_stake)

        tricks = self.tricks
        first, *later = tricks
        told = sorted(filter(weight, later), key=weight, reverse=True)[:_MOST_LATER_TRICKS]
        return first, *sorted(later[-1:] if self.table.single else told)

    def _told(self, number: int, at_stake: set[Card], is_now: bool) -> Fact:
        trick, asked = self.tricks[number], self.table.asked_after
        best, lead = trick.best, trick.plays[0]
        was_hidden = self.start.state.table.trump_is_hidden
        is_asked = was_hidden and asked is not None and asked // PLAYERS == number - 1
        ruff = "no" if not trick.is_ruffed else "asked" if is_asked else "yes"
        named = (best,) if is_now else (best, lead)
        caught = tuple(p.card for p in trick.plays if p.card in at_stake and p not in named)
        taking = fact("line-t-takes", seat=who(best.seat), card=best.card, ruff=ruff)
        worth = (
            fact("line-t-worth", points=trick.points, caught=caught)
            if not self.table.single
            else fact("line-t-the-trick")
        )
        if is_now:
            return fact("line-t-now", number=number, taking=taking, worth=worth)
        if best == lead:
            return fact(
                "line-t-led", number=number, seat=who(best.seat), card=best.card, worth=worth
            )
        led = fact("line-t-card", seat=who(lead.seat), card=lead.card)
        return fact("line-t-later", number=number, led=led, taking=taking, worth=worth)


def best_line(search: Search, node: Node, placing: int, start: Game, move: Move) -> Line:
    """After the move, on one of the node's placings. Of equal moves, `club`'s is made."""
    game, spare = start, 0
    while True:
        card = number_of(move.cards)
        while spare > -_ALL_POINTS and not search.is_sure(node, card, spare):
            spare -= 1
        while spare < _ALL_POINTS and search.is_sure(node, card, spare + 1):
            spare += 1
        game, node = game.play(move), search.after(node, card, placing)
        if node.outcome is not None:
            return Line(start, game)
        is_ours = team_of(node.seat) == team_of(start.to_move or 0)
        usual = choose(game.view(node.seat), "club")
        good = (
            each
            for each in (usual, *game.legal_moves())
            if search.is_sure(node, number_of(each.cards), spare + (not is_ours)) == is_ours
        )
        move = next(good, usual)
