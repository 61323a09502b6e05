"""A position in a few lines, for a teacher who is choosing its goal."""

from engine import Game
from engine.facts import Fact, Facts, Row
from tutorial.teaching.aims import own_aims


def summary(game: Game) -> tuple[list[tuple[Fact, Row]], Facts]:
    """The rows of cards, each with the fact that names it, and then the other facts."""
    facts = (*game.describe(), *own_aims(game).background(game))
    rows = {item: row for item in facts if isinstance(row := dict(item.details).get("cards"), Row)}
    return list(rows.items()), tuple(item for item in facts if item not in rows)
