"""What the house rules allow of a meld that lies on the table."""

from engine.continental.melds import Kind, Meld
from engine.continental.options import Options


def has_room(meld: Meld, options: Options) -> bool:
    return len(meld.cards) < meld.kind.longest(options)


def gives_up_jokers(kind: Kind, options: Options) -> bool:
    return options.joker_swap == "any" or (options.joker_swap == "runs" and kind is Kind.RUN)
