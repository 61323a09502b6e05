"""A whole class on one server, which is killed half way: `python benchmarks/class_load.py`."""

import argparse
import asyncio
import gc
import json
import sqlite3
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from benchmarks.browser_tab import Tab  # noqa: E402
from benchmarks.live_class import HOST, Pupil, Server, all_in_time, count, in_ms, in_time, new_class  # noqa: E402
from tutorial.classroom.database import FILE  # noqa: E402
from tutorial.web.open_files import allow_many_open_files  # noqa: E402

_JOINS_A_SECOND = 20
_KILL_SECONDS_A_PUPIL = 0.001


class Pace(Enum):
    SPREAD = auto()
    """Each answers at a random moment soon after seeing the question."""
    AT_ONCE = auto()
    KILLED = auto()
    """Half at once, the rest on the first acknowledgement, and the kill a moment later."""


class Phone(Pupil):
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

    async def answer(self) -> float:
        """The seconds from the first tap until it is shown as taken, through any restart."""
        wait = await self.do(*self.choice())
        if not self.screen.get("given"):
            raise RuntimeError(f"the answer of {self.name} was acknowledged, but not taken")
        return wait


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
    changed: int = 0
    """Answers that a phone showed as taken, and no longer showed when the question closed."""


class Lesson:
    def __init__(self, server: Server, think: float) -> None:
        self.measured = Measured()
        self.phones: list[Phone] = []
        self._server, self._think = server, think
        self._host = f"{HOST}:{server.port}"
        self._code, record = new_class(server.data)
        self.teacher = Tab(self._host, "lang=en&demo=t.follow", record)

    async def hold(self, pupils: int, paces: Sequence[Pace]) -> None:
        await self._server.start()
        async with asyncio.TaskGroup() as group:
            tabs = [group.create_task(self.teacher.stay_open())]
            await in_time(self.teacher.until(self.teacher.is_settled))
            self.phones = [Phone(self._host, self._code, number) for number in range(pupils)]

            async def arrive(phone: Phone, after: float) -> None:
                await asyncio.sleep(after)
                tabs.append(group.create_task(phone.stay_open()))
                await phone.join()

            await all_in_time(arrive(p, n / _JOINS_A_SECOND) for n, p in enumerate(self.phones))
            # Real phones do not all stop for one collection.
            gc.freeze()
            for number, pace in enumerate(paces):
                await self._question(number, pace)
            for tab in tabs:
                tab.cancel()

    async def _question(self, number: int, pace: Pace) -> None:
        teacher, measured = self.teacher, self.measured
        await in_time(teacher.do("forward"))
        await in_time(teacher.do("menu"))
        asked_at, everyone = perf_counter(), asyncio.Barrier(len(self.phones))
        first_taken, later = asyncio.Event(), set(self.phones[1::2])

        async def take_part(phone: Phone) -> None:
            await phone.expect(phone.is_asked)
            measured.question_waits.append(phone.screen_at - asked_at)
            if pace is Pace.SPREAD:
                await asyncio.sleep(phone.dice.uniform(0, self._think))
            else:
                await everyone.wait()
            if pace is Pace.KILLED and phone in later:
                await first_taken.wait()
            measured.waits[pace].append(await phone.answer())
            measured.accepted[phone.name, number] = phone.screen["given"]
            first_taken.set()

        killing = [self._kill_and_restart(first_taken)] if pace is Pace.KILLED else []
        await all_in_time([teacher.do("ask", "0"), *map(take_part, self.phones), *killing])
        measured.changed += sum(
            phone.screen.get("given") != measured.accepted[phone.name, number]
            for phone in self.phones
        )
        shown_at = perf_counter()
        await all_in_time([teacher.do("reveal"), self._every_phone(Phone.is_told_the_answer)])
        measured.reveal_waits.append(perf_counter() - shown_at)
        await all_in_time([teacher.do("done"), self._every_phone(Phone.is_in_the_lobby)])

    async def _kill_and_restart(self, first_taken: asyncio.Event) -> None:
        await first_taken.wait()
        await asyncio.sleep(len(self.phones) * _KILL_SECONDS_A_PUPIL)
        self._server.kill()
        tabs = [self.teacher, *self.phones]
        await all_in_time(tab.until(tab.is_cut_off) for tab in tabs)
        self.measured.cut_off = sum(not phone.is_settled() for phone in self.phones)
        began = perf_counter()
        await self._server.start()

        async def come_back(tab: Tab) -> None:
            await tab.expect(lambda: tab.screen and tab.screen_at > began)

        await all_in_time(map(come_back, tabs))
        self.measured.recovery = perf_counter() - began

    async def _every_phone(self, is_so: Callable[[Phone], bool]) -> None:
        await all_in_time(phone.expect(partial(is_so, phone)) for phone in self.phones)


def _on_disk(data: Path) -> tuple[list[str], dict[tuple[str, int], str]]:
    """The pupils' names and their answers, read without the product's help."""
    with closing(sqlite3.connect(data / FILE)) as db:
        names = dict(db.execute("SELECT id, name FROM pupils"))
        tasks = [task for (task,) in db.execute("SELECT id FROM tasks ORDER BY id")]
        rows = db.execute("SELECT pupil, task, given FROM attempts")
        return [*names.values()], {(names[p], tasks.index(t)): given for p, t, given in rows}


def measure(pupils: int, questions: int, think: float) -> dict[str, float]:
    spread = [Pace.SPREAD] * questions
    began, load = perf_counter(), psutil.getloadavg()[0]
    allow_many_open_files()
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        lesson = Lesson(server, think)
        try:
            asyncio.run(lesson.hold(pupils, [*spread, Pace.AT_ONCE, Pace.KILLED, *spread]))
        finally:
            server.kill()
        names, stored = _on_disk(server.data)
    found, tabs = lesson.measured, [lesson.teacher, *lesson.phones]
    return {
        "accepted": len(found.accepted),
        "stored": len(found.accepted.items() & stored.items()),
        "p95_ms": in_ms(found.waits[Pace.SPREAD], 0.95),
        "median_ms": in_ms(found.waits[Pace.SPREAD], 0.5),
        "at_once_p95_ms": in_ms(found.waits[Pace.AT_ONCE], 0.95),
        "question_max_ms": in_ms(found.question_waits),
        "reveal_max_ms": in_ms(found.reveal_waits),
        "cut_off": found.cut_off,
        "recovery_ms": in_ms([found.recovery]),
        "changed": found.changed,
        "taps_repeated": sum(tab.repeats for tab in tabs),
        "pages_nudged": sum(tab.stalls for tab in tabs),
        "notices": sum(tab.notices.total() for tab in tabs),
        "pupils": pupils,
        "enrolled": len(names),
        "kb_a_phone": round(sum(phone.bytes_received for phone in lesson.phones) / pupils / 1000),
        "seconds": round(perf_counter() - began, 1),
        "load_before": round(load, 2),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=count, default=40)
    parser.add_argument(
        "--questions", type=count, default=1, help="with spread answers, on each side of the kill"
    )
    parser.add_argument(
        "--think", type=float, default=2, help="the most seconds that a pupil takes to answer"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    options = parser.parse_args()
    figures = measure(options.pupils, options.questions, options.think)
    lines = (f"{name:16} {value}" for name, value in figures.items())
    print(json.dumps(figures) if options.json else "\n".join(lines))
    is_whole = figures["stored"] == figures["accepted"] and not figures["changed"]
    return int(not is_whole or figures["enrolled"] != options.pupils)


if __name__ == "__main__":
    sys.exit(main())
