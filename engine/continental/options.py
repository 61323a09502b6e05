"""The house rules of Continental."""

from dataclasses import dataclass
from typing import Any, ClassVar

from engine.house_rules import HouseRules, option


@dataclass(frozen=True, slots=True)
class Options(HouseRules):
    decks: int = option(2, 3, 4)
    jokers_per_deck: int = option(2, 3)
    penalty_turn: str = option("no-close", "free")
    joker_swap: str = option("any", "runs", "never")
    more_melds: bool = option(True, False)
    clean_close_bonus: bool = option(False, True)

    presets: ClassVar[dict[str, dict[str, Any]]] = {
        "spanish": {
            "jokers_per_deck": 3,
            "penalty_turn": "free",
            "joker_swap": "runs",
            "more_melds": False,
            "clean_close_bonus": True,
        }
    }
