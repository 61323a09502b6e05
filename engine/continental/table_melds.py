"""What the house rules allow of a meld that lies on the table."""

from engine.cards import Card
from engine.continental.melds import Kind, Meld, over_the_limit
from engine.continental.options import Options


def has_room(meld: Meld, options: Options) -> bool:
    return len(meld.cards) < meld.kind.longest(options)


def takes(meld: Meld, card: Card, options: Options) -> bool:
    """Whether the card can be added to it."""
    longer = has_room(meld, options) and meld.extended(card, low=False)
    return bool(longer and not over_the_limit(longer, options))


def gives_up_jokers(kind: Kind, options: Options) -> bool:
    return options.joker_swap == "any" or (options.joker_swap == "runs" and kind is Kind.RUN)
