"""Builds one hand of Continental around melds, to the wishes that name its seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.cards import JOKER, SUITS, Card, Cards, without
from engine.continental.contracts import Contract
from engine.continental.meld_search import within
from engine.continental.melds import Kind
from engine.continental.options import Options
from engine.continental.pack import naturals, shifted
from engine.continental.setups.wishes import (
    ACE_RUNS,
    AceRun,
    CanClose,
    CountWish,
    Jokers,
    SeatWish,
    Short,
    TurnWish,
    WinsJoker,
)


def meld_around(card: Card, kind: Kind, dice: Random, suits: Sequence[str] = SUITS) -> list[Card]:
    if kind is Kind.RUN:
        back = dice.randrange(kind.shortest)
        return [shifted(card, step - back) for step in range(kind.shortest)]
    mates = [Card(card.rank, suit) for suit in SUITS if suit in suits] * 2
    return [card, *dice.sample(mates, kind.shortest - 1)]


@dataclass(frozen=True)
class HandOrder:
    wishes: tuple[SeatWish, ...]
    contract: Contract
    options: Options
    size: int
    wanted: Card | None = None
    """A discard that the hand must lack."""
    extra: Cards = ()
    """Cards that it must hold outside its melds."""

    @property
    def counts(self) -> list[CountWish]:
        return [wish for wish in self.wishes if isinstance(wish, CountWish)]

    def _has(self, kind: type) -> bool:
        return any(isinstance(wish, kind) for wish in self.wishes)

    def _allows(self, cards: Cards) -> bool:
        return all(wish.counted(cards) <= wish.count for wish in self.counts)

    def attempt(self, pool: Cards, dice: Random) -> Cards | None:
        """A hand from the pool, unless the melds that the dice chose leave no room."""
        missing = self._missing(dice)
        ace_run = dice.choice(ACE_RUNS) if self._has(AceRun) else ()
        hand = () if missing is None else self._melded(missing, ace_run, pool, dice)
        hand += (*without(ace_run, hand), *self.extra)
        if len(hand) > self.size or without(hand, pool) or not self._allows(hand):
            return None
        spare = list(without(pool, hand))
        dice.shuffle(spare)
        while len(hand) < self.size:
            owed = [wish for wish in self.counts if wish.counted(hand) < wish.count]
            useful = [c for c in spare if any(w.counted((c,)) for w in owed)] if owed else None
            for card in naturals(spare) if useful is None else useful:
                more = (*hand, card)
                nearer = missing and within(more, self.contract.kinds, self.options, missing - 1)
                if self._allows(more) and not nearer:
                    break
            else:
                return None
            hand = more
            spare.remove(card)
        return hand if all(wish.counted(hand) == wish.count for wish in self.counts) else None

    def _missing(self, dice: Random) -> int | None:
        """How far from its contract the hand is to be, if that matters."""
        for wish in self.wishes:
            if isinstance(wish, Short):
                return wish.missing
        if self._has(TurnWish):
            return 0
        return dice.choice((1, 1, 2, 3)) if self.wanted else None

    def _melded(self, missing: int, ace_run: Cards, pool: Cards, dice: Random) -> Cards:
        """The contract's cards, less those that are missing, with the jokers wished for."""
        cards = self._melds(ace_run, pool, dice)
        if self.wanted:
            cards, missing = list(without(cards, [self.wanted])), missing - 1
        jokers = next((wish.count for wish in self.counts if isinstance(wish, Jokers)), 0)
        loose = list(without(cards, ace_run))
        dice.shuffle(loose)
        # The last to go are the cards that another wish asks for.
        loose.sort(key=lambda card: any(w.count and w.counted((card,)) for w in self.counts))
        return (*without(cards, loose[: missing + jokers]), *[JOKER] * jokers)

    def _melds(self, ace_run: Cards, pool: Cards, dice: Random) -> list[Card]:
        kinds = dice.sample(self.contract.kinds, len(self.contract.kinds))
        melds: list[tuple[Kind, list[Card]]] = []
        if ace_run and (Kind.RUN in kinds):
            kinds.remove(Kind.RUN)
            melds.append((Kind.RUN, list(ace_run)))
        for number, kind in enumerate(kinds):
            held = tuple(card for _, meld in melds for card in meld)
            free = [card for card in dict.fromkeys(naturals(pool)) if self._allows((*held, card))]
            owed = [c for c in free if c in without(ace_run, held) or self._is_counted(c)]
            card = dice.choice(owed if owed and dice.random() < 0.7 else free or naturals(pool))
            card = self.wanted if self.wanted and not number else card
            suits = [other.suit for other in free if other.rank is card.rank] or SUITS
            melds.append((kind, meld_around(card, kind, dice, suits)))
        if self._has(CanClose) and not self._has(WinsJoker):
            kind, meld = dice.choice(melds)
            other_suit = Card(meld[0].rank, dice.choice(SUITS))
            meld.append(shifted(meld[-1], 1) if kind is Kind.RUN else other_suit)
        return [card for _, meld in melds for card in meld]

    def _is_counted(self, card: Card) -> bool:
        return any(wish.counted((card,)) for wish in self.counts)
