"""What Continental's laboratory asks of a hand."""

from collections.abc import Iterable

from engine.cards import Card
from engine.continental.contracts import CONTRACTS
from engine.continental.options import Options
from engine.continental.proving.useful_cards import cards_short
from engine.notation import cards_in
from engine.pictures import drawn_in
from engine.verdicts import Unreadable
from tutorial.voices import voice


def lacks(hand: Iterable[Card | str], round: int) -> int:
    """How many more cards the hand needs for that round's contract."""
    if round not in CONTRACTS:
        raise ValueError(f"round must be from 1 to {len(CONTRACTS)}, not {round!r}")
    cards: list[Card] = []
    try:
        for item in [hand] if isinstance(hand, str) else hand:
            cards += [item] if isinstance(item, Card) else cards_in(str(item))
    except Unreadable as error:
        raise ValueError(voice(drawn_in()[0]).say(error.reason)) from None
    return cards_short(tuple(cards), CONTRACTS[round], Options())
