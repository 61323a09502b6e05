"""Every page in Bengali on a phone: for a screen reader, a finger, and a reader of no English."""

from urllib.parse import parse_qs, urlsplit

import axe
from driving import PATHSHALA, PHONE, free_port, serving
from inspecting import english, scrolls_sideways, small_targets
from touring import LESSON, Tour

from tutorial.pages.routes import routes

# The projector shows four open hands at once, which a phone has no room for at 44 px.
FOR_A_LAPTOP = ("desk", "demo", "replay")
IN_THE_DARK_TOO = ("home", "practice", "progress", "referee-trick")
ALL_WRONG = """<main><p style="width: 999px">Close</p>
<button style="width: 44px; height: 20px"></button><img title="Copy" alt="" width="9"></main>"""


def faults(page):
    found = {
        "axe": axe.faults(page),
        "english": english(page),
        "small": small_targets(page),
        "wide": scrolls_sideways(page),
    }
    return {kind: details for kind, details in found.items() if details}


def test_every_route_is_fit_for_everyone(visit, tmp_path):
    page = visit("data:text/html,", PHONE)
    page.set_content(ALL_WRONG)
    assert faults(page).keys() == {"axe", "english", "small", "wide"}
    assert english(page) == ["Close", "Copy"]

    asked_for, wrong = set(), {}

    def look(stop):
        asked_for.update(parse_qs(urlsplit(page.url).query))
        found = faults(page)
        if stop in IN_THE_DARK_TOO:
            page.emulate_media(color_scheme="dark")
            found |= {"dark": dark} if (dark := axe.faults(page)) else {}
            page.emulate_media(color_scheme="light")
        if stop in FOR_A_LAPTOP:
            found.pop("small", None)
        if page.locator(".page").count() and page.locator("h1").count() != 1:
            found["h1"] = page.locator("h1").all_inner_texts()
        if page.get_by_test_id("stAlert").count():
            found["failed"] = page.get_by_test_id("stAlert").all_inner_texts()
        if found:
            wrong[stop] = found

    (tmp_path / "lesson.toml").write_text(LESSON, encoding="utf-8")
    folders = ["--lessons", str(tmp_path), "--data", str(tmp_path / "records")]
    with serving([*PATHSHALA, "--no-browser", *folders, "--port"], free_port()) as app:
        page.goto(app)
        Tour(page, look).everywhere()
    assert wrong == {}
    assert routes().keys() - asked_for == set()
