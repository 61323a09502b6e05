"""Two kinds of chart, on the cards' canvas. Altair's pictures cannot spell Bengali."""

from collections.abc import Sequence
from typing import NamedTuple

from tutorial.notebook.pictures.canvas import FELT, INK, MARGIN, PAPER, ROOM, Canvas
from tutorial.notebook.pictures.lettering import width_of
from tutorial.notebook.pictures.picture import WIDTH, Picture

_PALE, _DOUBT = "#a9b8b0", "#e3a92b"
_LETTERS, _GAP = 15, 12
_ROW, _COLUMN = 30, 150


class Bar(NamedTuple):
    label: str
    value: float
    figure: str
    """The value in the reader's words."""
    interval: tuple[float, ...] = ()


def _titled(title: str) -> Canvas:
    canvas = Canvas(PAPER)
    canvas.paragraph(title, 17, INK)
    canvas.y += 8
    return canvas


def bar_chart(title: str, bars: Sequence[Bar], most: float = 0) -> Picture:
    """Each bar lies on its side, with a line for its interval and its figure at the right."""
    canvas = _titled(title)
    left = MARGIN + max(width_of(bar.label, _LETTERS) for bar in bars) + _GAP
    right = WIDTH - MARGIN - max(width_of(bar.figure, _LETTERS) for bar in bars) - _GAP
    ends = [0, most, *(end for bar in bars for end in (bar.value, *bar.interval))]
    scale = (right - left) / (max(ends) - min(ends) or 1)
    zero = left - scale * min(ends)

    def band(reach: Sequence[float], height: int, fill: str) -> None:
        x, width = zero + scale * min(reach), scale * (max(reach) - min(reach))
        canvas.box(x, canvas.y + (_ROW - height) / 2, width, height, fill, 0)

    canvas.box(zero - 1, canvas.y, 1, _ROW * len(bars), INK, 0)
    for bar in bars:
        canvas.text(bar.label, MARGIN, canvas.y + 20, _LETTERS, INK)
        canvas.text(bar.figure, right + _GAP, canvas.y + 20, _LETTERS, INK)
        band((0, bar.value), 18, FELT)
        band(bar.interval or (0,), 4, _DOUBT)
        canvas.y += _ROW
    canvas.y += 6
    return canvas.picture(f"{title}: {'; '.join(f'{bar.label}: {bar.figure}' for bar in bars)}")


def column_chart(title: str, columns: Sequence[tuple[str, int, bool]], told: str) -> Picture:
    """Each column is a label, a count, and whether it stands out."""
    canvas, step = _titled(title), ROOM / len(columns)
    tallest, floor = max(count for _, count, _ in columns), canvas.y + _COLUMN
    labelled = 1 + int(max(width_of(f"{label} ", 13) for label, _, _ in columns) / step)
    for place, (label, count, stands_out) in enumerate(columns):
        x, height = MARGIN + place * step, _COLUMN * count / tallest
        canvas.box(x, floor - height, 0.9 * step, height, FELT if stands_out else _PALE, 0)
        if place % labelled == 0:
            canvas.text(label, x + 0.45 * step, floor + 18, 13, INK, "middle")
    canvas.y = floor + 24
    return canvas.picture(f"{title}: {told}")
