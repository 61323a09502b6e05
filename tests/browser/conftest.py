import os

import pytest
from bare_table import BareSeat
from driving import DESKTOP, PATHSHALA, chromium_path, free_port, launch, serving
from playwright.sync_api import expect, sync_playwright
from small_lessons import lesson_text

from lessons import load
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.runner import Run

PATIENCE_MS = 1000 * int(os.environ.get("PATHSHALA_PATIENCE", "60"))
"""Set it to a few seconds while mending a test, so that a failure comes quickly."""


@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        if not chromium_path(playwright):
            missing = pytest.fail if os.environ.get("PATHSHALA_NEEDS_BROWSER") else pytest.skip
            missing("no Chromium: install it, or run `playwright install chromium`")
        yield launch(playwright)


@pytest.fixture(scope="package")
def app(browser, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    command = [*PATHSHALA, "--no-browser", "--data", str(elsewhere / "data"), "--port"]
    with serving(command, free_port(), cwd=elsewhere) as address:
        yield address


@pytest.fixture
def visit(browser):
    """Opens pages, and fails on any script error or request that leaves this computer."""
    contexts, faults = [], []

    def opened(address, size=DESKTOP, motion="reduce", prepare=lambda page: None, **device):
        contexts.append(browser.new_context(viewport=size, reduced_motion=motion, **device))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        local = ("http://127.0.0.1:", "blob:", "data:", "attachment:")
        page.on("request", lambda sent: sent.url.startswith(local) or faults.append(sent.url))
        prepare(page)
        page.goto(address)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def sit(visit, tmp_path):
    """Takes a seat at a position, to play freely against the computer."""

    def seated(game, size=DESKTOP, lang="en", **scenario):
        file = tmp_path / "lesson.toml"
        file.write_text(lesson_text({"scenario": scenario}, game=game), encoding="utf-8")
        return BareSeat(visit, LessonSitting(Run.begin(load(file)).explore()), lang, size=size)

    return seated
