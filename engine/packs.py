"""Completing a position that places only some of the pack."""

from collections.abc import Mapping

from engine.cards import Cards, without
from engine.facts import fact
from engine.fields import Fields
from engine.shuffling import shuffled
from engine.surplus import overused


def unplaced(fields: Fields, pack: Cards, placed: Mapping[str, Cards], seed: int) -> Cards:
    """The rest of the pack, shuffled. Notes each card that the pack cannot supply."""
    used = [card for cards in placed.values() for card in cards]
    for card, times, supply in overused(pack, used):
        keys = ", ".join(key for key, cards in placed.items() if card in cards)
        if supply:
            fields.complain(keys, fact("pack-too-often", card=card, times=times, supply=supply))
        else:
            fields.complain(keys, fact("pack-lacks-card", card=card))
    return shuffled(without(pack, used), seed, "deal")
