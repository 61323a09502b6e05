"""Every way that the hidden cards can lie, given one seat's view."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from engine.cards import SUITS, Card, Cards, Suit, without
from engine.facts import fact
from engine.solving import TooLarge
from engine.twenty_nine.moves import Ask, Play
from engine.twenty_nine.pack import PACK
from engine.twenty_nine.pairs import pair_holder
from engine.twenty_nine.singles import catchable
from engine.twenty_nine.state import State, Table
from engine.twenty_nine.teams import SEATS
from engine.twenty_nine.view import View

_MOST_SHARES = 40_000


class Placing(NamedTuple):
    hands: tuple[frozenset[Card], ...]
    trump: Suit | None
    pair: int


def plays_so_far(table: Table) -> list[Play]:
    return [*(play for trick in table.tricks for play in trick.plays), *table.trick]


def unseen(view: View) -> Cards:
    return without(PACK, (*view.hand, *(play.card for play in plays_so_far(view.table))))


def voids(table: Table, asked: Ask | None, forced: Play | None) -> dict[int, set[Suit]]:
    """The suits that each seat is known to lack. `forced` is the card that the asker played."""
    lacking: dict[int, set[Suit]] = {seat: set() for seat in SEATS}
    for plays in (*(trick.plays for trick in table.tricks), table.trick):
        for play in plays[1:]:
            if play.card.suit is not plays[0].card.suit:
                lacking[play.seat].add(plays[0].card.suit)
    if asked and not forced and table.led:
        lacking[asked.seat].add(table.led)
    if forced and table.trump and forced.card.suit is not table.trump:
        lacking[forced.seat].add(table.trump)
    return lacking


def placing_of(state: State) -> Placing:
    table = state.table
    trump = None if table.single else state.trump
    return Placing(tuple(map(frozenset, state.hands)), trump, pair_holder(state.dealt, trump))


def placings(view: View, lacking: dict[int, set[Suit]]) -> Iterator[Placing]:
    table, made = view.table, plays_so_far(view.table)
    played = [tuple(play.card for play in made if play.seat == seat) for seat in SEATS]
    trumps = (None,) if table.single else (view.trump,) if view.trump else SUITS
    others = [seat for seat in SEATS if seat != view.seat]
    for tried, shares in enumerate(_shares(view, unseen(view), others, lacking)):
        # What the table knows of the pair rules out shares only after they are made.
        if tried > _MOST_SHARES:
            raise TooLarge(fact("prove-too-deep"))
        hands = [(shares | {view.seat: view.hand})[seat] for seat in SEATS]
        dealt = tuple(hand + gone for hand, gone in zip(hands, played, strict=True))
        if table.single and not catchable(dealt[table.single - 1]):
            continue
        for trump in trumps:
            pair = pair_holder(dealt, trump)
            # Once the trump is shown, the table knows who has the pair, or that nobody has.
            if not table.trump or pair == table.pair:
                yield Placing(tuple(map(frozenset, hands)), trump, pair)


def _shares(
    view: View, cards: Cards, seats: list[int], lacking: dict[int, set[Suit]]
) -> Iterator[dict[int, Cards]]:
    if not seats:
        yield {}
        return
    seat, *later = seats
    table = view.table

    def may_hold(holder: int, card: Card) -> bool:
        if card == table.seventh:
            return holder == table.bidder
        return card.suit not in lacking[holder]

    # A card that no later seat may hold is this seat's, which keeps the search short.
    own = tuple(card for card in cards if not any(may_hold(other, card) for other in later))
    free = [card for card in without(cards, own) if may_hold(seat, card)]
    room = view.hand_size(seat) - len(own)
    if room < 0 or not all(may_hold(seat, card) for card in own):
        return
    for chosen in combinations(free, room):
        for rest in _shares(view, without(cards, own + chosen), later, lacking):
            yield {seat: own + chosen} | rest


def dealt_for(start: State, now: State, placing: Placing) -> State:
    """The start of a hand that leads to this placing, with as few cards moved as can be."""
    dealt = []
    for whole, held, wanted in zip(start.dealt, now.hands, placing.hands, strict=True):
        swaps = dict(zip(sorted(set(held) - wanted), sorted(wanted - set(held)), strict=True))
        dealt.append(tuple(swaps.get(card, card) for card in whole))
    return replace(start, dealt=tuple(dealt), hands=tuple(dealt))
