"""Making up a deal, an auction and the tricks that lead to an ending."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, islice, product
from random import Random

from engine.cards import SUITS, Card, Cards, Suit, of_suit, without
from engine.moves import Move, Pass
from engine.seats import seat_after, seats_from
from engine.twenty_nine.auction import is_duel
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.moves import Ask, Bid, Double, Play, Trump
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import HAND_SIZE, PACK, strength, total_points
from engine.twenty_nine.pairs import pair_holder
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.scoring import redeal_reason
from engine.twenty_nine.setups.trick_patterns import (
    NO_CARDS,
    Counts,
    Effort,
    Moment,
    Outline,
    Outliner,
)
from engine.twenty_nine.state import Stage, State, Table
from engine.twenty_nine.teams import PLAYERS, SEATS, opponents_of, team_of

_STEPS_TO_FILL = 100
_MOST_STEPS_FOR_A_FILL = 8_000
_OUTLINES = 12
_RANKINGS = 8
_STEPS_FOR_RANKINGS = 500

_Piles = dict[int, dict[int, list[Cards]]]
"""Every choice among some cards, by how many it takes and then by their points."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Ending:
    hands: tuple[Cards, ...]
    """By seat, without the cards on the trick. A short hand is filled."""
    size: int
    """How many cards each held when this trick began."""
    leader: int = 1
    trick: Cards = ()
    bidder: int = 1
    bid: int = Options().min_bid
    doubled: bool = False
    trump: Suit = Suit.HEARTS
    """`Suit.NONE` is no trump."""
    reverse: bool = False
    shown: bool = False
    just_asked: bool = False
    """The trump is shown because the seat to move has this moment asked."""
    points: int | None = None
    """Taken so far by the bidder's team, if it matters."""
    sixes: tuple[int, ...] = (0, 0)
    options: Options = Options()  # noqa: RUF009 (it is frozen)
    seed: int = 0

    @property
    def choice(self) -> Trump:
        return Trump(self.bidder, self.trump, self.reverse)

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple(map(Play, seats_from(self.leader, PLAYERS), self.trick))

    @property
    def mover(self) -> int:
        return seats_from(self.leader, PLAYERS)[len(self.trick) % PLAYERS]

    @property
    def gone(self) -> Cards:
        return without(PACK, (card for cards in (*self.hands, self.trick) for card in cards))

    def held(self, seat: int) -> Cards:
        """When this trick began."""
        return (*self.hands[seat - 1], *(play.card for play in self.plays if play.seat == seat))

    def lacks(self, seat: int) -> Suit | None:
        """The suit led, if this trick shows that the seat has none."""
        threw = any(p.seat == seat and p.card.suit is not self.trick[0].suit for p in self.plays)
        asked = self.just_asked and seat == self.mover
        return self.trick[0].suit if self.trick and (threw or asked) else None


def made_up(ending: Ending, steps: int) -> TwentyNine | None:
    """A game that has come to an ending whose visible cards have no defect.

    A pair would move the target, so one that was not asked for is the last resort.
    """
    dice, effort, last_resort = Random(ending.seed), Effort(steps), None
    asked_for = pair_holder(tuple(map(ending.held, SEATS)), ending.trump)
    for whole, share in _fills(ending, dice, effort):
        for start, tricks in _pasts(whole, dice, share):
            if pair_holder(start.dealt, ending.trump) == asked_for:
                return _played(whole, start, tricks)
            last_resort = last_resort or (whole, start, tricks)
    return _played(*last_resort) if last_resort else None


def _fills(ending: Ending, dice: Random, effort: Effort) -> Iterator[tuple[Ending, Effort]]:
    """Each with its share of the effort, so that one hard fill does not use it all."""
    wanted = [ending.size - len(ending.held(seat)) for seat in SEATS]
    if not any(wanted):
        yield ending, effort
        return
    while effort.left > 0:
        share = Effort(_MOST_STEPS_FOR_A_FILL)
        spare = _spare_after_tricks(ending, dice)
        hands = list(ending.hands)
        # Whoever may not have the suit led chooses first.
        for seat in sorted(SEATS, key=lambda seat: not ending.lacks(seat)):
            allowed = (card for card in spare if card.suit is not ending.lacks(seat))
            got = tuple(islice(allowed, wanted[seat - 1]))
            hands[seat - 1], spare = (*hands[seat - 1], *got), without(spare, got)
        if not spare:
            yield replace(ending, hands=tuple(hands)), share
        effort.left -= _STEPS_TO_FILL + _MOST_STEPS_FOR_A_FILL - share.left


def _spare_after_tricks(ending: Ending, dice: Random) -> Cards:
    """The cards to fill hands with. Those set aside look like tricks, or few fills would do."""
    pool = dice.sample(ending.gone, len(ending.gone))
    # Very many points, or very few, need tricks that are richer or poorer than most.
    leaning = 1.0 if ending.points is None else dice.choice((1.0, 1.0, 0.25, 3.0, 10.0))
    for _ in range(HAND_SIZE - ending.size):
        led = dice.choice(pool).suit
        for _ in range(PLAYERS):
            cards = (of_suit(pool, led) if dice.random() < 0.85 else ()) or pool
            pool.remove(dice.choices(cards, [leaning ** total_points([c]) for c in cards])[0])
    return tuple(pool)


def _pasts(ending: Ending, dice: Random, effort: Effort) -> Iterator[tuple[State, list[Move]]]:
    """Deals, each with its moves from the first lead on."""
    gone = [of_suit(ending.gone, suit) for suit in SUITS]
    piles = [_piles(cards) for cards in gone] if ending.points is not None else []
    points = ending.points or 0
    if team_of(ending.bidder) == 2:
        points = total_points(ending.gone) - points
    shares = _shares(piles, points) if piles else None
    held = tuple(frozenset(c.suit for c in ending.held(s)) for s in SEATS)
    trumped = opponents_of(ending.bidder) if ending.options.redeal and ending.trump else ()
    for asker in _askers(ending):
        is_open = ending.options.open_trump
        is_earlier = is_open or (ending.shown and not asker)
        now = Moment(tuple(map(len, gone)), NO_CARDS, held, ending.leader, is_earlier)
        outliner = Outliner(
            ending.trump, _first_players(ending), trumped, shares, dice, effort, is_open
        )
        for _ in range(_OUTLINES):
            if (outlines := outliner.before(now)) is None:
                break
            effort.left -= _STEPS_FOR_RANKINGS
            for _ in range(_RANKINGS):
                ours = _team_cards(outlines, piles, points, dice) if piles else None
                moves = [*_ranked(outlines, ending, ours, dice), *_this_trick(ending, asker)]
                start = _dealt(ending, moves, dice)
                bid = replace(start.table, bids=((ending.bidder, ending.bid),))
                if not redeal_reason(replace(start, table=bid, trump=ending.trump)):
                    yield start, moves


def _first_players(ending: Ending) -> tuple[int, ...]:
    """In a duel the dealer may speak only to raise a bid, and then cannot win with the lowest."""
    options = ending.options
    only_raises = options.auction == "duel" and not options.plays(Rule.DEALER_BIDS)
    cannot_deal = only_raises and ending.bid == options.min_bid
    dealers = (seat for seat in SEATS if seat != ending.bidder or not cannot_deal)
    return tuple(seat_after(dealer, PLAYERS) for dealer in dealers)


def _askers(ending: Ending) -> list[int]:
    """Who may have asked during this trick. 0, for nobody, is tried first."""
    if ending.just_asked:
        return [ending.mover]
    return [0] + [
        play.seat
        for play in ending.plays
        if ending.shown and ending.lacks(play.seat) and not ending.options.open_trump
        if play.card.suit is ending.trump or not of_suit(ending.held(play.seat), ending.trump)
    ]


def _piles(cards: Cards) -> _Piles:
    piles: _Piles = {size: defaultdict(list) for size in range(len(cards) + 1)}
    for size, by_points in piles.items():
        for pile in combinations(cards, size):
            by_points[total_points(pile)].append(pile)
    return piles


def _shares(piles: list[_Piles], points: int) -> list[Counts]:
    """How many cards of each suit can make whole tricks that are worth so many points."""
    sums: dict[Counts, set[int]] = {(): {0}}
    for suit in piles:
        sums = {
            (*share, size): {a + b for a in reached for b in suit[size]}
            for share, reached in sums.items()
            for size in suit
        }
    return [share for share in sums if points in sums[share] and sum(share) % PLAYERS == 0]


def _team_cards(outlines: list[Outline], piles: list[_Piles], points: int, dice: Random) -> Cards:
    """Cards for team 1's tricks that are worth so many points."""
    won = [suit for trick in outlines if team_of(trick.winner) == 1 for suit in trick.suits]
    choices = [pile[won.count(suit)] for suit, pile in zip(SUITS, piles, strict=True)]
    split = dice.choice([split for split in product(*choices) if sum(split) == points])
    return tuple(c for by, n in zip(choices, split, strict=True) for c in dice.choice(by[n]))


def _ranked(
    outlines: list[Outline], ending: Ending, ours: Cards | None, dice: Random
) -> Iterator[Move]:
    pool = dice.sample(ending.gone, len(ending.gone))
    is_shown = ending.options.open_trump
    for trick in outlines:
        is_shown = is_shown or bool(trick.asker)
        reversed_suit = ending.trump if ending.reverse and is_shown else None
        is_ours = team_of(trick.winner) == 1
        cards: dict[int, Card] = {}
        for seat, suit in enumerate(trick.suits, 1):
            cards[seat] = next(
                card for card in of_suit(pool, suit) if ours is None or (card in ours) == is_ours
            )
            pool.remove(cards[seat])
        rivals = (seat for seat in cards if cards[seat].suit is cards[trick.winner].suit)
        best = max(rivals, key=lambda seat: strength(cards[seat], reversed_suit))
        cards[best], cards[trick.winner] = cards[trick.winner], cards[best]
        for seat in seats_from(trick.leader, PLAYERS):
            if seat == trick.asker:
                yield Ask(seat)
            yield Play(seat, cards[seat])


def _this_trick(ending: Ending, asker: int) -> Iterator[Move]:
    for play in ending.plays:
        if play.seat == asker:
            yield Ask(asker)
        yield play
    if ending.just_asked:
        yield Ask(asker)


def _dealt(ending: Ending, moves: list[Move], dice: Random) -> State:
    hands = tuple(
        tuple(dice.sample([*hand, *(c for m in moves if m.seat == s for c in m.cards)], HAND_SIZE))
        for s, hand in enumerate(ending.hands, 1)
    )
    first = moves[0].seat if moves else ending.leader
    table = Table(ending.options, seats_from(first, PLAYERS)[-1], ending.sixes, to_move=first)
    return State(table, 0, hands, hands)


def _played(ending: Ending, start: State, tricks: list[Move]) -> TwentyNine:
    game = TwentyNine(start)
    while game.state.table.stage is Stage.AUCTION:
        game = game.play(_call(game.state.table, ending))
    game = game.play(ending.choice)
    if ending.doubled:
        game = game.play(Double(game.state.table.to_move))
    while game.on_offer:
        game = game.play(Pass(game.state.table.to_move))
    for move in tricks:
        game = game.play(move)
    return game


def _call(table: Table, ending: Ending) -> Move:
    seat = table.to_move
    if seat == ending.bidder:
        return Bid(seat, ending.bid)
    # A third pass would end a duel before the dealer has spoken.
    must_open = is_duel(table) and not table.bids and len(table.passed) == PLAYERS - 2
    must_open = must_open and not table.options.plays(Rule.DEALER_BIDS)
    return Bid(seat, table.options.min_bid) if must_open else Pass(seat)
