"""Continental: lay down, close, or keep few points."""

from collections.abc import Iterator

from engine import TooLarge
from engine.continental.game import Continental
from engine.continental.solver import best_turn
from engine.continental.state import Stage
from engine.continental.view import View
from engine.facts import Fact, Row, fact
from tutorial.teaching.aims.base import Aim, OwnAims

_NUMBERS_OFFERED = 12


class ContinentalAims(OwnAims):
    def at(self, game: Continental, seat: int) -> Iterator[Aim]:
        table = game.state.table
        if table.stage is Stage.OFFER:
            return
        has_drawn = table.stage is Stage.PLAY
        if not table.has_laid(seat):
            yield Aim.plain("lay-down", fact("prove-c-lay-down"), provable=has_drawn)
        yield Aim.plain("close", fact("prove-c-close"), provable=has_drawn)
        if has_drawn and (numbers := _points_to_keep(game.view(seat))):
            yield Aim(
                "keep-at-most",
                fact("aim-keep"),
                "keep-at-most",
                lambda points: fact("prove-c-keep", points=points),
                numbers,
                provable=True,
            )

    def background(self, game: Continental) -> Iterator[Fact]:
        if pile := game.state.table.pile:
            yield fact("summary-pile", cards=Row(pile[-1:]))


def _points_to_keep(view: View) -> tuple[int, ...]:
    """The fewest possible and then rounder numbers; none if the hand is too large to solve."""
    try:
        least = best_turn(view).least
    except TooLarge:
        return ()
    rounder = range(least - least % 5 + 5, view.table.total_value(view.hand), 5)
    return (least, *rounder)[:_NUMBERS_OFFERED]
