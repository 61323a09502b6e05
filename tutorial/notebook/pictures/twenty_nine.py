"""Twenty-Nine's felt: four seats round a trick, the trump marker and the sixes."""

from collections.abc import Iterator, Sequence

from engine.words import Voice
from tutorial.notebook.pictures.canvas import GOLD, MARGIN, ROOM, SHADE, TALL, WHITE, Canvas
from tutorial.notebook.pictures.picture import WIDTH, Picture
from tutorial.notebook.pictures.spoken import Felt, label, listed, seat_in_words

_MIDDLE = WIDTH / 2
_OPEN, _BACK, _PLAYED, _SIX = 40, 28, 52, 30
_TRICK_AT = {"north": (0, 104), "west": (-60, 142), "east": (60, 142), "south": (0, 182)}
_SIDES_AT, _SIXES_AT = 110, 252


def draw(canvas: Canvas, felt: Felt, words: Voice) -> None:
    own, *others = felt["seats"]
    _points(canvas, felt["teams"], words)
    if trump := felt["trump"]:
        canvas.card(trump["card"], WIDTH - 74, MARGIN - 4, 46, trump["peek"])
        canvas.text(trump["label"], WIDTH - 51, 98, 14, anchor="middle")
    for seat in others:
        _seat(canvas, seat)
    for play in felt["trick"]:
        across, y = _TRICK_AT[play["side"]]
        x = _MIDDLE + across - _PLAYED / 2
        if play["takes"]:
            canvas.box(x - 4, y - 4, _PLAYED + 8, _PLAYED * TALL + 8, GOLD, 8)
        canvas.card(play["card"], x, y, _PLAYED)
    ours, theirs = felt["teams"]
    _sixes(canvas, ours, MARGIN)
    _sixes(canvas, theirs, WIDTH - MARGIN - 2 * _SIX - 3)
    canvas.text(ours["name"], MARGIN + 2 * _SIX + 10, _SIXES_AT + 38, 14)
    canvas.text(theirs["name"], WIDTH - MARGIN - 2 * _SIX - 10, _SIXES_AT + 38, 14, anchor="end")
    canvas.plate(own, _MIDDLE, _SIXES_AT + 20, 0.5)
    canvas.y = _SIXES_AT + 52


def in_words(felt: Felt, words: Voice) -> Iterator[str]:
    yield from (seat_in_words(seat, words) for seat in felt["seats"])
    if trump := felt["trump"]:
        shown = listed("", filter(None, [trump["card"]]), words) or label("face-down", words)
        yield " ".join((f"{trump['label']}: {shown}", trump["peek"])).strip()
    yield listed(label("trick", words), (play["card"] for play in felt["trick"]), words)
    taken = (f"{team['name']} {team['points']} {team['target']}".strip() for team in felt["teams"])
    yield f"{label('points', words)}: {', '.join(taken)}"
    yield from (team["standing"] for team in felt["teams"] if any(s["pips"] for s in team["sixes"]))


def of_sixes(count: int, title: str, lines: Sequence[str]) -> Picture:
    """One team's scoring cards, over the sum that led to them."""
    canvas, width = Canvas(), 64
    for place, (card, pips) in enumerate((("6H", count), ("6S", -count))):
        canvas.six(card, max(pips, 0), _MIDDLE - width - 4 + place * (width + 8), MARGIN, width)
    canvas.y += width * TALL + 8
    canvas.caption(title, lines)
    return canvas.picture(" ".join((title, *lines)))


def _points(canvas: Canvas, teams: list[Felt], words: Voice) -> None:
    lines = [(label("points", words), "", "#cfe3d8")]
    for team in teams:
        lines.append((team["name"], team["points"], WHITE))
        lines += [(team["target"], "", GOLD)] * bool(team["target"])
    canvas.box(8, 8, 104, 20 * len(lines) + 10, SHADE, 8)
    for place, (name, figure, ink) in enumerate(lines):
        canvas.text(name, 16, 28 + 20 * place, 14, ink)
        canvas.text(figure, 104, 28 + 20 * place, 14, ink, "end")


def _seat(canvas: Canvas, seat: Felt) -> None:
    """At the sides, an open hand lies in two rows."""
    side, held = seat["side"], seat["open"] or [None] * seat["size"]
    at = {"west": 0, "north": 0.5, "east": 1}[side]
    x, y = MARGIN + at * ROOM, 10 if side == "north" else _SIDES_AT
    canvas.plate(seat, x, y, at)
    width, step = (_OPEN, 34) if seat["open"] else (_BACK, 10)
    rows = [held[:4], held[4:]] if seat["open"] and side != "north" else [held]
    for place, row in enumerate(rows):
        left = x - at * (width + step * (len(row) - 1))
        canvas.fan(row, left, y + 26 + place * (width * TALL - 2), width, step)


def _sixes(canvas: Canvas, team: Felt, x: float) -> None:
    for place, six in enumerate(team["sixes"]):
        canvas.six(six["card"], six["pips"], x + place * (_SIX + 3), _SIXES_AT, _SIX)
