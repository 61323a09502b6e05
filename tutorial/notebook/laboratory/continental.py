"""What Continental's laboratory asks of a hand."""

from collections.abc import Iterable

from engine.cards import Card
from engine.continental.contracts import CONTRACTS
from engine.continental.proving.useful_cards import shortfall
from engine.notation import cards_in

MOST_CARDS = 24


def lacks(hand: Iterable[Card] | str, round: int) -> int:
    """How many more cards the hand needs for that round's contract."""
    if round not in CONTRACTS:
        raise ValueError(f"round must be from 1 to {len(CONTRACTS)}, not {round!r}")
    return shortfall(cards_in(hand) if isinstance(hand, str) else tuple(hand), CONTRACTS[round])
