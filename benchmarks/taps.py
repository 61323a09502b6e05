"""From a tap to its explained result, beside a bare button: `python -m benchmarks.taps`."""

import argparse
import json
from collections.abc import Callable
from random import Random

from playwright.sync_api import Browser, Locator, Page, WebSocket

from benchmarks.web import DESKTOP, Relay, Seat, app, baseline, chromium, percentile
from benchmarks.year_of_use import year_of_use
from engine.catalogue import GAMES
from lessons import course
from lessons.catalogue import lessons_of
from lessons.puzzles.catalogue import puzzles
from tutorial.progress import files

# Both clocks start at the click's own time stamp, and stop when the page has been changed.
_STOPWATCH = """(root, answer) => {
  const read = new Function("root", `return ${answer}`);
  let tapped = 0, responded = 0, before;
  window.taps = [];
  addEventListener("click", (event) => {
    if (event.isTrusted) [tapped, responded, before] = [event.timeStamp, 0, read(root)];
  }, { capture: true });
  new MutationObserver(() => {
    if (tapped) responded ||= performance.now();
    if (tapped && read(root) !== before) {
      window.taps.push([responded - tapped, performance.now() - tapped]);
      tapped = 0;
    }
    // Whoever is timing does not stay to watch the cards glide.
    if (root.matches("[data-playing]")) setTimeout(() => root.click(), 150);
  }).observe(root, { subtree: true, attributes: true, childList: true, characterData: true });
}"""
_PAUSE_MS = 500
"""Before a tap, so that no card is still moving. Playwright also keeps quiet after one."""

Taps = list[list[float]]
"""The milliseconds to each tap's first response, and to its result."""


def _unhurried(page: Page, target: Locator) -> None:
    target.hover()
    page.wait_for_timeout(_PAUSE_MS)
    page.mouse.down()
    page.mouse.up()
    page.wait_for_timeout(_PAUSE_MS / 2)


class _TimedSeat(Seat):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.table.evaluate(_STOPWATCH, "root.dataset.serial")

    def _tap(self, selector: str) -> None:
        _unhurried(self.page, self.table.locator(selector))


def bare_button(page: Page, address: str) -> Taps:
    page.goto(address)
    page.locator(".stText").wait_for()
    page.locator(".stMain").evaluate(_STOPWATCH, "root.querySelector('.stText').textContent")
    for _ in range(12):
        _unhurried(page, page.get_by_role("button", name="Tap"))
    return page.evaluate("taps")


def lesson(page: Page, address: str, game: str) -> Taps:
    name = lessons_of(game)[0]
    page.goto(f"{address}/?lang=bn&lesson={name}")
    _TimedSeat(page).play_until(course()[name])
    return page.evaluate("taps")


def some_puzzles(page: Page, address: str, game: str) -> Taps:
    taps = []
    for name in Random(1).sample([name for name, p in puzzles().items() if p.game == game], 5):
        page.goto(f"{address}/?lang=bn&puzzle={name}")
        seat, task = _TimedSeat(page), puzzles()[name].read().lesson()
        run = seat.play_until(task, 1)
        while run.may_move:
            seat.make(run.script[0])
            run = run.play(run.script[0])
        taps += page.evaluate("taps")
    return taps


def match(page: Page, address: str, game: str, level: int) -> Taps:
    """Any legal move will do."""
    page.goto(f"{address}/?lang=bn&play={game}")
    page.get_by_role("radio").nth(level).click()
    page.wait_for_timeout(500)
    page.locator('main [data-do="deal"]').click()
    seat, dice = _TimedSeat(page), Random(1)
    while page.evaluate("taps.length") < 20:
        if seat.phase == "over":
            seat.press("deal")
        elif offered := seat.table.locator("[data-move]").count():
            seat.click(f"[data-move] >> nth={offered - 1}")
        else:
            page.keyboard.press("Escape")
            seat.table.locator(".slot").nth(dice.randrange(len(seat.hand))).click()
    return page.evaluate("taps")


def measure(browser: Browser, play: Callable[..., Taps], *arguments: object) -> Taps:
    with browser.new_context(viewport=DESKTOP) as context:
        return play(context.new_page(), *arguments)


class _Traffic:
    """A page's bytes: as sent, as received, and as received on the wire, compressed."""

    def __init__(self, page: Page, relay: Relay) -> None:
        self._relay, self._sent, self._received = relay, 0, 0
        page.on("websocket", self._watch)

    def _watch(self, socket: WebSocket) -> None:
        socket.on("framesent", lambda text: self._count(text, ""))
        socket.on("framereceived", lambda text: self._count("", text))

    def _count(self, sent: str | bytes, received: str | bytes) -> None:
        self._sent += len(sent.encode() if isinstance(sent, str) else sent)
        self._received += len(received.encode() if isinstance(received, str) else received)

    def so_far(self) -> tuple[int, int, int]:
        return self._sent, self._received, self._relay.bytes_down


def tap_bytes(browser: Browser, server: str, game: str, record: str) -> list[float]:
    """The means of `_Traffic` over the taps of the first lesson."""
    name = lessons_of(game)[0]
    with (
        Relay(server) as relay,
        browser.new_context(viewport=DESKTOP, reduced_motion="reduce") as context,
    ):
        page = context.new_page()
        if record:
            page.add_init_script(f"localStorage['pathshala.progress.1'] = {json.dumps(record)}")
        traffic = _Traffic(page, relay)
        page.goto(f"{relay.address}/?lang=bn&lesson={name}")
        readings: list[tuple[int, int, int]] = []
        seat = Seat(page, lambda: readings.append(traffic.so_far()))
        page.wait_for_timeout(4 * _PAUSE_MS)  # For the font, which is no part of a tap.
        readings.append(traffic.so_far())
        seat.play_until(course()[name])
        page.wait_for_timeout(_PAUSE_MS)
        totals = zip(readings[0], traffic.so_far(), strict=True)
        return [(after - before) / (len(readings) - 1) for before, after in totals]


def _print_bytes(browser: Browser, server: str) -> None:
    used = files.dumps(year_of_use())
    print(f"{'bytes of a tap':35}sent  received  compressed")
    for game in GAMES:
        for label, record in (("no record", ""), (f"a year's, {len(used) // 1000} kB", used)):
            sent, received, compressed = tap_bytes(browser, server, game, record)
            print(f"{game:13}{label:20}{sent:6.0f}{received:10.0f}{compressed:12.0f}", flush=True)


def main() -> None:
    kinds = {
        "lesson": (lesson,),
        "puzzles": (some_puzzles,),
        "club": (match, 1),
        "strong": (match, 2),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=[*kinds, "bytes"], default=[*kinds, "bytes"])
    chosen = parser.parse_args().only
    with chromium() as browser, baseline("one_button") as bare, app() as ours:
        if "bytes" in chosen:
            _print_bytes(browser, ours)
        print(f"{'':22}taps  response   result: median, 95%   bare button: median, 95%")
        for kind in filter(kinds.__contains__, chosen):
            play, *more = kinds[kind]
            for game in GAMES:
                usual = [result for _, result in measure(browser, bare_button, bare)]
                responses, results = zip(*measure(browser, play, ours, game, *more), strict=True)
                print(
                    f"{game:13}{kind:9}{len(results):4}{percentile(responses, 50):7.0f} ms"
                    f"{percentile(results, 50):15.0f}{percentile(results, 95):5.0f} ms"
                    f"{percentile(usual, 50):19.0f}{percentile(usual, 95):5.0f} ms"
                    f"   {percentile(results, 50) / percentile(usual, 50):.2f} times",
                    flush=True,
                )


if __name__ == "__main__":
    main()
