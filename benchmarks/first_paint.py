"""How soon a new visitor sees cards: `python -m benchmarks.first_paint`."""

import argparse
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.web import PHONE, Relay, app, baseline, chromium

CARD = """(function within(root) {
  const shadows = [...root.querySelectorAll("div")].flatMap((part) => part.shadowRoot ?? []);
  return root.querySelector("[data-card]") ?? shadows.map(within).find(Boolean);
})(document)"""
_PAGES = {"home page": "", "a lesson's link": "?lang=bn&lesson=twenty-nine/first-hand"}
WATCH = """{
  const look = () => {
    if (!(%s)?.checkVisibility()) return requestAnimationFrame(look);
    setTimeout(() => (window.paintedAt = performance.now()));
  };
  requestAnimationFrame(look);
}"""
_SETTLING_MS = 1500


@dataclass(frozen=True)
class Device:
    name: str
    bits_a_second: float = float("inf")
    round_trip: float = 0
    slowdown: int = 1


_LAPTOP = Device("this computer")
_SLOW_PHONE = Device("1.6 Mbit/s, 150 ms, processor 4 times slower", 1.6e6, 0.15, 4)


def visit(browser: Browser, device: Device, server: str, query: str, sought: str) -> list[float]:
    """With nothing cached: the milliseconds and kilobytes until it is painted, and all sent."""
    with (
        Relay(server, device.bits_a_second, device.round_trip) as relay,
        browser.new_context(viewport=PHONE) as context,
    ):
        page = context.new_page()
        if device.slowdown > 1:
            throttle = {"rate": device.slowdown}
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", throttle)
        page.add_init_script(WATCH % sought)
        page.goto(f"{relay.address}/{query}", wait_until="commit")
        painted = page.wait_for_function("window.paintedAt", polling=50, timeout=120_000)
        by_then = relay.bytes_down
        page.wait_for_timeout(_SETTLING_MS * device.slowdown)
        return [painted.json_value(), by_then / 1000, relay.bytes_down / 1000]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=7)
    parser.add_argument("--phone-visits", type=int, default=3)
    parser.add_argument(
        "--against", type=Path, metavar="FOLDER", help="another checkout, to be visited in turn"
    )
    options = parser.parse_args()
    with chromium() as browser, baseline("one_line") as bare, ExitStack() as running:
        servers = {"": running.enter_context(app())}
        if options.against:
            servers[", theirs"] = running.enter_context(app(options.against))
        pages = {"one line": (bare, "", "document.querySelector('.stMarkdown p')")} | {
            name + whose: (server, query, CARD)
            for name, query in _PAGES.items()
            for whose, server in servers.items()
        }
        print("The first visit since the server started")
        for name, page in pages.items():
            print(f"  {name:24}{visit(browser, _LAPTOP, *page)[0]:7.0f} ms")
        for device, visits in ((_LAPTOP, options.visits), (_SLOW_PHONE, options.phone_visits)):
            rounds = [[visit(browser, device, *p) for p in pages.values()] for _ in range(visits)]
            medians = [
                list(map(median, zip(*row, strict=True))) for row in zip(*rounds, strict=True)
            ]
            print(f"{device.name}: the median of {visits} visits")
            for name, (ms, by_then, in_all) in zip(pages, medians, strict=False):
                print(
                    f"  {name:24}{ms:7.0f} ms  {ms / medians[0][0]:.2f} times"
                    f"  {by_then:5.0f} kB by then, {in_all:5.0f} kB in all"
                )


if __name__ == "__main__":
    main()
