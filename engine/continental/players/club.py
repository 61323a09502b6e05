"""The `club` player: rules of thumb, and a short search for what to put on the table."""

from contextlib import suppress
from dataclasses import replace

from engine.cards import JOKER, Card, Cards, without
from engine.continental import flow
from engine.continental.contracts import cards_dealt
from engine.continental.moves import Claim, Discard, Draw, Swap, Take
from engine.continental.pack import naturals
from engine.continental.proving import useful_cards
from engine.continental.proving.turn_line import line_of
from engine.continental.proving.turn_search import TurnSearch
from engine.continental.solver import can_only_discard
from engine.continental.state import Stage, State
from engine.continental.view import View, view_of
from engine.moves import Move, Pass
from engine.solving import TooLarge

GLANCE = 600
LONG_LOOK = 6000
"""Nodes of the search for a turn."""
MOST_TAKES_RUNNING = 12
MOST_EXTRA_CARDS = 10
EXTRA_CARDS_ON_HOPE = 6
PROMISING = 5
"""The bonds of a card that is worth claiming though it brings the contract no nearer."""
FEW_CARDS = 3
"""A hand this small does not wait for a further meld."""


def move(view: View) -> Move:
    seat, table = view.seat, view.table
    if table.stage is Stage.PLAY:
        shed = shedding(view, GLANCE)
        return shed[0] if shed else Discard(seat, discard(view))
    if table.stage is Stage.GET:
        return Take(seat) if helps(view) and not must_draw(view) else Draw(seat)
    return Claim(seat) if worth_a_penalty(view) else Pass(seat)


def must_draw(view: View) -> bool:
    """Only the stock running out ends a round that nobody closes, so it must be drawn from."""
    return view.table.takes_running >= MOST_TAKES_RUNNING and not closes(view, Take(view.seat))


def helps(view: View) -> bool:
    """Whether the top discard is a card that this hand can use."""
    table, card = view.table, view.table.pile[-1]
    if table.has_laid(view.seat):
        return useful_cards.goes_on_table(table, card) or bool(
            useful_cards.further_meld(view, card)
        )
    if not useful_cards.shortfall(view) and useful_cards.goes_on_table(table, card):
        return True
    return card == JOKER or useful_cards.brings_nearer(view, card)


def worth_a_penalty(view: View) -> bool:
    table, card = view.table, view.table.pile[-1]
    extra = len(view.hand) + 2 - cards_dealt(table.round)
    if table.has_laid(view.seat) or extra > MOST_EXTRA_CARDS:
        return False
    if card == JOKER or useful_cards.brings_nearer(view, card):
        return True
    if table.melds or view.seat == table.thrower or extra > EXTRA_CARDS_ON_HOPE:
        return False
    promising = useful_cards.bonds(card, view.hand, table.contract) >= PROMISING
    return promising and useful_cards.shortfall(view) > 0


def shedding(view: View, nodes: int) -> tuple[Move, ...]:
    """Moves before the discard that leave the fewest points, as far as so many nodes show."""
    if can_only_discard(view):
        return ()
    best, least = None, view.table.total_value(view.hand) - max(map(view.table.value, view.hand))
    with suppress(TooLarge):
        for _, swaps, plan in TurnSearch(view, nodes).improvements(least):
            best = swaps, plan
        if not best:
            return ()
    if best:
        return line_of(view, *best)[:-1]
    # The search gave up before it found anything, so any one move will do.
    return next(((m,) for m in view.legal_moves() if not isinstance(m, Discard)), ())


def discard(view: View) -> Card:
    """The card least worth keeping, of those that the contract can do without."""
    choices = discards(view)
    if view.table.has_laid(view.seat):
        return choices[0]
    return next((card for card in choices if useful_cards.is_spare(view, card)), choices[0])


def discards(view: View) -> Cards:
    """Each natural card once, the least worth keeping first. Failing those, the joker."""
    cards = dict.fromkeys(naturals(view.hand) or view.hand)
    return tuple(sorted(cards, key=lambda card: _worth_keeping(view, card)))


def _worth_keeping(view: View, card: Card) -> int:
    table = view.table
    bonds = useful_cards.bonds(
        card, without(view.hand, (card,)), useful_cards.aim_of(table, view.seat)
    )
    per_bond = (6 if len(view.hand) > FEW_CARDS else 0) if table.has_laid(view.seat) else 12
    wanted = any(useful_cards.collected(table, seat, card) for seat in useful_cards.opponents(view))
    # Points matter more once somebody is down, and may soon close.
    cost = table.value(card) * (4 if table.melds else 1)
    return per_bond * bonds + 120 * useful_cards.goes_on_table(table, card) + 16 * wanted - cost


def imagined(view: View) -> State:
    """A position with the other hands and the stock left empty. It serves within one turn."""
    seats = range(1, view.table.players + 1)
    hands = tuple(view.hand if seat == view.seat else () for seat in seats)
    return State(view.table, 0, hands, ())


def seen_after(view: View, step: Move) -> View:
    """The view after a move that turns up no hidden card."""
    after = view_of(flow.after(imagined(view), step), view.seat)
    sizes = (mine or was for mine, was in zip(after.hand_sizes, view.hand_sizes, strict=True))
    return replace(after, hand_sizes=tuple(sizes), stock_size=view.stock_size)


def rest_of_turn(view: View, first: Move, nodes: int) -> tuple[Move, ...]:
    """From a take, a lay, an add or a swap up to the discard, all included."""
    line, steps = [], [first]
    while steps:
        for step in steps:
            view = seen_after(view, step)
        line += steps
        steps = list(shedding(view, nodes))
        nodes = GLANCE
    return (*line, Discard(view.seat, discard(view)))


def closes(view: View, first: Move) -> bool:
    """Whether a turn that goes on with this move can end the round."""
    if isinstance(first, Discard):
        return len(view.hand) == 1
    line = (first, *shedding(seen_after(view, first), GLANCE))
    gained = sum(isinstance(step, Take | Swap) for step in line)
    return sum(len(step.cards) for step in line) == len(view.hand) + gained - 1
