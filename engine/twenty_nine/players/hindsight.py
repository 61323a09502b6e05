"""A hand with all the cards open: how it stood at each position, and what came of a move."""

from collections.abc import Callable, Iterator, Mapping
from itertools import product
from math import sqrt
from statistics import fmean

from engine.advice import Prospects, dice_for
from engine.cards import SUITS, Suit, of_suit
from engine.comparing import Comparison
from engine.facts import Fact, Facts, fact
from engine.game import Game
from engine.moves import Move
from engine.twenty_nine import solver
from engine.twenty_nine.goals import declares
from engine.twenty_nine.kernels.bitboard import Model, needed
from engine.twenty_nine.kernels.encoding import as_dealt, mask, suit_mask
from engine.twenty_nine.pack import points
from engine.twenty_nine.pairs import all_points
from engine.twenty_nine.players import causes
from engine.twenty_nine.players.trial import HandTrial
from engine.twenty_nine.state import Outcome, Stage, State, Table, Trick
from engine.twenty_nine.teams import SEATS, side, team_of, who

_FEWEST = 10
"""Deals on each side of a fact, for it to be judged."""


def prospects(game: Game, seat: int) -> Prospects:
    table: Table = game.state.table
    if table.single:
        return _of_a_single(game, seat)
    total, team = all_points(table), side(seat)
    values = tuple(_points(position, seat) for position in game.history())
    title = fact("advice-t-prospects", team=team)
    if table.stage in (Stage.AUCTION, Stage.TRUMP) or not table.bids:
        return Prospects(title, values, 0, total, total // 2, fact("advice-t-mark-half"))
    deal = as_dealt(game.state)
    target = needed(deal, deal.pair)
    if declares(table, seat):
        return Prospects(title, values, 0, total, target, fact("advice-t-mark-make", points=target))
    mark = total - target + 1
    return Prospects(title, values, 0, total, mark, fact("advice-t-mark-beat", points=mark))


def _points(game: Game, seat: int) -> float | None:
    table: Table = game.state.table
    if table.stage is not Stage.PLAY:
        return table.points[team_of(seat) - 1] if table.tricks else None
    best = max(solver.values(game).values())
    return best if team_of(table.to_move) == team_of(seat) else all_points(table) - best


def _of_a_single(game: Game, seat: int) -> Prospects:
    calling = declares(game.state.table, seat)

    def winning(position: Game) -> float | None:
        table: Table = position.state.table
        if not table.single:
            return None
        made = table.result.outcome is Outcome.MADE if table.result else solver.can_force(position)
        return float(made == calling)

    values = tuple(map(winning, game.history()))
    title = fact("advice-t-prospects-single", team=side(seat))
    mark = fact("advice-t-mark-single-made" if calling else "advice-t-mark-single-beaten")
    return Prospects(title, values, 0, 1, 1, mark)


def sequel(before: Game, end: Game, comparison: Comparison) -> Facts:
    """The trick that the move lost, or else the hand, if either was lost."""
    table, team = end.state.table, team_of(comparison.worse.seat)
    if before.state.table.stage is Stage.PLAY and not table.single:
        tricks = enumerate(table.tricks, 1)
        later = [(n, trick) for n, trick in tricks if n > len(before.state.table.tricks)]
        lost = {n: trick for n, trick in later if team_of(trick.best.seat) != team}
        if told := next(_losses(lost, len(before.state.table.tricks) + 1, comparison), None):
            return (told,)
    result = table.result
    if not result or result.change[team - 1] >= result.change[2 - team]:
        return ()
    pips, ending = max(map(abs, result.change)), "made" if max(result.change) > 0 else "failed"
    return (fact("sequel-t-result", team=side(result.declarer), ending=ending, pips=pips),)


def _losses(lost: Mapping[int, Trick], now: int, comparison: Comparison) -> Iterator[Fact]:
    """The card that the cause is about, then the card that was played, then its trick."""
    event, team = comparison.cause and comparison.cause.event, team_of(comparison.worse.seat)
    at_heart = [causes.card_of(event.about)] if event and event.kind in causes.LOSSES else []
    for card, (number, trick) in product((*at_heart, *comparison.worse.cards), lost.items()):
        best, led = trick.best, trick.led
        way = causes.TRUMPED if card.suit is led else causes.THROWN
        for play in trick.plays:
            if play.card == card and points(card) and team_of(play.seat) == team:
                yield fact(
                    "sequel-t-card",
                    number=number,
                    owner=who(play.seat),
                    card=card,
                    way=causes.UNDER if best.card.suit is card.suit else way,
                    seat=who(best.seat),
                    best=best.card,
                    points=trick.points,
                )
    if now in lost:
        best = lost[now].best
        yield fact(
            "sequel-t-trick",
            number=now,
            seat=who(best.seat),
            best=best.card,
            points=lost[now].points,
        )


def ill_luck(before: Game, move: Move, luckier: Move) -> Facts:
    """Of all that was hidden, the fact that most favours the luckier move on sampled deals."""
    view = before.view(move.seat)
    trial = HandTrial(view, dice_for(view, "luck"), 2)
    gaps = Comparison(trial, luckier, move).gaps
    found = {}
    for told, holds in _hidden(before.state, move.seat):
        with_it = [gap for gap, deal in zip(gaps, trial.deals, strict=True) if holds(deal)]
        if _FEWEST <= len(with_it) <= len(gaps) - _FEWEST:
            # In proportion to how many standard errors the two kinds of deal are apart.
            found[told] = (fmean(with_it) - fmean(gaps)) * sqrt(
                len(with_it) / (len(gaps) - len(with_it))
            )
    return (max(found, key=found.__getitem__),) if found else ()


def _hidden(state: State, mover: int) -> Iterator[tuple[Fact, Callable[[Model], bool]]]:
    """True facts, each with its test of another deal."""

    def has(seat: int, cards: int, wanted: bool = True) -> Callable[[Model], bool]:
        return lambda deal: (deal.hands[seat - 1] & cards != 0) == wanted

    for seat, hand in zip(SEATS, state.hands, strict=True):
        message = "luck-t-to-come" if seat == mover else "luck-t-held"
        yield from (
            (fact(message, seat=who(seat), card=card), has(seat, mask([card]))) for card in hand
        )
        for suit in SUITS:
            if not of_suit(hand, suit):
                yield (
                    fact("luck-t-void", seat=who(seat), suit=suit),
                    has(seat, suit_mask(suit), False),
                )
    if (trump := state.trump) and trump is not Suit.NONE:
        yield fact("luck-t-trump", suit=trump), lambda deal: deal.trump == suit_mask(trump)
