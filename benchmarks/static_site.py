"""The static site's size, start, taps and memory: `python -m benchmarks.static_site DIR`."""

import argparse
import json
import shutil
import time
from collections.abc import Callable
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
    answers_of_the_worker,
    chromium,
    hosted,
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


class Player:
    """Plays through a visit by its envelopes, wherever it runs."""

    def __init__(self, exchange: Callable[[str], Any], address: str, slots: dict[str, str]) -> None:
        self._exchange, self._name = exchange, token_hex(16)
        self._answer: Any = {"number": 0, "done": 0}
        hello = {"address": address, "slots": slots, "cannotSave": False, "done": 0, "mark": 0}
        self._send([], hello)
        self._wait()

    def _send(self, messages: list[object], hello: object = None) -> None:
        parts = {"heard": self._answer["number"], "hello": hello, "messages": messages}
        self._answer = self._exchange(json.dumps({"visit": self._name, **parts}))

    @property
    def table(self) -> Any:
        return next(b for b in self._answer["screen"]["blocks"] if b["kind"] == "table")

    def tap(self, action: str, value: str = "") -> None:
        tap = {"kind": "tap", "serial": self.table["screen"]["serial"], "mark": 0, "do": action}
        self._send([tap | {"value": value, "number": self._answer["done"] + 1}])
        self._wait()

    def _wait(self) -> None:
        if self.table["screen"].get("more"):
            self.tap("more")


class Desktop:
    """The same visit in this process."""

    def __init__(self) -> None:
        self.visit, self.seconds = new_visit(is_live=False, has_a_server=False), 0.0

    def exchange(self, text: str) -> Any:
        began, envelope = time.perf_counter(), read_envelope(text)
        if envelope.hello:
            self._channel = Channel(envelope.visit, envelope.hello, self.visit)
        self._channel.receive(envelope)
        answer = self._channel.answer()
        self.seconds += time.perf_counter() - began
        return json.loads(answer)


def _whole_game(page: Page, address: str, game: str) -> None:
    page.goto(f"{address}?lang=bn&play={game}")
    page.locator('input[name="level"][value="strong"]').click()
    page.wait_for_selector(".pathshala[data-settled]")
    page.locator('[data-do="deal"]').click()
    Seat(page)
    start = f"lang=bn&match={game}", {"1": page.evaluate("localStorage['pathshala.progress.1']")}
    page.evaluate("answers.length = 0")
    desktop, hands = Desktop(), 1
    here = Player(desktop.exchange, *start)
    there = Player(lambda text: answers_of_the_worker(page, [text])[0], *start)
    while (match := SavedMatch(game).of(desktop.visit.keeper.record)) and not match.is_over:
        is_over = bool(match.game.result)
        tap = ("deal", "") if is_over else ("move", str(choose(match.game.view(1), "club")))
        hands += is_over
        for player in (here, there):
            player.tap(*tap)
        assert here.table["mark"] == there.table["mark"], "the two games have parted"
    seconds = sum(answer["ms"] for answer in page.evaluate("answers")) / 1000
    print(
        f"{game}, {hands} hands against strong: {seconds:.1f} s in the worker, "
        f"{seconds / desktop.seconds:.2f} times the desktop's; the tab {_tab_mb():.0f} MB"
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
