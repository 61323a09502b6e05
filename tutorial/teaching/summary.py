"""A position in a few lines, for a teacher who is choosing its goal."""

from collections.abc import Callable, Iterator
from typing import Any

from engine import Game
from engine.continental.game import Continental
from engine.facts import Fact, Facts, Row, Who, fact
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.state import Stage
from engine.twenty_nine.teams import team_of


def _twenty_nine(game: TwentyNine) -> Iterator[Fact]:
    table = game.state.table
    if table.single:
        yield fact("summary-single", seat=Who(table.single))
        return
    if table.bid:
        yield fact("summary-bid", seat=Who(table.bidder), bid=table.bid)
    if table.stage is Stage.PLAY:
        if game.state.trump and table.trump_is_hidden:
            yield fact("summary-hidden-trump", trump=game.state.trump)
        team = team_of(table.to_move)
        yield fact("summary-points", ours=table.points[team - 1], theirs=table.points[2 - team])


def _continental(game: Continental) -> Iterator[Fact]:
    if pile := game.state.table.pile:
        yield fact("summary-pile", cards=Row(pile[-1:]))


_MORE: dict[str, Callable[[Any], Iterator[Fact]]] = {
    TwentyNine.name: _twenty_nine,
    Continental.name: _continental,
}


def summary(game: Game) -> tuple[list[tuple[Fact, Row]], Facts]:
    """The rows of cards, each with the fact that names it, and then the other facts."""
    facts = (*game.describe(), *_MORE[game.name](game))
    rows = {item: row for item in facts if isinstance(row := dict(item.details).get("cards"), Row)}
    return list(rows.items()), tuple(item for item in facts if item not in rows)
