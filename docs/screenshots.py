"""Makes the README's pictures from the running app: `python -m docs.screenshots`."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page

from benchmarks.web import PHONE, Seat, app, chromium
from lessons import course

_FOLDER = Path(__file__).with_name("pictures")
_LAPTOP = {"width": 1100, "height": 640}


def _open(browser: Browser, address: str, size: dict[str, int], scheme: str = "light") -> Page:
    page = browser.new_page(viewport=size, reduced_motion="reduce", color_scheme=scheme)
    page.goto(address)
    return page


def _save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_timeout(1500)
    Image.open(BytesIO(page.screenshot())).save(_FOLDER / f"{name}.webp", quality=88)
    page.close()


def _at_the_first(verb: str, page: Page, name: str) -> Seat:
    """In a lesson, at the first task whose main line makes that kind of move."""
    lesson, seat = course()[name], Seat(page)
    run = seat.play_until(lesson, 1)
    while not (run.may_move and run.script[0].verb == verb):
        run = seat.play_until(lesson, run.index + 2, run)
    seat.pick(*run.script[0].cards[:1])
    return seat


def main() -> None:
    _FOLDER.mkdir(exist_ok=True)
    with chromium() as browser, app() as address:
        page = _open(browser, f"{address}/?lang=bn&lesson=twenty-nine/first-trick", PHONE)
        Seat(page).play_until(course()["twenty-nine/first-trick"])
        page.goto(f"{address}/?lang=bn&course=twenty-nine")
        page.locator(".medal").first.wait_for()
        page.mouse.wheel(0, 215)
        _save(page, "map")
        for picture, lang, lesson, verb, size, scheme in (
            ("twenty-nine", "en", "twenty-nine/first-hand", "play", _LAPTOP, "light"),
            ("continental", "bn", "continental/adding", "add", PHONE, "dark"),
        ):
            page = _open(browser, f"{address}/?lang={lang}&lesson={lesson}", size, scheme)
            _at_the_first(verb, page, lesson)
            _save(page, picture)


if __name__ == "__main__":
    main()
