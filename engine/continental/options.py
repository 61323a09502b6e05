"""The house rules of Continental."""

from dataclasses import dataclass
from typing import Any, ClassVar

from engine.continental.rule_ids import Rule
from engine.house_rules import HouseRules, option


@dataclass(frozen=True, slots=True)
class Options(HouseRules):
    decks: int = option(Rule.PACK, 2, 3, 4)
    jokers_per_deck: int = option(Rule.PACK, 2, 3)
    penalty_turn: str = option(Rule.NO_CLOSE, "no-close", "free")
    joker_swap: str = option(Rule.SWAP, "any", "runs", "never")
    more_melds: bool = option(Rule.MORE_MELDS, True, False)
    clean_close_bonus: bool = option(Rule.CLOSE_BONUS, False, True)

    presets: ClassVar[dict[str, dict[str, Any]]] = {
        "spanish": {
            "jokers_per_deck": 3,
            "penalty_turn": "free",
            "joker_swap": "runs",
            "more_melds": False,
            "clean_close_bonus": True,
        }
    }
