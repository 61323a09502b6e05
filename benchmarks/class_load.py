"""A whole class on one server, which is killed half way: `python benchmarks/class_load.py`."""

import argparse
import asyncio
import json
import os
import re
import socket
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Coroutine, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from math import ceil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, TypeVar

import psutil

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from benchmarks.browser_tab import Tab  # noqa: E402

_T = TypeVar("_T")
_HOST = "127.0.0.1"
_JOINS_A_SECOND = 20
_KILL_SECONDS_A_PUPIL = 0.001
_GIVE_UP_SECONDS = 300


class Pace(Enum):
    SPREAD = auto()
    """Each answers at a random moment soon after seeing the question."""
    AT_ONCE = auto()
    KILLED = auto()
    """Half at once, the rest on the first acknowledgement, and the kill a moment later."""


class Server:
    def __init__(self, data: Path) -> None:
        with socket.create_server((_HOST, 0)) as probe:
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
            with suppress(OSError), socket.create_connection((_HOST, self.port)):
                return
            await asyncio.sleep(0.05)
        raise RuntimeError("the server did not start")

    def kill(self) -> None:
        """With SIGKILL."""
        process, self._process = self._process, None
        if process and process.poll() is None:
            process.kill()
            process.wait()


class Teacher(Tab):
    async def make_class(self) -> str:
        await self.press("start-class", lambda: not self.widget("start-class") and self._codes())
        return self._codes()[0].replace(" ", "")

    def _codes(self) -> list[str]:
        return re.findall(r'class="code">([\d ]+)<', self.markup())

    async def open_the_projector(self) -> None:
        await self.press("teach-tab", lambda: self.widget("demo-t.follow"))
        await self.press("demo-t.follow", lambda: self.screen)


class Phone(Tab):
    def __init__(self, host: str, code: str, number: int) -> None:
        super().__init__(host, f"lang={'en' if number % 4 == 3 else 'bn'}&class={code}")
        self.name = f"রিনা {number}" if number % 2 else f"Rina {number}"
        self.dice = Random(number)

    async def join(self) -> None:
        await self.type("join-name", self.name)
        await self.press("start-join", self.is_in_the_lobby)

    def is_in_the_lobby(self) -> bool:
        return not self.screen and bool(self.widget("leave"))

    def is_asked(self) -> bool:
        return "given" in self.screen

    def is_told_the_answer(self) -> bool:
        return self.screen.get("phase") == "answered"

    def choice(self) -> tuple[str, str]:
        """Any of the taps that the screen offers."""
        if question := self.screen.get("question"):
            return "answer", self.dice.choice([o["key"] for o in question["options"]] or ["1"])
        tries = [move for card in self.screen["cards"].values() for move in card["tries"]]
        return "move", self.dice.choice(tries or self.screen["buttons"])["move"]

    async def answer(self) -> float | None:
        """The seconds from the first tap until it is shown as taken, if the server lives."""
        tap, began = self.choice(), perf_counter()
        if not self.screen.get("given"):
            await self.insist(
                lambda: self.tap(*tap), lambda: self.screen.get("given") or self.is_cut_off()
            )
        return self.screen_at - began if self.screen.get("given") else None


@dataclass
class Measured:
    accepted: dict[tuple[str, int], str] = field(default_factory=dict)
    """What a phone first showed as taken, by pupil and number of question."""
    waits: dict[Pace, list[float]] = field(default_factory=lambda: {pace: [] for pace in Pace})
    question_waits: list[float] = field(default_factory=list)
    reveal_waits: list[float] = field(default_factory=list)
    cut_off: int = 0
    """Answers that were sent before the kill and never acknowledged by that server."""
    recovery: float = 0


class Lesson:
    def __init__(self, server: Server, think: float) -> None:
        self.measured = Measured()
        self.phones: list[Phone] = []
        self._server, self._think = server, think
        self._host = f"{_HOST}:{server.port}"
        self.teacher = Teacher(self._host, "lang=en&room=twenty-nine")

    async def hold(self, pupils: int, paces: Sequence[Pace]) -> None:
        await self._server.start()
        async with asyncio.TaskGroup() as group:
            tabs = [group.create_task(self.teacher.stay_open())]
            code = await _in_time(self.teacher.make_class())
            self.phones = [Phone(self._host, code, number) for number in range(pupils)]

            async def arrive(phone: Phone, after: float) -> None:
                await asyncio.sleep(after)
                tabs.append(group.create_task(phone.stay_open()))
                await phone.join()

            await _all(arrive(p, n / _JOINS_A_SECOND) for n, p in enumerate(self.phones))
            await _in_time(self.teacher.open_the_projector())
            for number, pace in enumerate(paces):
                await self._question(number, pace)
            for tab in tabs:
                tab.cancel()

    async def _question(self, number: int, pace: Pace) -> None:
        teacher, measured = self.teacher, self.measured
        await _in_time(teacher.do("forward"))
        await _in_time(teacher.do("menu"))
        asked_at, everyone = perf_counter(), asyncio.Barrier(len(self.phones))
        waits, first_taken = measured.waits[pace], asyncio.Event()

        async def take_part(phone: Phone) -> None:
            await phone.expect(phone.is_asked)
            measured.question_waits.append(phone.screen_at - asked_at)
            if pace is Pace.SPREAD:
                await asyncio.sleep(phone.dice.uniform(0, self._think))
            else:
                await everyone.wait()
            if pace is Pace.KILLED and phone in self.phones[1::2]:
                await first_taken.wait()
            while (wait := await phone.answer()) is None and pace is not Pace.KILLED:
                await phone.until(lambda: phone.runs_finished)
            if wait is None:
                measured.cut_off += 1
                return
            measured.accepted[phone.name, number] = phone.screen["given"]
            waits.append(wait)
            if pace is Pace.KILLED and not first_taken.is_set():
                first_taken.set()
                await asyncio.sleep(len(self.phones) * _KILL_SECONDS_A_PUPIL)
                self._server.kill()

        await _all([teacher.do("ask", "0"), *map(take_part, self.phones)])
        if pace is Pace.KILLED:
            await self._restart(number)
        shown_at = perf_counter()
        await _all([teacher.do("reveal"), self._every_phone(Phone.is_told_the_answer)])
        measured.reveal_waits.append(perf_counter() - shown_at)
        await _all([teacher.do("done"), self._every_phone(Phone.is_in_the_lobby)])

    async def _restart(self, number: int) -> None:
        tabs = [self.teacher, *self.phones]
        await _all(tab.until(tab.is_cut_off) for tab in tabs)
        began = perf_counter()
        await self._server.start()

        async def come_back(tab: Tab) -> None:
            await tab.expect(lambda: tab.is_loaded() and tab.screen and tab.screen_at > began)

        await _all(map(come_back, tabs))
        self.measured.recovery = perf_counter() - began

        async def answer_again(phone: Phone) -> None:
            while await phone.answer() is None:
                await phone.until(lambda: phone.runs_finished)
            self.measured.accepted[phone.name, number] = phone.screen["given"]

        # One who was acknowledged must not answer again: that would hide a loss.
        accepted = self.measured.accepted
        await _all(answer_again(p) for p in self.phones if (p.name, number) not in accepted)

    async def _every_phone(self, is_so: Callable[[Phone], bool]) -> None:
        await _all(phone.expect(partial(is_so, phone)) for phone in self.phones)


async def _in_time(step: Coroutine[Any, Any, _T]) -> _T:
    return await asyncio.wait_for(step, _GIVE_UP_SECONDS)


async def _all(steps: Iterable[Coroutine[Any, Any, object]]) -> None:
    await asyncio.gather(*map(_in_time, steps))


def _on_disk(data: Path) -> tuple[list[str], dict[tuple[str, int], str]]:
    """The pupils' names and their answers, read without the product's help."""
    with closing(sqlite3.connect(data / "classes.sqlite3")) as db:
        names = dict(db.execute("SELECT id, name FROM pupils"))
        tasks = [task for (task,) in db.execute("SELECT id FROM tasks ORDER BY id")]
        rows = db.execute("SELECT pupil, task, given FROM attempts")
        return [*names.values()], {(names[p], tasks.index(t)): given for p, t, given in rows}


def _ms(seconds: Sequence[float], share: float = 1) -> int:
    return round(1000 * sorted(seconds)[ceil(share * len(seconds)) - 1])


def measure(pupils: int, questions: int, think: float) -> dict[str, float]:
    spread = [Pace.SPREAD] * questions
    began, load = perf_counter(), psutil.getloadavg()[0]
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        lesson = Lesson(server, think)
        try:
            asyncio.run(lesson.hold(pupils, [*spread, Pace.AT_ONCE, Pace.KILLED, *spread]))
        finally:
            server.kill()
        names, stored = _on_disk(server.data)
    found = lesson.measured
    return {
        "accepted": len(found.accepted),
        "stored": len(found.accepted.items() & stored.items()),
        "p95_ms": _ms(found.waits[Pace.SPREAD], 0.95),
        "median_ms": _ms(found.waits[Pace.SPREAD], 0.5),
        "at_once_p95_ms": _ms(found.waits[Pace.AT_ONCE], 0.95),
        "question_max_ms": _ms(found.question_waits),
        "reveal_max_ms": _ms(found.reveal_waits),
        "cut_off": found.cut_off,
        "recovery_ms": _ms([found.recovery]),
        "taps_repeated": sum(tab.repeats for tab in (lesson.teacher, *lesson.phones)),
        "pages_nudged": sum(tab.nudges for tab in (lesson.teacher, *lesson.phones)),
        "pupils": pupils,
        "enrolled": len(names),
        "kb_a_phone": round(sum(phone.bytes_received for phone in lesson.phones) / pupils / 1000),
        "seconds": round(perf_counter() - began, 1),
        "load_before": round(load, 2),
    }


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 1000:
        raise argparse.ArgumentTypeError("a whole number from 1 to 1000 is needed")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=_count, default=40)
    parser.add_argument(
        "--questions", type=_count, default=1, help="with spread answers, on each side of the kill"
    )
    parser.add_argument(
        "--think", type=float, default=2, help="the most seconds that a pupil takes to answer"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    options = parser.parse_args()
    figures = measure(options.pupils, options.questions, options.think)
    lines = (f"{name:16} {value}" for name, value in figures.items())
    print(json.dumps(figures) if options.json else "\n".join(lines))
    return int(figures["stored"] != figures["accepted"] or figures["enrolled"] != options.pupils)


if __name__ == "__main__":
    sys.exit(main())
