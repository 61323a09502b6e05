"""A turn played to its end: where each card went, and why a worse turn leaves some behind."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise, zip_longest

from engine.cards import Card, Cards, without
from engine.continental.melds import Kind, Meld
from engine.continental.moves import Discard, Lay, Swap
from engine.continental.state import Table
from engine.facts import Fact, Facts, Row, fact
from engine.game import Game
from engine.history import since
from engine.moves import Move


@dataclass(frozen=True)
class Line:
    start: Game
    end: Game

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.end.moves[len(self.start.moves) :]

    @property
    def held(self) -> Cards:
        return tuple(sorted(self.end.hands[self.moves[0].seat - 1]))

    @property
    def left_over(self) -> Cards:
        """The cards that went into no meld, the discard among them."""
        last = self.moves[-1]
        return tuple(sorted((*self.held, *(last.cards if isinstance(last, Discard) else ()))))

    def placed(self, moves: int | None = None) -> Iterator[tuple[Card, int]]:
        """Each card put down in its first so many moves, with the index of its meld."""
        positions = [self.start, *since(self.start, self.end)[:moves]]
        for before, after in pairwise(_melds(game) for game in positions):
            for index, (was, now) in enumerate(zip_longest(before, after, fillvalue=())):
                yield from ((card, index) for card in without(now, was))

    @property
    def melds(self) -> tuple[Meld, ...]:
        melds: tuple[Meld, ...] = self.end.state.table.melds
        return melds

    @property
    def swapped(self) -> Cards:
        return tuple(move.card for move in self.moves if isinstance(move, Swap))

    def grown(self) -> dict[int, Cards]:
        """The cards that went into each meld, by its index."""
        found: dict[int, Cards] = {}
        for card, index in self.placed():
            found[index] = (*found.get(index, ()), card)
        return found

    def summary(self) -> Facts:
        swaps = [move for move in self.moves if isinstance(move, Swap)]
        told = [fact("line-c-wins-joker", card=move.card) for move in swaps]
        for index, cards in self.grown().items():
            meld = Row(self.melds[index].cards)
            if not without(meld.cards, cards):
                told.append(fact("line-c-new", meld=meld))
            elif added := without(cards, (m.card for m in swaps if m.meld == index + 1)):
                told.append(fact("line-c-grows", cards=added, meld=meld))
        return tuple(told)

    def cause(self, better: "Line") -> Iterator[Fact]:
        """What this line's first move spoils for the cards that only the better one puts down."""
        table: Table = self.start.state.table
        stranded, first = without(self.left_over, better.left_over), self.moves[0]
        homes = {
            index: _shared(cards, stranded)
            for index, cards in better.grown().items()
            if _shared(cards, stranded) and not self._also_makes(better.melds[index])
        }
        if not homes:
            return
        index = max(homes, key=lambda index: table.total_value(homes[index]))
        home, cards = better.melds[index], homes[index]
        astray = tuple(card for card, at in self.placed(1) if not self._is_like(at, index, home))
        misplaced = without(_shared(astray, better.grown()[index]), cards)
        misplaced = (
            tuple(card for card in misplaced if _needs(home, (card,), cards[0])) or misplaced
        )
        if missed := _shared(first.cards, without(better.swapped, self.swapped)):
            yield fact("line-c-joker-missed", card=missed[0])
        if not missed and _needs(home, misplaced, cards[0]):
            yield fact("line-c-misplaced", misplaced=misplaced, cards=cards, meld=Row(home.cards))
        else:
            yield from self._too_short(home)
            yield fact("line-c-home", cards=cards, meld=Row(home.cards))
        if without(better.left_over, self.left_over) and better.held:
            points = table.total_value(better.held)
            yield fact("line-c-trade", cards=better.left_over, points=points)

    def _too_short(self, home: Meld) -> Facts:
        first = self.moves[0]
        is_held_back = self.start.state.table.is_held_back(first.seat)
        laid = first.melds if isinstance(first, Lay) and is_held_back else ()
        is_part = any(not without(meld.cards, home.cards) for meld in laid)
        return (fact("line-c-too-late"),) if is_part else ()

    def _also_makes(self, meld: Meld) -> bool:
        return any(sorted(own.cards) == sorted(meld.cards) for own in self.melds)

    def _is_like(self, own: int, index: int, other: Meld) -> bool:
        """Whether a meld of this line and one of another are the same, but for their length."""
        if min(own, index) < len(_melds(self.start)):
            return own == index
        meld = self.melds[own]
        if meld.kind is Kind.SET:
            return other.kind is Kind.SET and meld.above.rank is other.above.rank
        return other.kind is Kind.RUN and meld.above.suit is other.above.suit


def _shared(cards: Cards, others: Cards) -> Cards:
    return without(cards, without(cards, others))


def _needs(meld: Meld, missing: Cards, card: Card) -> bool:
    """Whether the card could be in no part of the meld, were these cards missing from it."""
    if meld.kind is Kind.SET:
        return len(meld.cards) - len(missing) < meld.kind.shortest
    stretches = (list(cards) for _, cards in groupby(meld.cards, missing.__contains__))
    return all(len(cards) < meld.kind.shortest for cards in stretches if card in cards)


def _melds(game: Game) -> list[Cards]:
    return [meld.cards for meld in game.state.table.melds]
