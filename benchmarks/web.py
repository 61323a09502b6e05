"""The app, and Streamlit with next to nothing in it, for a browser to be timed on."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from math import ceil
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "tests/browser"))

from driving import DESKTOP, PATHSHALA, PHONE, Seat, free_port, launch, serving  # noqa: E402
from hosting import FOLDER, READY, WATCH_THE_WORKER, answers_of_the_worker, hosted  # noqa: E402
from relay import Relay  # noqa: E402

__all__ = [
    "DESKTOP",
    "FOLDER",
    "PHONE",
    "READY",
    "WATCH_THE_WORKER",
    "Relay",
    "Seat",
    "answers_of_the_worker",
    "app",
    "baseline",
    "chromium",
    "hosted",
    "percentile",
]


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield launch(playwright)


@contextmanager
def app(checkout: Path = ROOT) -> Iterator[str]:
    with TemporaryDirectory() as data:
        command = [*PATHSHALA, "--no-browser", "--data", data, "--port"]
        with serving(command, free_port(), cwd=checkout, stdout=DEVNULL) as address:
            yield address


def baseline(name: str) -> AbstractContextManager[str]:
    """With the app's own Streamlit settings."""
    command = [sys.executable, "-m", "streamlit", "run", f"benchmarks/baselines/{name}.py"]
    return serving(
        [*command, "--server.port"], free_port(), cwd=ROOT, stdout=DEVNULL, stderr=DEVNULL
    )


def percentile(values: Sequence[float], share: int) -> float:
    return sorted(values)[ceil(len(values) * share / 100) - 1]
