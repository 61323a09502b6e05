"""What a deal of Twenty-Nine can be asked for, under the path that programs import."""

from engine.twenty_nine.setups.wishes import (
    Auction,
    Bidder,
    HandWish,
    Pair,
    Points,
    RankCount,
    Seventh,
    SingleHand,
    SuitLength,
    TrumpSuit,
)

__all__ = [
    "Auction",
    "Bidder",
    "HandWish",
    "Pair",
    "Points",
    "RankCount",
    "Seventh",
    "SingleHand",
    "SuitLength",
    "TrumpSuit",
]
