"""Drawing cards and words on the felt, as SVG. A card is 100 by 140 until it is scaled."""

from collections.abc import Mapping, Sequence

from tutorial.notebook.pictures.lettering import ART, RED, outlines, width_of, wrapped
from tutorial.notebook.pictures.picture import WIDTH, Picture
from tutorial.notebook.pictures.spoken import Felt

MARGIN = 14
ROOM = WIDTH - 2 * MARGIN
TALL = 1.4
"""A card's height, in widths."""
FELT, SHADE, PAPER, INK, GOLD, WHITE = "#17694a", "#104a34", "#fffdf7", "#22201c", "#f6c344", "#fff"
_BLUE, _BROWN = "#27468a", "#4a2f28"
_INKS = {"H": RED, "D": RED, "": "#6b34a8"}
_LEFT_OF = {"start": 0, "middle": 0.5, "end": 1}
_LINE = 1.5


def _pip(suit: str, x: float, y: float, size: float) -> str:
    shape = ART["suits"].get(suit, ART["star"])
    return f'<path transform="translate({x} {y}) scale({size / 100})" d="{shape}"/>'


def _index(rank: str, x: float, y: float, size: float) -> str:
    """A wide index is squeezed, and a J is lifted out of the pip that its tail would touch."""
    across = 0.8 if len(rank) > 1 else 1
    down, lift = (0.79, 0.15 * size) if rank == "J" else (1, 0)
    left = x - across * width_of(rank, size, bold=True) / 2
    place = f"translate({left:.1f} {y - lift:.1f}) scale({across} {down})"
    return f'<g transform="{place}">{outlines(rank, size, bold=True)}</g>'


def _rank_and_suit(code: str) -> tuple[str, str]:
    return (code, "") if code in ART["figures"] else (code[:-1], code[-1])


def _face(rank: str, suit: str) -> str:
    figure = ART["figures"].get(rank)
    drawn = f'<g transform="translate(68 100) scale(.88)">{figure}</g>'
    corner = _index(rank, 27, 43, 45) + _pip(suit, 26, 67, 33)
    return corner + (drawn if figure else _pip(suit, 66, 107, 50))


def _back() -> str:
    petals = (f'<path transform="rotate({a})" d="{ART["petal"]}"/>' for a in range(0, 360, 45))
    flower = f'<g fill="#f7ecd0" transform="translate(50 70)">{"".join(petals)}</g>'
    return f'<rect x="6" y="6" width="88" height="128" rx="6" fill="{_BLUE}"/>{flower}'


class Canvas:
    """It grows downward: `y` is where the next band begins."""

    def __init__(self, ground: str = FELT) -> None:
        self._ground = ground
        self._parts: list[str] = []
        self.y: float = MARGIN

    def box(self, x: float, y: float, width: float, height: float, fill: str, round_: int) -> None:
        size = f'width="{width:.1f}" height="{height:.1f}" rx="{round_}"'
        self._parts.append(f'<rect x="{x:.1f}" y="{y:.1f}" {size} fill="{fill}"/>')

    def text(
        self, text: str, x: float, y: float, size: int = 15, ink: str = WHITE, anchor: str = "start"
    ) -> None:
        place = f"translate({x - _LEFT_OF[anchor] * width_of(text, size):.1f} {y:.1f})"
        letters = outlines(text, size, coloured=ink == INK)
        self._parts.append(f'<g transform="{place}" fill="{ink}">{letters}</g>')

    def paragraph(self, text: str, size: int = 16, ink: str = WHITE) -> None:
        for line in wrapped(text, size, ROOM):
            self.text(line, MARGIN, self.y + size, size, ink)
            self.y += size * _LINE

    def label(self, text: str) -> None:
        """Over the row of cards that follows."""
        if text:
            self.text(text, WIDTH / 2, self.y + 14, anchor="middle")
            self.y += 24

    def pills(self, pills: Sequence[tuple[str, str, str]], x: float, y: float, at: float) -> None:
        """Each is a text, its fill and its ink. `at` is the share of them that lies left of `x`."""
        widths = [width_of(text, 14) + 16 for text, _, _ in pills]
        x -= at * sum(widths)
        for (text, fill, ink), width in zip(pills, widths, strict=True):
            self.box(x, y, width - 2, 22, fill, 11)
            self.text(text, x + width / 2 - 1, y + 16, 14, ink, "middle")
            x += width

    def plate(self, seat: Felt, x: float, y: float, at: float = 0) -> None:
        """A seat's name and tags. It is gold while the seat has the move."""
        fill = GOLD if seat["active"] else _BLUE if seat["ours"] else _BROWN
        name = (seat["name"], fill, INK if seat["active"] else WHITE)
        self.pills([name, *((tag, PAPER, INK) for tag in seat["tags"])], x, y, at)

    def card(self, code: str | None, x: float, y: float, width: float, mark: str = "") -> None:
        rank, suit = _rank_and_suit(code) if code else ("", "")
        self._card(_face(rank, suit) if code else _back(), suit, x, y, width)
        if mark:
            self.pills([(mark, GOLD, INK)], x + width / 2, y + width * TALL - 14, 0.5)

    def six(self, code: str, pips: int, x: float, y: float, width: float) -> None:
        """A scoring six, under a card that hides all but so many pips."""
        rank, suit = _rank_and_suit(code)
        spots = (_pip(suit, 70 if n % 2 else 30, 52 + 34 * (n // 2), 30) for n in range(pips))
        left, right = (35 + 34 * rows for rows in ((pips + 1) // 2, pips // 2))
        cover = f'<path fill="{_BLUE}" d="M3 {left}H50V{right}H97V137H3z"/>'
        corner = _index(rank, 18, 30, 32) + _pip(suit, 44, 19, 22)
        self._card(corner + "".join(spots) + cover, suit, x, y, width)

    def _card(self, art: str, suit: str, x: float, y: float, width: float) -> None:
        place = f"translate({x:.1f} {y:.1f}) scale({width / 100:.3f})"
        sheet = (
            f'<rect width="100" height="140" rx="9" fill="{WHITE}" stroke="#777" stroke-width="2"/>'
        )
        self._parts.append(f'<g transform="{place}" fill="{_INKS.get(suit, INK)}">{sheet}{art}</g>')

    def fan(
        self, codes: Sequence[str | None], x: float, y: float, width: float, step: float
    ) -> None:
        for place, code in enumerate(codes):
            self.card(code, x + place * step, y, width)

    def row(
        self, codes: Sequence[str], width: float, marks: Mapping[str, str] | None = None
    ) -> None:
        """A band of cards in the middle. They overlap as they must, but never over an index."""
        most = int((ROOM - width) / (0.52 * width)) + 1
        for first in range(0, len(codes), most):
            line = codes[first : first + most]
            step = min(width + 5, (ROOM - width) / max(len(line) - 1, 1))
            x = (WIDTH - width - step * (len(line) - 1)) / 2
            self.fan(line, x, self.y, width, step)
            for place, code in enumerate(line):
                if mark := (marks or {}).get(code):
                    middle = x + place * step + min(step, width) / 2
                    self.pills([(mark, GOLD, INK)], middle, self.y + width * TALL - 16, 0.5)
            self.y += width * TALL + 8

    def caption(self, title: str, lines: Sequence[str]) -> None:
        """Words on paper under the felt, where the coach's panel is on a phone."""
        self.y += 6
        self.box(0, self.y, WIDTH, 10_000, PAPER, 0)
        self.y += 8
        self.paragraph(title, 18, FELT)
        for line in lines:
            self.paragraph(line, 16, INK)

    def picture(self, alt: str) -> Picture:
        size = f'width="{WIDTH}" height="{round(self.y) + 6}"'
        head = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>'
        edge = f'<rect {size} fill="none" stroke="{FELT}" stroke-width="3"/>'
        return Picture(
            f'{head}<rect {size} fill="{self._ground}"/>{"".join(self._parts)}{edge}</svg>', alt
        )
