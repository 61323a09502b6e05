"""The house rules of Twenty-Nine."""

from dataclasses import dataclass
from typing import Any, ClassVar

from engine.house_rules import HouseRules, option
from engine.twenty_nine.rule_ids import Rule


@dataclass(frozen=True, slots=True)
class Options(HouseRules):
    auction: str = option(Rule.DUEL, "round", "duel")
    max_bid: int = option(Rule.BID, 32, 28, 29)
    pair: str = option(Rule.PAIR_OWN, "dealt", "shown")
    pair_limits: bool = option(Rule.PAIR_OWN, False, True)
    redouble: bool = option(Rule.REDOUBLE, False, True)
    unshown_trump: str = option(Rule.HIDDEN, "counts", "void")
    redeal: bool = option(Rule.REDEAL, False, True)
    last_trick_point: bool = option(Rule.POINTS, False, True)
    single_catch: str = option(Rule.SINGLE_CAUGHT, "held", "played")

    presets: ClassVar[dict[str, dict[str, Any]]] = {
        "bangladesh": {
            "auction": "duel",
            "max_bid": 28,
            "pair": "shown",
            "pair_limits": True,
            "redouble": True,
            "unshown_trump": "void",
            "redeal": True,
            "single_catch": "played",
        }
    }
