"""The same cards and the same moves under another house rule."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from engine import BadFile, Game, choose
from engine.facts import Facts, fact
from engine.history import declined_an_offer
from engine.house_rules import option_fact
from engine.moves import Pass
from engine.scenario import replay, replay_data


def other_rules(game: Game) -> Iterator[tuple[str, Any]]:
    """Each option, with each value that it does not have at this table."""
    rules = game.view(1).house_rules
    for name, values in rules.choices().items():
        yield from ((name, value) for value in values if value != getattr(rules, name))


@lru_cache(maxsize=16)
def compared(game: Game, name: str, value: Any) -> tuple[Facts, Facts]:
    """How it goes here, and how under the other rule. Each begins with its rule.

    An unfinished hand is first played out, so that there is a result to compare.
    """
    while game.to_move:
        game = game.play(choose(game.view(game.to_move), "club"))
    own = option_fact(name, getattr(game.view(1).house_rules, name))
    return (own, *_outcome(game)), (option_fact(name, value), *_under(game, name, value))


def _outcome(game: Game) -> Facts:
    return game.result.lines if game.result else (fact("compare-legal"), game.view(1).awaited)


def _under(game: Game, name: str, value: Any) -> Facts:
    history = game.history()
    keys = history[0].scenario_keys() | {"game": game.name}
    keys["options"] = game.view(1).house_rules.changed() | {name: value}
    try:
        start = replay_data(keys).game
    except BadFile as error:
        return (fact("compare-no-deal"), *error.defects)
    # Another rule may make other offers, so the passes on them are made afresh.
    made = [after for after in history[1:] if not declined_an_offer(after)]
    played = replay(start, [after.last_move for after in made if after.last_move])
    if refused := played.refused:
        number = len(made[refused.index - 1].moves)
        return (fact("compare-stops", number=number), *refused.verdict.facts)
    other = played.game
    while other.on_offer and other.to_move:
        other = other.play(Pass(other.to_move))
    return _outcome(other)
