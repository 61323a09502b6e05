"""Words as outlines, shaped by HarfBuzz. The renderer's own text overlaps Bengali's letters."""

import json
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files

import uharfbuzz
from fontTools.pens.svgPathPen import SVGPathPen

from tutorial.table.font import font_file

ART = json.loads((files("tutorial.table") / "js/art.json").read_text("utf-8"))
RED = "#cc1f2d"
_EM = 1000
_SIGNS = {
    **{sign: ART["suits"][suit] for sign, suit in zip("♠♥♦♣", "SHDC", strict=True)},
    "→": "M-48-6H14V-28L50 0 14 28V6H-48Z",
    "✓": "M-48 4-34-10-14 10 34-40 48-26-14 40Z",
}
"""What the font lacks, each in a square of 100 round the origin."""
_SIGN_WIDTH = 760
_PIECES = re.compile("((?:10|[2-9AJQK])?[♠♥♦♣]|[→✓]|[\u0980-\u09ff\u200c\u200d]+)")
"""Each is shaped by itself, since HarfBuzz takes one script at a time."""


@cache
def _font(bold: bool) -> uharfbuzz.Font:
    font = uharfbuzz.Font(uharfbuzz.Face(font_file().read_bytes()))
    font.scale = (_EM, _EM)
    font.set_variations({"wght": 700 if bold else 450})
    return font


@lru_cache(maxsize=4096)
def _shaped(piece: str, bold: bool) -> tuple[str, int]:
    """Its outlines and its width, in thousandths of its size."""
    sign = _SIGNS.get(piece[-1])
    font, buffer = _font(bold or bool(sign)), uharfbuzz.Buffer()
    buffer.add_str(piece[:-1] if sign else piece)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    x, drawn = 0, ""
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        font.draw_glyph_with_pen(glyph.codepoint, pen := SVGPathPen(None, ntos="{:.0f}".format))
        at = f"translate({x + place.x_offset} {-place.y_offset}) scale(1 -1)"
        drawn += f'<path transform="{at}" d="{pen.getCommands()}"/>'
        x += place.x_advance
    if sign:
        drawn += f'<path transform="translate({x + _SIGN_WIDTH // 2} -350) scale(7)" d="{sign}"/>'
    return drawn, x + _SIGN_WIDTH * bool(sign)


def _pieces(text: str) -> Iterator[str]:
    return filter(None, _PIECES.split(text))


def width_of(text: str, size: float, bold: bool = False) -> float:
    return size * sum(_shaped(piece, bold)[1] for piece in _pieces(text)) / _EM


def outlines(text: str, size: float, bold: bool = False, coloured: bool = False) -> str:
    """SVG, on a line that begins at the origin. If `coloured`, the red suits' cards are red."""
    x, drawn = 0, ""
    for piece in _pieces(text):
        shapes, width = _shaped(piece, bold)
        fill = f' fill="{RED}"' if coloured and piece.endswith(("♥", "♦")) else ""
        drawn += f'<g transform="translate({x})"{fill}>{shapes}</g>'
        x += width
    return f'<g transform="scale({size / _EM})">{drawn}</g>'


def wrapped(text: str, size: float, room: float) -> Iterator[str]:
    line = ""
    for word in text.split():
        if line and width_of(f"{line} {word}", size) > room:
            yield line
            line = ""
        line = f"{line} {word}".lstrip()
    if line:
        yield line
