"""What the benchmarks of a class share: a server that can be killed, and a pupil's phone."""

import argparse
import asyncio
import os
import socket
import subprocess
import sys
from collections.abc import Coroutine, Iterable, Sequence
from contextlib import closing, suppress
from math import ceil
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from benchmarks.browser_tab import Tab
from tutorial.classroom import membership
from tutorial.classroom.database import FILE, Database
from tutorial.classroom.teachers import make_class
from tutorial.progress import files
from tutorial.progress.keepers import Keeper

ROOT = Path(__file__).resolve().parents[1]
HOST = "127.0.0.1"
_T = TypeVar("_T")
_GIVE_UP_SECONDS = 300


class Server:
    def __init__(self, data: Path) -> None:
        with socket.create_server((HOST, 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.data = data
        self._process: subprocess.Popen[bytes] | None = None

    async def start(self) -> None:
        flags = ["--no-browser", "--data", str(self.data), "--port", str(self.port)]
        command = [sys.executable, "-m", "tutorial", *flags]
        env = dict(os.environ)
        if env.pop("PYTHONDONTWRITEBYTECODE", None):
            # An installed app does not compile all its modules again when it restarts.
            env["PYTHONPYCACHEPREFIX"] = str(self.data / "bytecode")
        process = self._process = subprocess.Popen(
            command, cwd=ROOT, env=env, stdout=subprocess.DEVNULL
        )
        while process.poll() is None:
            with suppress(OSError), socket.create_connection((HOST, self.port)):
                return
            await asyncio.sleep(0.05)
        raise RuntimeError("the server did not start")

    def kill(self) -> None:
        """With SIGKILL."""
        process, self._process = self._process, None
        if process and process.poll() is None:
            process.kill()
            process.wait()


def new_class(data: Path) -> tuple[str, str]:
    """Its code, and the record of a browser that teaches it."""
    with closing(Database(data / FILE)) as database:
        teacher, keeper = make_class(database, "Class 7", HOST), Keeper()
        membership.teach(keeper, teacher)
        return teacher.details().code, files.dumps(keeper.record)


class Pupil(Tab):
    def __init__(self, host: str, code: str, number: int) -> None:
        super().__init__(host, f"lang={'en' if number % 4 == 3 else 'bn'}&class={code}")
        self.name = f"রিনা {number}" if number % 2 else f"Rina {number}"
        self.dice = Random(number)

    async def join(self) -> None:
        await self.until(self.is_settled)
        self.press("name", self.name)
        await self.until(self.is_settled)
        self.press("join")
        await self.until(self.is_in_the_lobby)

    def is_in_the_lobby(self) -> bool:
        return any(control["do"] == "leave" for control in self.controls())


async def in_time(step: Coroutine[Any, Any, _T]) -> _T:
    return await asyncio.wait_for(step, _GIVE_UP_SECONDS)


async def all_in_time(steps: Iterable[Coroutine[Any, Any, object]]) -> None:
    await asyncio.gather(*map(in_time, steps))


def in_ms(seconds: Sequence[float], share: float = 1) -> int:
    return round(1000 * sorted(seconds)[ceil(share * len(seconds)) - 1])


def count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 1000:
        raise argparse.ArgumentTypeError("a whole number from 1 to 1000 is needed")
    return int(text)
