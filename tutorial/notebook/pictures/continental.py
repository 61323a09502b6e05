"""Continental's felt: the other players, the contract, both piles and the melds."""

from collections.abc import Iterator

from engine.words import Voice
from tutorial.notebook.pictures.canvas import GOLD, INK, MARGIN, PAPER, ROOM, SHADE, TALL, Canvas
from tutorial.notebook.pictures.picture import WIDTH
from tutorial.notebook.pictures.spoken import Felt, label, listed, seat_in_words

_OPEN, _BACK, _PILE, _LAID = 40, 26, 52, 44
_STEP = 26
_SEATS_A_ROW = 3
_MOST_BACKS = 8


def draw(canvas: Canvas, felt: Felt, words: Voice) -> None:
    own, *others = felt["seats"]
    if any(seat["open"] for seat in others):
        for seat in others:
            canvas.plate(seat, WIDTH / 2, canvas.y, 0.5)
            canvas.y += 26
            canvas.row(seat["open"], _OPEN)
    else:
        for first in range(0, len(others), _SEATS_A_ROW):
            _face_down(canvas, others[first : first + _SEATS_A_ROW][::-1])
    _piles(canvas, felt, words)
    _melds(canvas, felt["melds"])
    canvas.plate(own, WIDTH / 2, canvas.y, 0.5)
    canvas.y += 30


def in_words(felt: Felt, words: Voice) -> Iterator[str]:
    yield f"{felt['round']}: {felt['contract']}"
    yield from (seat_in_words(seat, words) for seat in felt["seats"])
    yield listed(label("pile", words), filter(None, felt["pile"]), words)
    yield from (meld["label"].rstrip(".।") for meld in felt["melds"])


def _face_down(canvas: Canvas, seats: list[Felt]) -> None:
    """From left to right. As on the live table, the next player sits at the right."""
    for place, seat in enumerate(seats):
        middle = MARGIN + ROOM * (place + 0.5) / len(seats)
        canvas.plate(seat, middle, canvas.y, 0.5)
        backs = min(seat["size"], _MOST_BACKS)
        canvas.fan([None] * backs, middle - _BACK - 7 * (backs - 1), canvas.y + 27, _BACK, 7)
        canvas.text(seat["count"], middle + 6, canvas.y + 50, 14)
    canvas.y += 76


def _piles(canvas: Canvas, felt: Felt, words: Voice) -> None:
    y, height = canvas.y + 4, _PILE * TALL
    canvas.box(90, y + 8, 220, 56, SHADE, 8)
    canvas.text(felt["round"], 200, y + 30, 14, anchor="middle")
    canvas.text(felt["contract"], 200, y + 53, 16, GOLD, "middle")
    for name, x, top in (("stock", 350, [None] * bool(felt["stock"])), ("pile", 440, felt["pile"])):
        canvas.box(x, y, _PILE, height, SHADE, 5)
        canvas.fan(top, x, y, _PILE, 0)
        canvas.text(label(name, words), x + _PILE / 2, y + height + 17, 14, anchor="middle")
    canvas.y = y + height + 30


def _melds(canvas: Canvas, melds: list[Felt]) -> None:
    x, height = MARGIN + 4.0, _LAID * TALL + 18
    for meld in melds:
        cards = meld["cards"]
        width = _LAID + _STEP * (len(cards) - 1)
        if x + width + 26 > WIDTH - MARGIN:
            x, canvas.y = MARGIN + 4, canvas.y + height
        canvas.pills([(meld["number"], PAPER, INK)], x, canvas.y, 0)
        canvas.fan([card["card"] for card in cards], x + 26, canvas.y, _LAID, _STEP)
        for place, card in enumerate(cards):
            if card["mark"]:
                middle = x + 26 + _STEP * (place + 0.5)
                canvas.pills([(card["mark"], GOLD, INK)], middle, canvas.y + _LAID * TALL - 12, 0.5)
        x += width + 44
    canvas.y += height * bool(melds)
