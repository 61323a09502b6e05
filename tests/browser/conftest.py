import os
import sys
from pathlib import Path

import pytest
from driving import DESKTOP, PATHSHALA, Seat, chromium_path, free_port, launch, serving
from playwright.sync_api import expect, sync_playwright
from small_lessons import lesson_text

PATIENCE_MS = 60_000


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
    command = [*PATHSHALA, "--no-browser", "--port"]
    with serving(command, free_port(), cwd=tmp_path_factory.mktemp("elsewhere")) as address:
        yield address


@pytest.fixture
def visit(browser):
    """Opens pages, and fails on any script error or request that leaves this computer."""
    contexts, faults = [], []

    def opened(address, size=DESKTOP, motion="reduce", prepare=lambda page: None):
        contexts.append(browser.new_context(viewport=size, reduced_motion=motion))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        local = ("http://127.0.0.1:", "blob:", "data:")
        page.on("request", lambda sent: sent.url.startswith(local) or faults.append(sent.url))
        prepare(page)
        page.goto(address)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="package")
def bench(browser):
    script = str(Path(__file__).with_name("bench_app.py"))
    command = [sys.executable, "-m", "streamlit", "run", script, "--server.port"]
    with serving(command, free_port(), cwd=Path(__file__).parent.parent.parent) as address:
        yield address


@pytest.fixture
def sit(bench, visit, tmp_path):
    """Takes a seat at a position, to play freely against the computer."""

    def seated(game, size=DESKTOP, lang="en", **scenario):
        file = tmp_path / "lesson.toml"
        file.write_text(lesson_text({"scenario": scenario}, game=game), encoding="utf-8")
        return Seat(visit(f"{bench}/?lang={lang}&file={file}", size))

    return seated
