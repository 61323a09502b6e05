"""The first screens, drawn in advance, so that a newcomer can begin while Python is on its way.

They are what a real visit answered. The taps made on them are kept, and the browser's own visit
takes them all when it starts: a serial below zero marks them as such.
"""

import json
from collections import deque
from collections.abc import Iterator
from typing import Any

from engine.catalogue import GAMES
from engine.words import LANGUAGES
from lessons import course
from lessons.catalogue import OPENING, lessons_of
from tutorial.learning.runner import Phase, Run
from tutorial.pages.routes import new_visit
from tutorial.table.layouts.base import Json
from tutorial.visit.messages import Go, Hello, Stored, Tap
from tutorial.visit.visit import Visit

_STEPS = 4
"""Of each first lesson. At 1.6 Mbit/s they outlast the download."""

Taps = tuple[tuple[str, str], ...]


class _Recording:
    def __init__(self) -> None:
        self.screens: list[Json] = []
        self.leads: list[dict[str, int]] = []
        """For each screen, where each message leads, by the name that `js/opening.js` gives it."""
        self.starts: dict[str, int] = {}
        self.words: Json = {}

    def add(self, visit: Visit) -> int:
        page: Any = json.loads(json.dumps(visit.screen()))
        for block in page["blocks"]:
            if block["kind"] == "table":
                block["screen"] |= {"serial": 0, "deal": "", "patient": True}
        for effect in visit.new_effects():
            self.words |= {visit.lang: effect["words"]} if effect["kind"] == "words" else {}
        self.screens.append(page)
        self.leads.append({})
        return len(self.screens) - 1


def opening() -> str:
    """As JSON."""
    kept, homes = _Recording(), {}
    for lang in LANGUAGES:
        homes[lang] = kept.starts[f"?lang={lang}"] = kept.add(_visit(f"lang={lang}"))
        for part in (OPENING, *GAMES):
            name = lessons_of(part)[0]
            address = f"?lang={lang}&lesson={name}"
            first = kept.starts[address] = _record(kept, address, Run.begin(course()[name]))
            kept.leads[homes[lang]][f"go {address}"] = first
    # Each language has the same screens, in the same order, from its home page on.
    each = len(kept.screens) // len(LANGUAGES)
    for at, leads in enumerate(kept.leads):
        leads |= {f"speak {lang}": home + at % each for lang, home in homes.items()}
    kept.starts[""] = homes[LANGUAGES[0]]
    return json.dumps(vars(kept), ensure_ascii=False, separators=(",", ":"))


def _visit(address: str, taps: Taps = ()) -> Visit:
    visit = new_visit(is_live=False, has_a_server=False)
    visit.begin(Hello("", Stored({}, False), 0, 0))
    visit.take(Go(address, False))
    for action, value in taps:
        page: Any = visit.screen()
        visit.take(Tap(page["blocks"][0]["screen"]["serial"], 0, action, value))
    return visit


def _record(kept: _Recording, address: str, start: Run) -> int:
    """The main line, with the likeliest ways off it and back."""
    first = kept.add(_visit(address))
    waiting: deque[tuple[int, Taps, Run]] = deque([(first, (), start)])
    hinted: dict[int, int] = {}
    while waiting:
        at, taps, run = waiting.popleft()
        for tap, then in _ways_on(run) if run.index < _STEPS else ():
            found = kept.leads[at][" ".join(("tap", *tap))] = kept.add(
                _visit(address, (*taps, tap))
            )
            if then.phase is Phase.WRONG:
                kept.leads[found]["tap retry "] = at
            elif tap[0] == "hint":
                hinted[found] = at
            elif not then.detour:
                waiting.append((found, (*taps, tap), then))
    for found, at in hinted.items():
        kept.leads[found] = {tap: to for tap, to in kept.leads[at].items() if to != found}
    return first


def _ways_on(run: Run) -> Iterator[tuple[tuple[str, str], Run]]:
    """Each tap, with the run after it."""
    if run.phase is not Phase.TASK:
        yield ("next", ""), run.forward()
        return
    yield ("hint", ""), run.hint()
    if run.question:
        yield ("answer", run.question.right[0]), run.answer(run.question.right[0])
    elif run.step.picked:
        yield ("lay", ",".join(_picked(run))), run.play(run.script[0])
    else:
        moves = run.game.legal_moves() if run.game is run.start else run.script[:1]
        yield from ((("move", str(move)), run.play(move)) for move in moves if move.verb != "lay")


def _picked(run: Run) -> list[str]:
    """The groups that a step starts with, once the last has been completed."""
    *groups, last = run.step.picked
    given = [card for cards in run.step.picked for card in cards]
    more = [card for card in run.script[0].cards if card not in given]
    return [" ".join(map(str, cards)) for cards in (*groups, (*last, *more))]
