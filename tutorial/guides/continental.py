"""A first round of Continental with real cards."""

from functools import partial

from engine.continental.contracts import CONTRACTS, cards_dealt
from engine.continental.options import Options
from engine.continental.pack import pack, value
from engine.continental.rule_ids import Rule
from engine.facts import fact
from tutorial.guides.stages import (
    CUT,
    SHUFFLE,
    Arrow,
    Label,
    Part,
    Placed,
    Stage,
    fan,
    heap,
    row,
    settings,
    valued,
)

_PACK = (Rule.PACK, Rule.PLAYERS)
_MELDS = (Rule.SET, Rule.RUN, Rule.WRAP, Rule.JOKER)
_CLAIMS = (Rule.CLAIM, Rule.PENALTY, Rule.CLAIM_OWN, Rule.NO_CLOSE, Rule.CLAIM_DOWN)
_LAYING = (Rule.CONTRACT, Rule.ADD, Rule.SWAP, Rule.MORE_MELDS)
_HAND = "4C 4D 7S 7H 7C QD JK"


def stages(table: Options) -> list[Stage]:
    rules, jokers = settings(table), table.decks * table.jokers_per_deck
    decks: list[Part] = [
        card for n in range(table.decks) for card in heap(49 + 20 * (n - (table.decks - 1) / 2), 17)
    ]
    decks += row("JK " * jokers, 50, 44, 6.5)
    dealing = [
        *(*row("? " * cards_dealt(1), 50, 9, 3, 9), *row("? " * cards_dealt(1), 50, 54, 3, 9)),
        *_piles(30, "9S"),
    ]
    claim = [
        *(Placed("7D", 30, 24, 0, 17), Label(fact("guide-c-claimed"), 28, 46)),
        *(Placed(None, 70, 24, 0, 17), Label(fact("guide-c-penalty"), 72, 46)),
    ]
    melds = [*row("7S 7H 7C", 27, 30, 9, 17), *row("4C 4D JK", 73, 30, 9, 17)]
    closing = [*heap(36, 31), Placed("QD", 60, 30), Placed(None, 64, 27, 15)]
    return [
        Stage(fact("guide-c-sort", jokers=jokers, cards=len(pack(table)), **rules), decks, _PACK),
        SHUFFLE,
        CUT,
        Stage(fact("guide-c-deal", cards=cards_dealt(1)), dealing, (Rule.DEAL, Rule.ROUNDS)),
        Stage(fact("guide-hold"), [*fan(_HAND)]),
        Stage(fact("guide-c-contract", needs=CONTRACTS[1].parts), melds, _MELDS),
        Stage(fact("guide-c-get"), _piles(26, "9S"), (Rule.TURN, Rule.TAKE, Rule.DRAW)),
        Stage(fact("guide-c-claim", **rules), claim, _CLAIMS),
        Stage(fact("guide-c-lay", **rules), melds, _LAYING),
        Stage(
            fact("guide-c-discard"),
            [Placed("QD", 28, 30, -10, 17), Arrow(50, 30), *row("9S", 72, 30, 0, 17)],
            (Rule.DISCARD, Rule.KEEP_ONE, Rule.STOCK),
        ),
        Stage(fact("guide-c-close"), closing, (Rule.CLOSE, Rule.CLOSE_BONUS)),
        Stage(
            fact("guide-c-score"),
            valued("JK AS KH 9D 3C", partial(value, options=table)),
            (Rule.VALUES, Rule.SCORE, Rule.WINNER),
        ),
    ]


def _piles(y: float, top: str) -> list[Part]:
    return [
        *(*heap(40, y + 1), Label(fact("guide-c-stock"), 17, y)),
        *(Placed(top, 59, y), Label(fact("guide-c-pile"), 83, y)),
    ]
