"""What a round costs each player."""

from engine.cards import Cards
from engine.continental.contracts import LAST_ROUND
from engine.continental.rule_ids import Rule
from engine.continental.state import Result, Table
from engine.facts import Fact, Sum, Who, fact

CLEAN_CLOSE = -10


def score(table: Table, hands: tuple[Cards, ...], closer: int | None) -> Result:
    lines = [] if closer else [fact("c-score-no-closer", Rule.STOCK)]
    scores = []
    for seat, hand in enumerate(hands, 1):
        points, line = _closing(table, seat) if seat == closer else _left_in_hand(table, hand, seat)
        scores.append(points)
        lines.append(line)
    totals = tuple(a + b for a, b in zip(table.totals, scores, strict=True))
    if any(table.totals):
        lines += [
            fact("c-score-total", Rule.SCORE, seat=Who(seat), was=was, added=added, total=total)
            for seat, (was, added, total) in enumerate(
                zip(table.totals, scores, totals, strict=True), 1
            )
        ]
    winners = None
    if table.round == LAST_ROUND:
        winners = winning_seats(totals)
        named = tuple(map(Who, winners))
        lines.append(fact("c-score-winners", Rule.WINNER, winners=named, total=min(totals)))
    return Result(
        closer=closer, scores=tuple(scores), totals=totals, winners=winners, lines=tuple(lines)
    )


def winning_seats(totals: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, total in enumerate(totals, 1) if total == min(totals))


def _closing(table: Table, seat: int) -> tuple[int, Fact]:
    if table.options.clean_close_bonus and table.laid_this_turn:
        rules = (Rule.CLOSE, Rule.CLOSE_BONUS)
        return CLEAN_CLOSE, fact("c-score-bonus", *rules, seat=Who(seat), points=CLEAN_CLOSE)
    return 0, fact("c-score-closed", Rule.CLOSE, seat=Who(seat), points=0)


def _left_in_hand(table: Table, hand: Cards, seat: int) -> tuple[int, Fact]:
    points = table.total_value(hand)
    counted = Sum(
        tuple((card, table.value(card)) for card in sorted(hand, key=table.value, reverse=True))
    )
    rules = (Rule.SCORE, Rule.VALUES)
    return points, fact("c-score-hand", *rules, seat=Who(seat), sum=counted, points=points)
