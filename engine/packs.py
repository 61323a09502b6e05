"""Completing a position that places only some of the pack."""

from collections import Counter
from collections.abc import Mapping

from engine.cards import Cards, without
from engine.facts import fact
from engine.fields import Fields
from engine.shuffling import shuffled


def unplaced(fields: Fields, pack: Cards, placed: Mapping[str, Cards], seed: int) -> Cards:
    """The rest of the pack, shuffled. Notes each card that the pack cannot supply."""
    supply = Counter(pack)
    used = Counter(card for cards in placed.values() for card in cards)
    for card, times in used.items():
        if times > supply[card]:
            keys = ", ".join(key for key, cards in placed.items() if card in cards)
            if supply[card]:
                defect = fact("pack-too-often", card=card, times=times, supply=supply[card])
            else:
                defect = fact("pack-lacks-card", card=card)
            fields.complain(keys, defect)
    return shuffled(without(pack, used.elements()), seed, "deal")
