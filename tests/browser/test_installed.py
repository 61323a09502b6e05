"""The product as it is installed: from a wheel, away from the checkout."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from driving import PATHSHALA, Seat, free_port, serving
from playwright.sync_api import expect
from small_lessons import TWENTY_NINE

ROOT = Path(__file__).parent.parent.parent


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """How to run a command so that it finds the wheel's copy, and none of the user's settings."""
    home = tmp_path_factory.mktemp("installed")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", home]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    ZipFile(next(home.glob("*.whl"))).extractall(home / "site")
    settings = {"PYTHONPATH": str(home / "site"), "HOME": str(home), "JUPYTER_TOKEN": "test"}
    settings["PATHSHALA_DATA"] = str(home / "data")
    return {"cwd": home, "env": os.environ | settings}


def test_the_wheel_holds_every_file_of_the_packages(installed):
    def files(root):
        found = (
            path for name in ("engine", "lessons", "tutorial") for path in root.glob(f"{name}/**/*")
        )
        return {p.relative_to(root) for p in found if p.is_file() and "__pycache__" not in p.parts}

    assert files(installed["cwd"] / "site") == files(ROOT)


def test_the_app_runs_from_the_wheel(installed, visit):
    assert (installed["cwd"] / "site/tutorial/web/.streamlit/config.toml").exists()
    with serving([*PATHSHALA, "--no-browser", "--port"], free_port(), **installed) as address:
        seat = Seat(visit(f"{address}/?lesson=twenty-nine/first-hand"))
        assert seat.hand == ["JS", "JH", "9H", "7H"]


def test_streamlit_run_serves_the_same_as_pathshala(visit, app):
    command = [sys.executable, "-m", "streamlit", "run", "streamlit_app.py", "--server.port"]
    with serving(command, free_port(), cwd=ROOT) as address:
        sockets, lesson = [], "?lang=en&lesson=continental/first-hand"
        page = visit(
            f"{address}/{lesson}",
            prepare=lambda page: page.on("websocket", lambda socket: sockets.append(socket.url)),
        )
        Seat(page).press("next")
        expect(page.locator(".coach header")).to_contain_text("Step 2 of")
        assert sockets == [f"{address.replace('http', 'ws')}/visit"]
        for query in (lesson, "?edit=continental"):
            ours, theirs = (page.request.get(f"{at}/{query}").text() for at in (app, address))
            assert ours == theirs
        page.goto(f"{address}/?lang=en&edit=continental")
        expect(page.locator(".editor")).to_be_visible()


def test_a_card_is_played_in_jupyterlab(installed, visit):
    command = [*PATHSHALA, "notebook", "--no-browser", "--port"]
    with serving(command, free_port(), **installed) as address:
        notebook = "bn/twenty-nine-1-cards-and-tricks.ipynb"
        page = visit(f"{address}/lab/tree/{notebook}?token=test", {"width": 1280, "height": 1000})
        page.set_default_timeout(90_000)
        page.get_by_text("| Idle").wait_for()
        page.locator(".jp-CodeCell .cm-content").first.click()
        for _ in range(5):  # The opening cell, three of prose, and the first lesson.
            page.keyboard.press("Shift+Enter")
        seat = Seat(page)
        seat.play_until(TWENTY_NINE, 8)
        cells = page.locator(".jp-Cell").count()
        seat.pick("JS")
        page.keyboard.press("b")  # In the notebook itself, this key adds a cell.
        seat.click('.slot[aria-pressed="true"]')
        assert "JS" not in seat.hand and seat.phase == "right"
        expect(page.locator(".jp-Cell")).to_have_count(cells)
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
