"""Builds a deal of Continental to a teacher's wishes, or shows by counting that there is none."""

# Abstract wishes are passed only to `isinstance`.
# mypy: disable-error-code="type-abstract"

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from random import Random
from typing import ClassVar, TypeVar

from engine.cards import DECK, JOKER, RANKS, SUITS, Card, Cards, without, written
from engine.continental import dealing
from engine.continental.contracts import CONTRACTS, LAST_ROUND, cards_dealt
from engine.continental.game import Continental
from engine.continental.melds import Kind, Meld
from engine.continental.moves import Draw
from engine.continental.options import FEWEST_PLAYERS, MOST_PLAYERS, USUAL_PLAYERS, Options
from engine.continental.pack import pack
from engine.continental.setups.hand_builder import HandOrder, meld_around
from engine.continental.setups.wishes import (
    AceRun,
    CanClose,
    CanLay,
    CountWish,
    Jokers,
    RankCount,
    SameDiscard,
    SeatWish,
    Short,
    SuitLength,
    TurnWish,
    WinsJoker,
)
from engine.continental.table_melds import gives_up_jokers
from engine.facts import Fact, Facts, Row, Who, fact
from engine.fields import Fields
from engine.moves import Pass
from engine.seats import seats_from
from engine.wishes import Choice, Dealer, Wish, Wishes, numbers

W = TypeVar("W")

_MOST_MISSING = 4
_MOST_COUNTED = 6
_ATTEMPTS = 25
_ATTEMPTS_A_HAND = 12


def _each(kind: type[W], wishes: Wishes) -> list[W]:
    return [wish for wish in wishes if isinstance(wish, kind)]


def _about(seat: int, wishes: Wishes) -> tuple[SeatWish, ...]:
    return tuple(wish for wish in _each(SeatWish, wishes) if seat in wish.seats)


@dataclass(frozen=True)
class ContinentalDealer(Dealer):
    options: Options = field(default_factory=Options)
    round: int = 3
    players: int = USUAL_PLAYERS

    kinds = (Short, SameDiscard, CanLay, CanClose, WinsJoker, AceRun, Jokers, SuitLength, RankCount)
    settings: ClassVar[dict[str, Choice]] = {
        "round": numbers(fact("wish-c-ask-round"), 1, LAST_ROUND),
        "players": numbers(fact("wish-c-ask-players"), FEWEST_PLAYERS, MOST_PLAYERS),
    }

    def choice(self, kind: type[Wish], parameter: str) -> Choice:
        del kind
        seats = {seat: Who(seat) for seat in seats_from(1, max(self.players, USUAL_PLAYERS))}
        return {
            "seat": Choice(fact("wish-ask-who"), seats),
            "other": Choice(fact("wish-c-ask-other"), seats),
            "suit": Choice(fact("wish-ask-suit"), {suit: suit for suit in SUITS}),
            "rank": Choice(fact("wish-ask-rank"), {rank: rank for rank in RANKS}),
            "count": numbers(fact("wish-ask-count"), 0, _MOST_COUNTED),
            "missing": numbers(fact("wish-c-ask-missing"), 0, _MOST_MISSING),
        }[parameter]

    def on_the_table(self, game: Continental) -> Facts:
        top = fact("wish-c-pile", cards=Row(game.state.table.pile[-1:]))
        return (top, *game.view(1).on_the_table())

    def arranged(self, hand: Cards) -> Cards:
        by_suit = tuple(sorted(hand, key=lambda card: (card.suit, card.rank)))
        return by_suit if CONTRACTS[self.round].runs else hand

    def _obstacle(self, wishes: Wishes) -> Fact | None:
        seats = sorted({seat for wish in _each(SeatWish, wishes) for seat in wish.seats})
        if seats[-1] > self.players:
            return fact("no-such-seat", seat=seats[-1], players=self.players)
        in_hands = (self._in_one_hand(_about(seat, wishes)) for seat in seats)
        return (
            dealing.too_many(self.players, self.options)
            or self._at_the_table(wishes)
            or self._in_the_pack(wishes)
            or next(filter(None, in_hands), None)
        )

    def _at_the_table(self, wishes: Wishes) -> Fact | None:
        turns = {wish.seat for wish in _each(TurnWish, wishes)}
        if any(wish.seat == wish.other for wish in _each(SameDiscard, wishes)):
            return fact("wish-c-two-players")
        if len(turns) > 1:
            return fact("wish-c-one-turn")
        if turns and _each(SameDiscard, wishes):
            return fact("wish-c-two-moments")
        if not _each(WinsJoker, wishes):
            return None
        if not self._any_gives_up_jokers(Kind):
            return fact("wish-c-never-swapped")
        may_be_laid = Kind if self.options.more_melds else CONTRACTS[self.round].kinds
        return None if self._any_gives_up_jokers(may_be_laid) else fact("wish-c-no-runs")

    def _any_gives_up_jokers(self, kinds: Iterable[Kind]) -> bool:
        return any(gives_up_jokers(kind, self.options) for kind in kinds)

    def _in_the_pack(self, wishes: Wishes) -> Fact | None:
        asked: Counter[CountWish] = Counter({Jokers(1, 0): len(_each(WinsJoker, wishes))})
        counts = _each(CountWish, wishes)
        if len({replace(wish, count=0) for wish in counts}) < len(counts):
            return fact("wish-contradiction")
        for wish in counts:
            asked[replace(wish, seat=1, count=0)] += wish.count
        for kind, cards in asked.items():
            if cards > (supply := kind.counted(pack(self.options))):
                return fact("wish-supply", asked=cards, supply=supply)
        return None

    def _in_one_hand(self, wishes: Wishes) -> Fact | None:
        shorts = {wish.missing for wish in _each(Short, wishes)}
        shorts |= {0} if _each(TurnWish, wishes) else set()
        if len(shorts) > 1:
            return fact("wish-contradiction")
        wants = bool(_each(SameDiscard, wishes))
        if wants and shorts == {0}:
            return fact("wish-c-wants-nothing")
        # Any hand may be the one that has just drawn.
        size = cards_dealt(self.round) + 1
        jokers = sum(wish.count for wish in _each(Jokers, wishes))
        for kind in (SuitLength, RankCount):
            asked = jokers + sum(wish.count for wish in _each(kind, wishes))
            if asked > size:
                return fact("wish-c-hand-size", asked=asked, size=size - 1)
        farthest = self._farthest(jokers, [wish.count for wish in _each(RankCount, wishes)])
        if max(shorts, default=int(wants)) > farthest:
            return fact("wish-c-too-near", most=farthest)
        return None

    def _farthest(self, jokers: int, of_a_rank: list[int]) -> int:
        """No hand with such cards lacks more: any natural card begins a meld."""
        contract, whole = CONTRACTS[self.round], Kind.SET.shortest
        groups = [min(whole, left) for count in of_a_rank for left in range(count, 0, -whole)]
        ahead = sum(size - 1 for size in sorted(groups, reverse=True)[: contract.sets])
        usable = min(jokers, sum(kind.most_jokers(self.options) for kind in contract.kinds))
        return max(0, sum(kind.shortest - 1 for kind in contract.kinds) - ahead - usable)

    def _attempts(self, wishes: Wishes, dice: Random) -> Iterator[Continental]:
        for _ in range(_ATTEMPTS):
            if game := self._attempt(wishes, dice):
                yield game

    def _attempt(self, wishes: Wishes, dice: Random) -> Continental | None:
        seats, contract = seats_from(1, self.players), CONTRACTS[self.round]
        actor = next((wish.seat for wish in _each(TurnWish, wishes)), 0)
        wanting = [seat for wish in _each(SameDiscard, wishes) for seat in wish.seats]
        top = dice.choice(DECK)
        orders = {
            n: HandOrder(
                _about(n, wishes),
                contract,
                self.options,
                cards_dealt(self.round) + (n == actor),
                top if n in wanting else None,
            )
            for n in seats
        }
        owner, melds = 0, list[Meld]()
        if _each(WinsJoker, wishes):
            melds, card = self._melds_with_a_joker(dice)
            owner = min((n for n in seats if n != actor), key=lambda n: len(orders[n].wishes))
            orders[actor] = replace(orders[actor], extra=(card,))
            # A player who has laid down has one card left, and two more for each claim.
            held = cards_dealt(self.round) if orders[owner].wishes else 3
            orders[owner] = replace(orders[owner], size=held)
        placed = (top, *(card for meld in melds for card in meld.cards))
        if without(placed, pack(self.options)):
            return None
        if not (hands := _filled(orders, without(pack(self.options), placed), dice)):
            return None
        # Where it can, the turn goes to a third player, so that the two have to claim.
        turn = actor or next((n for n in seats if n not in wanting), 1)
        drawn = [hands[actor].pop()] if actor else []
        keys = {
            "round": self.round,
            "dealer": seats_from(turn, self.players)[-1],
            "hands": [written(hands[seat]) for seat in seats],
            "discard": str(top),
            "stock": written(drawn),
            "table": [f"{owner} {meld}" for meld in melds],
        }
        game = Continental(dealing.set_up(Fields(keys), self.options, dice.randrange(10**6)))
        if actor or (wanting and turn not in wanting):
            game = game.play(Draw(turn))
        while game.on_offer and (asked := game.to_move) and asked not in wanting:
            game = game.play(Pass(asked))
        return game

    def _melds_with_a_joker(self, dice: Random) -> tuple[list[Meld], Card]:
        """What a player has laid, and the card that wins its joker."""
        kinds = CONTRACTS[self.round].kinds
        if not self._any_gives_up_jokers(kinds):
            kinds = (Kind.RUN, *kinds)
        rows = [meld_around(dice.choice(DECK), kind, dice) for kind in kinds]
        card, rows[0][1] = rows[0][1], JOKER
        return [Meld(kind, tuple(row)) for kind, row in zip(kinds, rows, strict=True)], card


def _filled(orders: dict[int, HandOrder], pool: Cards, dice: Random) -> dict[int, list[Card]]:
    """Every hand, or none. Those with the most wishes choose first."""
    hands, seats = {}, dice.sample(list(orders), len(orders))
    for seat in sorted(seats, key=lambda n: -len(orders[n].wishes)):
        order = orders[seat]
        tries = (order.attempt(pool, dice) for _ in range(_ATTEMPTS_A_HAND))
        hand = next(filter(None, tries), ()) if order.wishes else dice.sample(pool, order.size)
        if not hand:
            return {}
        hands[seat], pool = dice.sample(hand, len(hand)), without(pool, hand)
    return hands


DEALER = ContinentalDealer
