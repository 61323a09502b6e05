"""40 learners in lessons and 4 playing `strong`: `python -m benchmarks.lesson_load`."""

import argparse
import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from functools import cache
from itertools import cycle, islice
from random import Random
from time import perf_counter
from urllib.parse import urlsplit

import psutil

from benchmarks.browser_tab import Tab
from benchmarks.web import app, baseline, percentile
from engine import Move
from engine.catalogue import GAMES
from lessons import course
from tutorial.learning.runner import Phase, Run
from tutorial.play.match import Match
from tutorial.play.playing import begin
from tutorial.progress import files
from tutorial.progress.keepers import Keeper

_LEARNERS, _PLAYERS = 40, 4
_SETTLING_SECONDS = 15
_MEMORY_READINGS = 10


@cache
def _main_line(lesson: str) -> list[tuple[str, str]]:
    """The taps that finish a lesson."""
    run, taps = Run.begin(course()[lesson]), []
    while run.phase is not Phase.END:
        if run.phase is not Phase.TASK:
            tap, run = ("next", ""), run.forward()
        elif run.question:
            tap, run = ("answer", run.question.right[0]), run.solved()[-1]
        else:
            tap, run = _tap_for(run.script[0]), run.play(run.script[0])
        taps.append(tap)
    return taps


def _tap_for(move: Move) -> tuple[str, str]:
    if move.verb == "lay":
        return "lay", ",".join(" ".join(map(str, meld.cards)) for meld in move.melds)
    return "move", str(move)


class Visitor(Tab):
    def __init__(self, server: str, number: int, query: str = "", record: str = "") -> None:
        self.lang = "en" if number % 4 == 3 else "bn"
        super().__init__(urlsplit(server).netloc, f"lang={self.lang}&{query}", record)
        self.number, self.dice = number, Random(number)
        self.waits: list[float] = []
        self.think = 2.0
        """The mean of the seconds between an answer and the next tap."""

    async def act(self) -> None:
        raise NotImplementedError

    async def pause(self) -> None:
        await asyncio.sleep(self.dice.uniform(0.5, 1.5) * self.think)


class Learner(Visitor):
    """Goes round the whole course, each from a different lesson."""

    async def act(self) -> None:
        await self.until(self.is_loaded)
        for lesson in islice(cycle(course()), self.number, None):
            await self.go_to_table(f"lang={self.lang}&lesson={lesson}")
            for tap in _main_line(lesson):
                await self.pause()
                self.waits.append(await self.do(*tap))
            if self.screen["phase"] != Phase.END:
                raise RuntimeError(f"{lesson} was not finished")


class Player(Visitor):
    """Makes any legal move, and the computer's replies are asked for at once."""

    def __init__(self, server: str, number: int) -> None:
        game, keeper = list(GAMES)[number % len(GAMES)], Keeper()
        begin(Match.dealt(game, "strong", {"seed": number}), keeper)
        super().__init__(server, number, f"match={game}", files.dumps(keeper.record))

    async def act(self) -> None:
        await self.until(lambda: self.screen)
        while True:
            if self.screen["more"]:
                self.waits.append(await self.do("more"))
                continue
            await self.pause()
            tries = (tried for card in self.screen["cards"].values() for tried in card["tries"])
            moves = [tried for tried in tries if tried["legal"]] or self.screen["buttons"][-1:]
            await (self.do("move", self.dice.choice(moves)["move"]) if moves else self.do("deal"))


class Presser(Visitor):
    """Presses the bare button."""

    async def act(self) -> None:
        await self.until(lambda: self.runs_finished)
        while True:
            await self.pause()
            began, counted = perf_counter(), str(len(self.waits) + 1)
            await self.press("tap", lambda counted=counted: self.markup("text") == counted)
            self.waits.append(perf_counter() - began)

    def is_loaded(self) -> bool:
        return True


@asynccontextmanager
async def _present(visitors: Sequence[Visitor]) -> AsyncIterator[None]:
    async with asyncio.TaskGroup() as group:
        tasks = []
        for visitor in visitors:
            tasks += [group.create_task(visitor.stay_open()), group.create_task(visitor.act())]
            await asyncio.sleep(0.1)
        yield
        for task in tasks:
            task.cancel()


async def _time(seconds: float, **groups: Sequence[Visitor]) -> None:
    await asyncio.sleep(_SETTLING_SECONDS)
    before = {visitor: len(visitor.waits) for group in groups.values() for visitor in group}
    await asyncio.sleep(seconds)
    for name, group in groups.items():
        ms = [1000 * wait for visitor in group for wait in visitor.waits[before[visitor] :]]
        figures = "  ".join(f"{share}% {percentile(ms, share):.0f} ms" for share in (50, 95, 99))
        print(f"{name.replace('_', ' '):14}{len(ms):6} taps  {figures}", flush=True)


def _listening_on(server: str) -> Iterator[psutil.Process]:
    for child in psutil.Process().children():
        if any(c.laddr.port == urlsplit(server).port for c in child.net_connections()):
            yield child


async def _weigh(server: str, learners: Sequence[Visitor], moves: int) -> None:
    (process,) = _listening_on(server)
    for learner in learners:
        learner.think = 0
    for reading in range(1, _MEMORY_READINGS + 1):
        while (
            made := sum(len(one.waits) for one in learners)
        ) < moves * reading / _MEMORY_READINGS:
            await asyncio.sleep(0.2)
        print(f"{made:6} lesson moves  {process.memory_info().rss / 1e6:.0f} MB", flush=True)


async def _measure(seconds: float, moves: int) -> None:
    for lesson in course():
        _main_line(lesson)
    with baseline("one_button") as bare:
        pressers = [Presser(bare, number) for number in range(_LEARNERS)]
        async with _present(pressers):
            await _time(seconds / 3, bare_button=pressers)
    with app() as ours:
        players = [Player(ours, number) for number in range(_PLAYERS)]
        learners = [Learner(ours, number) for number in range(_LEARNERS)]
        async with _present([*players, *learners]):
            await _time(seconds, lesson_moves=learners, strong_replies=players)
            if moves:
                await _weigh(ours, learners, moves)
        print("taps repeated:", sum(visitor.repeats for visitor in (*players, *learners)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=90, help="of timed taps")
    parser.add_argument("--moves", type=int, default=20_000, help="for the memory; 0 skips it")
    options = parser.parse_args()
    asyncio.run(_measure(options.seconds, options.moves))


if __name__ == "__main__":
    main()
