"""The house rules of Continental."""

from dataclasses import dataclass
from typing import Any, ClassVar, Self

from engine.continental.rule_ids import Rule
from engine.house_rules import Condition, HouseRules, option

FEWEST_PLAYERS = 2
USUAL_PLAYERS = 4
MOST_PLAYERS = 8
DECKS_FOR_MORE_PLAYERS = 3


@dataclass(frozen=True, slots=True, repr=False)
class Options(HouseRules):
    decks: int = option(Rule.PACK, 2, 3, 4)
    jokers_per_deck: int = option(Rule.PACK, 2, 3)
    penalty_turn: str = option(Rule.NO_CLOSE, "no-close", "free")
    joker_swap: str = option(Rule.SWAP, "any", "runs", "never")
    more_melds: bool = option(Rule.MORE_MELDS, True, False)
    clean_close_bonus: bool = option(Rule.CLOSE_BONUS, False, True)
    max_players: int = option(Rule.PLAYERS, USUAL_PLAYERS, MOST_PLAYERS, quiet=True)
    card_values: str = option(Rule.VALUES, "face", "flat", quiet=True)
    joker_limit: str = option(Rule.JOKER_LIMIT, "any", "half", "one", quiet=True)
    claim_after_laying: bool = option(Rule.CLAIM_DOWN, True, False, quiet=True)

    presets: ClassVar[dict[str, dict[str, Any]]] = {
        "spanish": {
            "jokers_per_deck": 3,
            "penalty_turn": "free",
            "joker_swap": "runs",
            "more_melds": False,
            "clean_close_bonus": True,
        }
    }
    needs: ClassVar[dict[str, Condition]] = {
        Rule.NO_CLOSE: {"penalty_turn": ("no-close",)},
        Rule.SWAP: {"joker_swap": ("any", "runs")},
        Rule.MORE_MELDS: {"more_melds": (True,)},
        Rule.CLOSE_BONUS: {"clean_close_bonus": (True,)},
        Rule.JOKER_LIMIT: {"joker_limit": ("half", "one")},
        Rule.CLAIM_DOWN: {"claim_after_laying": (False,)},
    }
    reworded_by: ClassVar[dict[str, tuple[str, ...]]] = {
        Rule.PACK: ("decks", "jokers_per_deck"),
        Rule.PLAYERS: ("max_players",),
        Rule.VALUES: ("card_values",),
        Rule.JOKER: ("joker_limit",),
        Rule.JOKER_LIMIT: ("joker_limit",),
        Rule.CLAIM: ("claim_after_laying",),
        Rule.KEEP_ONE: ("penalty_turn",),
        Rule.SWAP: ("joker_swap",),
        Rule.CLOSE: ("clean_close_bonus",),
    }
    by_verb: ClassVar[dict[str, tuple[str, ...]]] = {
        "claim": ("claim_after_laying",),
        "lay": ("penalty_turn", "more_melds", "joker_limit"),
        "add": ("penalty_turn", "joker_limit"),
        "swap": ("penalty_turn", "joker_swap"),
    }
    standard: ClassVar = ("decks", "jokers_per_deck")

    @property
    def table_sizes(self) -> range:
        most = self.max_players if self.decks >= DECKS_FOR_MORE_PLAYERS else USUAL_PLAYERS
        return range(FEWEST_PLAYERS, most + 1)

    def seating(self, players: int) -> Self:
        has_room = players in self.table_sizes
        return self if has_room else self.meeting({"max_players": (MOST_PLAYERS,), "decks": (3, 4)})

    def with_enough_cards(self) -> Self:
        return self.seating(self.max_players)
