"""Positions, loose cards and whole screens as pictures, from what the live table is given."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engine import Game
from engine.cards import Cards
from engine.catalogue import GAMES
from engine.views import SeatView
from engine.words import Voice
from tutorial.notebook.pictures import continental, twenty_nine
from tutorial.notebook.pictures.canvas import Canvas
from tutorial.notebook.pictures.picture import Picture
from tutorial.notebook.pictures.spoken import Felt, listed
from tutorial.table.layouts import LAYOUTS
from tutorial.table.layouts.base import codes
from tutorial.table.scenes import Painter
from tutorial.voices import voice

_FELTS = {
    "twenty-nine": (twenty_nine.draw, twenty_nine.in_words),
    "continental": (continental.draw, continental.in_words),
}
_HAND, _LOOSE = 64, 56


def of_game(game: Game, lang: str, seat: int = 0, lines: Sequence[str] = ()) -> Picture:
    """As one seat sees it, or with every hand open."""
    words = voice(lang, seat or None)
    paint = Painter(game, words, seat or 1, open_hands=not seat)
    return _of_scene(game.name, paint.scene(game), words, "", lines)


def account(game: Game, lang: str, seat: int = 0) -> list[str]:
    """The score of a hand that is over, and otherwise what the last move brought about."""
    words = voice(lang, seat or None)
    if game.result:
        return [words.line(line) for line in game.result.lines]
    return [words.tell(events)] if (events := game.events(seat or None)) else []


def of_view(view: SeatView, lang: str) -> Picture:
    name = next(name for name, kind in GAMES.items() if kind.house_rules is type(view.house_rules))
    layout, words = LAYOUTS[name], voice(lang, view.seat)
    scene = {"felt": layout.felt(view, words, False), "hand": layout.hand(view), "marks": {}}
    return _of_scene(name, scene, words, "", ())


def of_cards(
    rows: Iterable[tuple[str, Cards]],
    lang: str,
    marks: Mapping[str, str] | None = None,
    lines: Sequence[str] = (),
) -> Picture:
    """Rows of cards, each under its label if it has one."""
    felt = {
        "givens": [],
        "ring": [],
        "rows": [{"label": name, "cards": codes(row)} for name, row in rows],
    }
    scene = {"felt": felt, "hand": {"usual": "suit", "suit": []}, "marks": marks or {}}
    return _of_scene("spread", scene, voice(lang), "", lines)


def of_screen(screen: Mapping[str, Any], captioned: bool = True) -> Picture:
    """The caption is the screen's title and the first thing that its coach says."""
    words, scene = voice(screen["lang"]), screen["scene"]
    if not captioned:
        return _of_scene(screen["game"], scene, words, "", ())
    said = [note["text"] for note in screen["notes"][:1]]
    prompt = scene["felt"].get("prompt")
    return _of_scene(screen["game"], scene, words, screen["title"], [prompt] if prompt else said)


def _of_scene(game: str, scene: Felt, words: Voice, title: str, lines: Sequence[str]) -> Picture:
    canvas, felt, hand = Canvas(), scene["felt"], scene["hand"][scene["hand"]["usual"]]
    if game in _FELTS:
        draw, in_words = _FELTS[game]
        draw(canvas, felt, words)
        told = [*in_words(felt, words), listed(felt["seats"][0]["name"], hand, words)]
    else:
        told = [*_spread(canvas, felt, scene["marks"], words), listed("", hand, words)]
        canvas.label(words.word("picture-your-cards") if hand and felt["rows"] else "")
    canvas.row(hand, _HAND, scene["marks"])
    if title or lines:
        canvas.caption(title, lines)
    stop = words.word("full-stop")
    sentences = (text.rstrip(stop) for text in (title, *told, *lines) if text)
    return canvas.picture(" ".join(t if t.endswith(("?", "!")) else t + stop for t in sentences))


def _spread(canvas: Canvas, felt: Felt, marks: Mapping[str, str], words: Voice) -> list[str]:
    givens = felt["givens"]
    if seats := ", ".join(seat["name"] for seat in felt["ring"]):
        givens = [words.word("picture-seats", seats=seats), *givens]
    canvas.paragraph(" ".join(givens))
    canvas.y += 6 * bool(givens)
    for row in felt["rows"]:
        canvas.label(row["label"])
        canvas.row(row["cards"], _LOOSE, marks)
    return [*givens, *(listed(row["label"], row["cards"], words) for row in felt["rows"])]
