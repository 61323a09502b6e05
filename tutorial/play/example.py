"""One sampled deal with its cards open, played out after each of two moves."""

from collections.abc import Sequence

from engine import Game
from engine.comparing import Comparison
from engine.facts import Who, fact
from tutorial.play.stepping import STEPS, news, stop_after, stop_before
from tutorial.table import blocks
from tutorial.table.layouts.base import Json, codes
from tutorial.table.positions import STEPPING_KEYS, deal_of, finished, position
from tutorial.table.scenes import Painter
from tutorial.table.sitting import Control, Sitting


def offer(comparison: Comparison | None, paint: Painter) -> list[Json]:
    """The button that opens one, if there is one to show."""
    if not comparison or comparison.typical_deal is None:
        return []
    return [blocks.action("example", paint.words.word("example-show"))]


def example_of(comparison: Comparison | None) -> "Example | None":
    ends = comparison.example() if comparison else None
    return Example(ends, [("done", fact("review-done"))]) if ends else None


class Example(Sitting):
    def __init__(self, ends: tuple[Game, Game], exits: Sequence[Control]) -> None:
        """After the worse move, and after the better."""
        super().__init__(exits)
        self._lines, self._seat = [end.history() for end in ends], ends[0].moves[0].seat
        self._which = self._at = 0

    @property
    def game(self) -> Game:
        return self._lines[self._which][self._at]

    def _stops(self) -> list[int]:
        """The two ends, and the start of each trick or of the seat's own turn."""
        headings, own = [game.heading() for game in self._lines[self._which]], Who(self._seat)
        starts = (at for at in range(1, len(headings)) if headings[at] != headings[at - 1])
        stops = (at for at in starts if dict(headings[at].details).get("seat", own) == own)
        return sorted({0, *stops, len(headings) - 1})

    def _take(self, action: str, value: str) -> None:
        if action == "forward":
            self._at = stop_after(self._stops(), self._at)
        elif action == "back":
            self._at = stop_before(self._stops(), self._at)
        elif action == "other":
            self._which, self._at = 1 - self._which, 0

    def _screen(self, lang: str) -> Json:
        game, line, words = self.game, self._lines[self._which], self.voice(lang, self._seat)
        paint = Painter(game, words, self._seat, open_hands=True)
        move, other = (self._lines[n][-1].moves[0] for n in (self._which, 1 - self._which))
        label, others = (paint.layout.label(line[0].view(self._seat), m) for m in (move, other))
        last = stop_before(self._stops(), self._at)
        lately = [(later, told) for later in line[last + 1 : self._at + 1] if (told := news(later))]
        stepped_on = self._seen is line[last]
        shown = position(game, paint, may_move=False) | {
            "phase": "review",
            "allOpen": True,
            "keys": STEPPING_KEYS,
            "deal": deal_of(game),
            "title": words.word("example-title"),
            "step": words.word("example-after", move=label),
            "progress": self._at / (len(line) - 1),
            "log": [paint.told(told) for _, told in lately],
            "frames": [paint.frame(later) for later, _ in lately if stepped_on],
            "blocks": [blocks.action("other", words.word("example-other", move=others))],
        }
        if not self._at:
            shown |= {
                "scene": paint.scene(game, swept=True),
                "notes": [paint.told((fact("example-start", move=label),), "say")],
                "look": codes(move.cards),
                "deadEnd": "back",
            }
        elif game is line[-1]:
            shown["deadEnd"] = "forward"
        return finished(paint, shown, [*STEPS, *self._exits])
