"""Classes at their tables, and a kill half way: `python benchmarks/table_load.py`."""

import argparse
import asyncio
import gc
import json
import sqlite3
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.browser_tab import Tab
from benchmarks.live_class import HOST, Pupil, Server, all_in_time, count, in_ms, in_time, new_class
from engine import Move, choose
from engine.catalogue import GAMES
from tutorial.classroom.database import FILE
from tutorial.play.match import Match
from tutorial.play.saving import read_match
from tutorial.web.open_files import allow_many_open_files

_SEATS = 4
_JOINS_A_SECOND = 40


class Step(NamedTuple):
    answers: list[Move]
    """The secret ones to an offer, which are all given at once, before its last."""
    move: Move
    made: tuple[Move, ...]
    """What it all adds to the hand."""


@dataclass
class Table:
    id: int
    phones: dict[int, Pupil]
    steps: list[Step]
    accepted: list[str] = field(default_factory=list)
    """The hand's moves, as far as the phones have been shown them."""
    answered: list[str] = field(default_factory=list)
    """The secret answers that phones have shown as taken since."""


def _steps(match: Match) -> Iterator[Step]:
    """The hand as the `club` level would play every seat."""
    answers: list[Move] = []
    while not match.game.result:
        before = len(match.game.moves)
        seat, asked = next(iter(match.awaited.items()))
        match = match.play(move := choose(asked.view(seat), "club"))
        while match.runs_on:
            match = match.run_on()
        if made := match.game.moves[before:]:
            yield Step(answers, move, made)
        answers = [] if made else [*answers, move]


def _rows(data: Path, query: str) -> list[tuple[int, str, str]]:
    with closing(sqlite3.connect(data / FILE)) as db:
        return db.execute(query).fetchall()


def _on_disk(data: Path) -> dict[int, tuple[list[str], list[str]]]:
    """Each table's moves and secret answers, read without the product's help."""
    hands = ((at, json.loads(text)) for at, _, text in _rows(data, "SELECT * FROM hands"))
    return {at: (hand["moves"], hand.get("said", [])) for at, hand in hands}


class Lesson:
    def __init__(self, server: Server, seconds: float) -> None:
        self.tables: list[Table] = []
        self.tabs: list[Tab] = []
        self.waits: list[float] = []
        """From a tap until the last phone of its table shows the move."""
        self.lost_at_the_kill = self.cut_off = 0
        self.recovery = 0.0
        self._server, self._seconds = server, seconds
        self._is_up, self._is_half_way = asyncio.Event(), asyncio.Event()
        self._restarts = self._steps_done = self._taps_under_way = 0

    async def hold(self, tables: int) -> None:
        games = Counter(list(GAMES)[number % len(GAMES)] for number in range(tables))
        classes = {game: new_class(self._server.data) for game in games}
        await self._server.start()
        self._is_up.set()
        async with asyncio.TaskGroup() as group:
            open_tabs, phones = [], list[Pupil]()
            host = f"{HOST}:{self._server.port}"
            for game, (code, record) in classes.items():
                pupils = [Pupil(host, code, len(phones) + n) for n in range(_SEATS * games[game])]
                teacher, joining = Tab(host, f"lang=en&tables={game}", record), []
                for pupil in pupils:
                    open_tabs.append(group.create_task(pupil.stay_open()))
                    joining.append(group.create_task(in_time(pupil.join())))
                    await asyncio.sleep(1 / _JOINS_A_SECOND)
                await asyncio.gather(*joining)
                open_tabs.append(group.create_task(teacher.stay_open()))
                for control, value in (("deals", "1"), ("seat", "")):
                    teacher.press(control, value)
                    await in_time(teacher.until(teacher.is_settled))
                await all_in_time(pupil.until(partial(_has_a_table, pupil)) for pupil in pupils)
                phones += pupils
                self.tabs += [teacher, *pupils]
            self._find_the_tables({phone.name: phone for phone in phones})
            # Real phones do not all stop for one collection.
            gc.freeze()
            await asyncio.gather(self._kill_and_restart(), *map(self._play, self.tables))
            for tab in open_tabs:
                tab.cancel()

    def _find_the_tables(self, phones: dict[str, Pupil]) -> None:
        """The benchmark reads the deals from the file, in order to know sound moves."""
        data, planned = self._server.data, dict[str, list[Step]]()
        seats = _rows(data, "SELECT at, seat, name FROM seats")
        for at, game, text in _rows(
            data, "SELECT at, game, match FROM hands JOIN tables ON at = id"
        ):
            if text not in planned:
                match = replace(read_match(game, text), names=("pupil",) * _SEATS)
                planned[text] = list(_steps(match))
            sitting = {int(seat): phones[name] for table, seat, name in seats if table == at}
            self.tables.append(Table(at, sitting, planned[text]))

    async def _play(self, table: Table) -> None:
        dice, all_steps = Random(table.id), sum(len(each.steps) for each in self.tables)
        thoughts = [dice.random() for _ in table.steps]
        for step, thought in zip(table.steps, thoughts, strict=True):
            await asyncio.sleep(self._seconds * thought / sum(thoughts))
            await self._is_up.wait()
            await all_in_time(self._take(table, answer, ()) for answer in step.answers)
            await self._is_up.wait()
            await in_time(self._take(table, step.move, step.made))
            self._steps_done += 1
            if 2 * self._steps_done >= all_steps:
                self._is_half_way.set()
        if not all(phone.screen["phase"] == "over" for phone in table.phones.values()):
            raise RuntimeError(f"the hand at table {table.id} has not ended")

    async def _take(self, table: Table, move: Move, made: tuple[Move, ...]) -> None:
        mover, began, restarts = table.phones[move.seat], perf_counter(), self._restarts
        shown = {phone: _position(phone) for phone in table.phones.values()}
        watching = list(shown) if made else [mover]

        def shows_it(phone: Pupil) -> bool:
            return _position(phone) != shown[phone]

        self._taps_under_way += 1
        # After a restart, a tap that was stored and never acknowledged is void, and needs no other.
        while not shows_it(mover):
            mover.tap("move", str(move))
            await mover.until(mover.is_settled)
            mover.repeats += not shows_it(mover)
        self._taps_under_way -= 1
        table.accepted += map(str, made)
        table.answered = [] if made else [*table.answered, str(move)]
        for phone in watching:
            await phone.until(partial(shows_it, phone))
        if restarts == self._restarts:
            self.waits.append(max(phone.screen_at for phone in watching) - began)

    async def _kill_and_restart(self) -> None:
        await self._is_half_way.wait()
        while not self._taps_under_way and any(map(_has_more_to_play, self.tables)):
            await asyncio.sleep(0)
        self._is_up.clear()
        self._restarts += 1
        self._server.kill()
        await all_in_time(tab.until(tab.is_cut_off) for tab in self.tabs)
        self.cut_off, began = self._taps_under_way, perf_counter()
        self.lost_at_the_kill = self.accepted() - self.stored()
        await self._server.start()
        await all_in_time(tab.until(partial(_has_drawn_since, tab, began)) for tab in self.tabs)
        self.recovery = perf_counter() - began
        self._is_up.set()

    def accepted(self) -> int:
        return sum(len(table.accepted) + len(table.answered) for table in self.tables)

    def stored(self) -> int:
        """Of those that were accepted, each in its own place."""
        on_disk, found = _on_disk(self._server.data), 0
        for table in self.tables:
            moves, said = on_disk[table.id]
            found += sum(a == b for a, b in zip(table.accepted, moves, strict=False))
            is_opened = len(moves) > len(table.accepted)
            found += sum(is_opened or answer in said for answer in table.answered)
        return found


def _has_a_table(phone: Pupil) -> bool:
    return bool(phone.screen)


def _has_drawn_since(tab: Tab, then: float) -> bool:
    return tab.screen_at > then


def _has_more_to_play(table: Table) -> bool:
    return table.phones[1].screen["phase"] != "over"


def _position(phone: Pupil) -> object:
    """What a move changes on a screen, and a restart does not."""
    return [phone.screen[part] for part in ("scene", "phase", "mayMove", "buttons", "log")]


def measure(tables: int, seconds: float) -> dict[str, float]:
    began, load = perf_counter(), psutil.getloadavg()[0]
    allow_many_open_files()
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        lesson = Lesson(server, seconds)
        try:
            asyncio.run(lesson.hold(tables))
        finally:
            server.kill()
        stored = lesson.stored() - lesson.lost_at_the_kill
    taps = sum(1 + len(step.answers) for table in lesson.tables for step in table.steps)
    return {
        "accepted": lesson.accepted(),
        "stored": stored,
        "p95_ms": in_ms(lesson.waits, 0.95),
        "median_ms": in_ms(lesson.waits, 0.5),
        "max_ms": in_ms(lesson.waits),
        "tables": tables,
        "taps_a_second": round(taps / seconds, 1),
        "cut_off": lesson.cut_off,
        "taps_repeated": sum(tab.repeats for tab in lesson.tabs),
        "recovery_ms": in_ms([lesson.recovery]),
        "seconds": round(perf_counter() - began, 1),
        "load_before": round(load, 2),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=count, default=10)
    parser.add_argument("--seconds", type=count, default=30, help="of thinking, in a whole hand")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    options = parser.parse_args()
    figures = measure(options.tables, options.seconds)
    lines = (f"{name:16} {value}" for name, value in figures.items())
    print(json.dumps(figures) if options.json else "\n".join(lines))
    return int(figures["stored"] != figures["accepted"])


if __name__ == "__main__":
    sys.exit(main())
