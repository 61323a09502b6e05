"""What a deal of Continental can be asked for, under the path that programs import."""

from engine.continental.setups.wishes import (
    AceRun,
    CanClose,
    CanLay,
    CountWish,
    Jokers,
    RankCount,
    SameDiscard,
    SeatWish,
    Short,
    SuitLength,
    TurnWish,
    WinsJoker,
)

__all__ = [
    "AceRun",
    "CanClose",
    "CanLay",
    "CountWish",
    "Jokers",
    "RankCount",
    "SameDiscard",
    "SeatWish",
    "Short",
    "SuitLength",
    "TurnWish",
    "WinsJoker",
]
