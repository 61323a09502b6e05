"""The static site's size, start, taps and memory: `python -m benchmarks.static_site DIR`."""

import argparse
import json
import shutil
import time
from pathlib import Path
from secrets import token_hex
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from playwright.sync_api import Page

from benchmarks.first_paint import CARD, WATCH
from benchmarks.web import (
    FOLDER,
    PHONE,
    READY,
    WATCH_THE_WORKER,
    Relay,
    Seat,
    chromium,
    hosted,
    pages_from_the_worker,
    percentile,
)
from engine import choose
from engine.catalogue import GAMES
from lessons import course
from lessons.catalogue import short_route
from tutorial.pages.routes import new_visit
from tutorial.play.saving import SavedMatch
from tutorial.visit.channel import Channel
from tutorial.visit.messages import read_envelope

_STARTS = 5
_LESSONS = 3
_LONG_MS = 600_000


class Recorded:
    """A visit in this process, whose envelopes can then be put to the worker."""

    def __init__(self, address: str, slots: dict[str, str]) -> None:
        self.envelopes: list[str] = []
        self.seconds = 0.0
        self.answer: Any = {"number": 0, "done": 0}
        self._name, self.visit = token_hex(16), new_visit(is_live=False, has_a_server=False)
        hello = {"address": address, "slots": slots, "cannotSave": False, "done": 0, "mark": 0}
        first = read_envelope(self._envelope([], hello))
        assert first.hello
        self._channel = Channel(self._name, first.hello, self.visit)
        self.answer = json.loads(self._channel.answer())

    def _envelope(self, messages: list[object], hello: object = None) -> str:
        parts = {"heard": self.answer["number"], "hello": hello, "messages": messages}
        self.envelopes.append(json.dumps({"visit": self._name, **parts}))
        return self.envelopes[-1]

    @property
    def table(self) -> Any:
        return next(b for b in self.answer["screen"]["blocks"] if b["kind"] == "table")

    def tap(self, action: str, value: str = "") -> None:
        tap = {"kind": "tap", "serial": -1, "mark": self.table["mark"], "do": action}
        text = self._envelope([tap | {"value": value, "number": self.answer["done"] + 1}])
        began = time.perf_counter()
        self._channel.receive(read_envelope(text))
        answer = self._channel.answer()
        self.seconds += time.perf_counter() - began
        self.answer = json.loads(answer)


def _whole_game(page: Page, address: str, game: str) -> None:
    page.goto(f"{address}?lang=bn&play={game}")
    page.locator('input[name="level"][value="strong"]').click()
    page.wait_for_selector(".pathshala[data-settled]")
    page.locator('[data-do="deal"]').click()
    Seat(page)
    slots = {"1": page.evaluate("localStorage['pathshala.progress.1']")}
    here, hands = Recorded(f"lang=bn&match={game}", slots), 1
    while (match := SavedMatch(game).of(here.visit.keeper.record)) and not match.is_over:
        if here.table["screen"].get("more"):
            here.tap("more")
        elif match.game.result:
            here.tap("deal")
            hands += 1
        else:
            here.tap("move", str(choose(match.game.view(1), "club")))
    page.evaluate("answers.length = 0")
    last = pages_from_the_worker(page, here.envelopes)[-1]
    assert last["blocks"][0]["mark"] == here.table["mark"], "the two games went differently"
    there = sum(answer["ms"] for answer in page.evaluate("answers")[1:]) / 1000
    print(
        f"{game}, {hands} hands against strong: {there:.1f} s in the worker, "
        f"{here.seconds:.1f} s here, {there / here.seconds:.2f} times; the tab {_tab_mb():.0f} MB"
    )


def _tab_mb() -> float:
    """The proportional set size of the largest renderer, which holds the worker too."""
    renderers = [
        p for p in psutil.Process().children(True) if "--type=renderer" in " ".join(p.cmdline())
    ]
    return max(float(process.memory_full_info().pss) for process in renderers) / 1e6


def _taps(page: Page, address: str) -> None:
    taps: list[float] = []
    for game, kind in GAMES.items():
        for name in short_route(game, kind.house_rules())[:_LESSONS]:
            page.goto(f"{address}?lang=bn&lesson={name}")
            Seat(page).play_until(course()[name])
            taps += [answer["ms"] for answer in page.evaluate("answers")[1:]]
    print(f"{len(taps)} taps: median {median(taps):.1f} ms, 95% {percentile(taps, 95):.1f} ms")


def _later_starts(page: Page, address: str) -> None:
    starts = []
    for _ in range(_STARTS):
        page.goto(f"{address}?lang=bn")
        starts.append(page.wait_for_function("answers[0]?.at", polling=100).json_value())
    print(f"a later start, to the worker's first answer: median {median(starts):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="as `pathshala site` wrote it")
    folder = parser.parse_args().folder
    with TemporaryDirectory() as root, hosted(root) as server, chromium() as browser:
        shutil.copytree(folder, Path(root, FOLDER))
        with Relay(server.address, 1.6e6, 0.15) as line:
            address, page = (
                f"{line.address}/{FOLDER}/",
                browser.new_page(viewport=PHONE, reduced_motion="reduce"),
            )
            page.set_default_timeout(_LONG_MS)
            page.add_init_script(WATCH % CARD + WATCH_THE_WORKER)
            page.goto(address, wait_until="commit")
            page.wait_for_function(READY, polling=200)
            cards, running = page.evaluate("[paintedAt, answers[0].at]")
            print(
                f"a first visit: {line.bytes_down / 1e6:.2f} MB, cards after {cards / 1000:.1f} s, "
                f"Python after {running / 1000:.0f} s"
            )
        _later_starts(page, address)
        _taps(page, address)
        for game in GAMES:
            _whole_game(page, address, game)


if __name__ == "__main__":
    main()
