"""Dealing the unseen cards, many times over. Each deal is a row of `deals`."""

from engine.wasm.dice import SIDES, face, rolled


def _shuffle(order: list[int], first: int, end: int, dice: int) -> int:
    """Fill the places from `first` to `end` with any cards from `first` on."""
    for place in range(first, end):
        dice = rolled(dice)
        other = place + face(dice) * (len(order) - place) // SIDES
        order[place], order[other] = order[other], order[place]
    return dice


def deal(
    dice: int,
    cards: list[int],
    in_hands: int,
    hidden: list[int],
    odds: list[float],
    order: list[int],
    deals: list[int],
) -> None:
    """Every seat's `hidden` cards in turn, each by that seat's row of `odds`, and then the stock.
    The first `in_hands` of the cards cannot be in the stock."""
    size, held = len(cards), 0
    for count in hidden:
        held += count
    for row in range(len(deals) // max(size, 1)):
        for place in range(size):
            order[place] = place
        end, dealt = size, 0
        if in_hands:
            dice, end = _shuffle(order, in_hands, held, dice), held
        for seat in range(len(hidden)):
            own, total = seat * size, 0.0
            for place in range(dealt, end):
                total += odds[own + order[place]]
            for _ in range(hidden[seat]):
                dice, place = rolled(dice), dealt
                way = face(dice) / SIDES * total - odds[own + order[place]]
                while way >= 0 and place < end - 1:
                    place += 1
                    way -= odds[own + order[place]]
                total -= odds[own + order[place]]
                order[dealt], order[place] = order[place], order[dealt]
                dealt += 1
        dice = _shuffle(order, held, size, dice)
        for place in range(size):
            deals[row * size + place] = cards[order[place]]


def restock(orders: list[int], stock: list[int], deals: list[int]) -> None:
    """The stock in each of these orders of a whole pack's places, less those that it lacks."""
    filled = 0
    for place in orders:
        if place < len(stock):
            deals[filled] = stock[place]
            filled += 1
