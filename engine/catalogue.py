"""The games there are."""

from functools import cache

from engine.continental.game import Continental
from engine.game import Game
from engine.twenty_nine.game import TwentyNine

_KINDS: tuple[type[Game], ...] = (TwentyNine, Continental)

GAMES = {kind.name: kind for kind in _KINDS}


@cache
def game_of_rule(rule: str) -> str:
    return next(name for name, kind in GAMES.items() if rule in tuple(kind.rule_ids))
