"""The house rules of Twenty-Nine."""

from dataclasses import dataclass
from typing import Any, ClassVar

from engine.house_rules import HouseRules, option


@dataclass(frozen=True, slots=True)
class Options(HouseRules):
    auction: str = option("round", "duel")
    max_bid: int = option(32, 28, 29)
    pair: str = option("dealt", "shown")
    pair_limits: bool = option(False, True)
    redouble: bool = option(False, True)
    unshown_trump: str = option("counts", "void")
    redeal: bool = option(False, True)
    last_trick_point: bool = option(False, True)
    single_catch: str = option("held", "played")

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
