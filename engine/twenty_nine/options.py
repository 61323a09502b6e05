"""The house rules of Twenty-Nine."""

from dataclasses import dataclass
from typing import Any, ClassVar

from engine.house_rules import Condition, HouseRules, option
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.teams import PLAYERS


@dataclass(frozen=True, slots=True, repr=False)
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
    min_bid: int = option(Rule.BID, 16, 15, quiet=True)
    all_pass: str = option(Rule.DEALER_BIDS, "void", "dealer-may", "dealer-must", quiet=True)
    no_trump: bool = option(Rule.NO_TRUMP, False, True, quiet=True)
    reverse: bool = option(Rule.REVERSE, False, True, quiet=True)
    set_call: bool = option(Rule.SET_CALL, False, True, quiet=True)
    open_trump: bool = option(Rule.OPEN_TRUMP, False, True, quiet=True)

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
    needs: ClassVar[dict[str, Condition]] = {
        Rule.ALL_PASS: {"all_pass": ("void", "dealer-may")},
        Rule.HIDDEN: {"open_trump": (False,)},
        Rule.ASK: {"open_trump": (False,)},
        Rule.MUST_TRUMP: {"open_trump": (False,)},
        Rule.DUEL: {"auction": ("duel",)},
        Rule.REDOUBLE: {"redouble": (True,)},
        Rule.REDEAL: {"redeal": (True,)},
        Rule.DEALER_BIDS: {"all_pass": ("dealer-must", "dealer-may")},
        Rule.NO_TRUMP: {"no_trump": (True,)},
        Rule.REVERSE: {"reverse": (True,)},
        Rule.SET_CALL: {"redouble": (True,), "set_call": (True,)},
        Rule.OPEN_TRUMP: {"open_trump": (True,)},
    }
    reworded_by: ClassVar[dict[str, tuple[str, ...]]] = {
        Rule.POINTS: ("last_trick_point",),
        Rule.BID: ("min_bid", "max_bid"),
        Rule.AUCTION: ("auction",),
        Rule.ALL_PASS: ("auction", "all_pass"),
        Rule.TRUMP: ("open_trump",),
        Rule.HIDDEN: ("unshown_trump",),
        Rule.PAIR_OWN: ("pair", "pair_limits", "min_bid"),
        Rule.PAIR_AGAINST: ("pair", "pair_limits"),
        Rule.SINGLE_CAUGHT: ("single_catch",),
        Rule.DEALER_BIDS: ("all_pass",),
    }
    by_verb: ClassVar[dict[str, tuple[str, ...]]] = {
        "bid": ("auction", "min_bid", "max_bid"),
        "pass": ("all_pass",),
        "trump": ("no_trump", "reverse"),
        "redouble": ("redouble",),
        "set": ("set_call",),
        "ask": ("open_trump",),
    }

    @property
    def table_sizes(self) -> range:
        return range(PLAYERS, PLAYERS + 1)
