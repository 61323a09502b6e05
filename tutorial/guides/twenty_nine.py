"""A first hand of Twenty-Nine with real cards."""

from engine.facts import fact
from engine.house_rules import spelled
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import points
from engine.twenty_nine.rule_ids import Rule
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

_STAKES = (Rule.DOUBLE, Rule.REDOUBLE, Rule.SET_CALL)
_FIRST_FOUR = "JH 9H KH 8S"
_HAND = "AS 8S JH 9H KH 10C 7C QD"


def stages(table: Options) -> list[Stage]:
    return [*_getting_ready(table), *_the_hand(table)]


def _sixes(ours: int) -> list[Part]:
    return [
        *(Placed("6H", 17, 26, 0, 17, ours), Placed("6S", 36, 26, 0, 17, 0)),
        *(Placed("6D", 64, 26, 0, 17, 0), Placed("6C", 83, 26, 0, 17, 0)),
        *(Label(fact("side-ours"), 26, 50), Label(fact("side-theirs"), 74, 50)),
    ]


def _getting_ready(table: Options) -> list[Stage]:
    rules, markers = settings(table), "2S 3H 4C 2D" + " JK" * table.no_trump
    sorted_out = [
        *row("7H 8H 9H 10H JH QH KH AH", 50, 12, 10),
        Label(fact("guide-t-to-play"), 50, 26),
        *(*row(markers, 27, 42, 8), Label(fact("guide-t-to-mark"), 27, 56)),
        *(*row("6H 6S 6D 6C", 75, 42, 8), Label(fact("guide-t-to-score"), 75, 56)),
    ]
    dealing = [
        *(*row("? ? ? ?", 84, 27, 3, 10), Label(fact("guide-in-turn", number=1), 84, 40)),
        *(*row("? ? ? ?", 50, 9, 3, 10), Label(fact("guide-in-turn", number=2), 50, 22)),
        *(*row("? ? ? ?", 16, 27, 3, 10), Label(fact("guide-in-turn", number=3), 16, 40)),
        *(*row("? ? ? ?", 50, 44, 3, 10), Label(fact("guide-dealer"), 50, 57)),
        *(Arrow(71, 49, -35), Arrow(71, 11, 215), Arrow(29, 11, 145), Arrow(29, 49, 35)),
    ]
    return [
        Stage(fact("guide-t-sort", **rules), sorted_out, (Rule.PACK,)),
        Stage(fact("guide-t-sixes"), _sixes(0), (Rule.TEAMS, Rule.SIXES)),
        Stage(
            fact("guide-t-markers", **rules),
            [*row(markers, 30, 28, 9, 15), Arrow(64, 28), *heap(82, 29, 4)],
        ),
        SHUFFLE,
        CUT,
        Stage(fact("guide-t-deal"), dealing, (Rule.DEAL,)),
        Stage(fact("guide-hold"), [*fan(_FIRST_FOUR)], (Rule.NO_PEEKING,)),
    ]


def _the_hand(table: Options) -> list[Stage]:
    rules = settings(table)
    bidding = [*fan(_FIRST_FOUR), Label(fact("guide-t-say-bid", bid=table.min_bid), 50, 53)]
    marker = [Placed("3H", 30, 28, 0, 20), Arrow(50, 28), Placed(None, 70, 28, 0, 20)]
    trick = [
        *(Placed("AS", 50, 46), Placed("JS", 68, 31, 8), Placed("7S", 50, 15, -5)),
        *(Placed("10S", 32, 31, -8), Label(fact("guide-t-takes"), 86, 31)),
    ]
    ruff = [
        *row("JD 8D 10D", 30, 26, 14),
        Placed("7H", 76, 26, 8),
        Label(fact("guide-t-trump-takes"), 70, 46),
    ]
    counting = valued("JS 9S AS 10S KS", points)
    may_be_void = table.unshown_trump == "void" and not table.open_trump
    trumping = (Rule.ASK, Rule.MUST_TRUMP, Rule.RUFF, Rule.HIDDEN, Rule.OPEN_TRUMP)
    return [
        Stage(
            fact("guide-t-bid", **rules),
            bidding,
            (Rule.BID, Rule.AUCTION, Rule.DUEL, Rule.ALL_PASS, Rule.DEALER_BIDS),
        ),
        Stage(
            fact("guide-t-trump", **rules),
            marker,
            (Rule.TRUMP, Rule.SEVENTH, Rule.NO_TRUMP, Rule.REVERSE, *_STAKES),
        ),
        Stage(
            fact("guide-t-rest", **rules),
            [*fan(_HAND)],
            (Rule.SINGLE, Rule.SINGLE_RISK, Rule.SINGLE_CAUGHT, Rule.REDEAL),
        ),
        Stage(fact("guide-t-tricks"), trick, (Rule.LEAD, Rule.FOLLOW, Rule.ORDER, Rule.TRICK)),
        Stage(fact("guide-t-ruff", **rules), ruff, trumping),
        Stage(
            fact("guide-t-pair", **rules),
            [*row("KH QH", 50, 30, 24, 22)],
            (Rule.PAIR_OWN, Rule.PAIR_AGAINST),
        ),
        Stage(
            fact("guide-t-count", void_unless_shown=spelled(may_be_void), **rules),
            counting,
            (Rule.POINTS,),
        ),
        Stage(fact("guide-t-score"), _sixes(1), (Rule.SCORE, Rule.SCORE_DOUBLE, Rule.SET)),
    ]
