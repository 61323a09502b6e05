"""What a teacher has tapped so far, sound or not, and the text that keeps it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from engine.cards import Cards, written
from engine.notation import read_card
from engine.verdicts import Unreadable

FORMAT = 1
MOST_IN_A_PLACE = 120


@dataclass(frozen=True, slots=True)
class Sketch:
    cards: Mapping[str, Cards] = field(default_factory=dict)
    """By place, in the order tapped."""
    settings: Mapping[str, str] = field(default_factory=dict)
    at: str = "seat-1"
    """The place that the next card goes to."""
    seed: int = 0

    def dumps(self) -> str:
        cards = {place: written(cards) for place, cards in self.cards.items() if cards}
        parts = {"cards": cards, "settings": self.settings, "at": self.at, "seed": self.seed}
        return json.dumps({"format": FORMAT} | parts, separators=(",", ":"))


def read_sketch(text: str) -> Sketch:
    """An empty one, if the text is damaged."""
    with suppress(ValueError, RecursionError, Unreadable):
        match json.loads(text):
            case {
                "format": int(version),
                "cards": dict(places),
                "settings": dict(settings),
                "at": str(at),
                "seed": int(seed),
            } if version == FORMAT and 0 <= seed < 2**32:
                cards = {
                    place: tuple(map(read_card, str(held).lower().split()[:MOST_IN_A_PLACE]))
                    for place, held in places.items()
                }
                return Sketch(cards, {k: str(v) for k, v in settings.items()}, at, seed)
    return Sketch()
