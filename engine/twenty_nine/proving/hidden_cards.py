"""Every way that the hidden cards can lie, given one seat's view."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from engine.cards import Card, Cards, Suit, without
from engine.facts import fact
from engine.solving import TooLarge
from engine.twenty_nine.moves import Ask, Play
from engine.twenty_nine.pack import PACK, SEVENTH
from engine.twenty_nine.pairs import pair_cards, pair_holder
from engine.twenty_nine.scoring import redeal_reason
from engine.twenty_nine.singles import catchable
from engine.twenty_nine.state import State, Table
from engine.twenty_nine.teams import PLAYERS, SEATS, team_of
from engine.twenty_nine.trumps import trump_choices
from engine.twenty_nine.view import View

MOST_PLACINGS = 2000
_MOST_SHARES = 40_000


class Placing(NamedTuple):
    hands: tuple[frozenset[Card], ...]
    trump: Suit | None
    pair: int
    """The seat that was dealt it."""
    reverse: bool = False
    face_down: Card | None = None
    """The seventh card, which is in its seat's hand here."""


def plays_so_far(table: Table) -> list[Play]:
    return [*(play for trick in table.tricks for play in trick.plays), *table.trick]


def unseen(view: View) -> Cards:
    return without(PACK, (*view.all_cards, *(play.card for play in plays_so_far(view.table))))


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
    trump, reverse = (None, False) if state.table.single else (state.trump, state.reverse)
    hands, pair = tuple(map(frozenset, state.hands)), pair_holder(state.dealt, trump)
    return Placing(hands, trump, pair, reverse, state.face_down)


def placings(view: View, lacking: dict[int, set[Suit]]) -> Iterator[Placing]:
    table, made = view.table, plays_so_far(view.table)
    played = [tuple(play.card for play in made if play.seat == seat) for seat in SEATS]
    for tried, (hands, face_down) in enumerate(_deals(view, lacking)):
        # What the table knows of the pair rules out shares only after they are made.
        if tried > _MOST_SHARES:
            raise TooLarge(fact("prove-too-deep"))
        dealt = tuple(hand + gone for hand, gone in zip(hands, played, strict=True))
        if table.single and not catchable(dealt[table.single - 1]):
            continue
        for trump, reverse in _trumps(view, face_down):
            pair, state = pair_holder(dealt, trump), State(table, 0, dealt, dealt, trump)
            if _announced(table, pair) == table.pair and (table.single or not redeal_reason(state)):
                yield Placing(tuple(map(frozenset, hands)), trump, pair, reverse, face_down)


def _trumps(view: View, face_down: Card | None) -> Iterable[tuple[Suit | None, bool]]:
    if view.table.single or view.trump is not None:
        return [(view.trump, view.reverse)]
    return [(face_down.suit, False)] if face_down else trump_choices(view.table.options).values()


def _announced(table: Table, holder: int) -> int:
    """The pair that the table would know of by now, had this seat been dealt it."""
    if not (holder and table.trump):
        return 0
    if table.options.pair == "dealt":
        return holder
    shown_after = 0 if table.options.open_trump else table.asked_after
    for number, trick in enumerate(table.tricks):
        if shown_after is None or any(p.card in pair_cards(table.trump) for p in trick.plays):
            break
        if number >= shown_after // PLAYERS and team_of(trick.best.seat) == team_of(holder):
            return holder
    return 0


def _deals(view: View, lacking: dict[int, set[Suit]]) -> Iterator[tuple[list[Cards], Card | None]]:
    """The hands by seat, each time with the seventh card if it lies face down."""
    table, cards = view.table, unseen(view)
    others = [seat for seat in SEATS if seat != view.seat]
    is_unknown = table.by_seventh and table.trump_is_hidden and not view.face_down
    for face_down in cards if is_unknown else [view.face_down]:
        for shares in _shares(view, without(cards, filter(None, [face_down])), others, lacking):
            hands = [(shares | {view.seat: view.hand})[seat] for seat in SEATS]
            hands[table.bidder - 1] += (face_down,) if face_down else ()
            yield hands, face_down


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
    if card := placing.face_down:
        hand = dealt[now.table.bidder - 1]
        swaps = {card: hand[SEVENTH], hand[SEVENTH]: card}
        dealt[now.table.bidder - 1] = tuple(swaps.get(each, each) for each in hand)
    return replace(start, dealt=tuple(dealt), hands=tuple(dealt))
