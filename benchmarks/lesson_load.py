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
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection

from benchmarks.browser_tab import Tab, connection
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


class Visitor:
    def __init__(self, server: str, number: int) -> None:
        self.host, self.lang = urlsplit(server).netloc, "en" if number % 4 == 3 else "bn"
        self.number, self.dice = number, Random(number)
        self.waits: list[float] = []
        self.think = 2.0
        """The mean of the seconds between an answer and the next tap."""

    async def visit(self) -> None:
        raise NotImplementedError

    async def pause(self) -> None:
        await asyncio.sleep(self.dice.uniform(0.5, 1.5) * self.think)


class _OurVisitor(Visitor):
    def __init__(self, server: str, number: int, query: str = "", record: str = "") -> None:
        super().__init__(server, number)
        self.tab = Tab(self.host, f"lang={self.lang}&{query}", record)

    async def visit(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self.tab.stay_open())
            await self.tab.until(self.tab.is_settled)
            await self.act(self.tab)

    async def act(self, tab: Tab) -> None:
        raise NotImplementedError


class Learner(_OurVisitor):
    """Goes round the whole course, each from a different lesson."""

    async def act(self, tab: Tab) -> None:
        for lesson in islice(cycle(course()), self.number, None):
            tab.go(f"lang={self.lang}&lesson={lesson}")
            await tab.until(tab.is_settled)
            for tap in _main_line(lesson):
                await self.pause()
                self.waits.append(await tab.do(*tap))
            if tab.screen["phase"] != Phase.END:
                raise RuntimeError(f"{lesson} was not finished")


class Player(_OurVisitor):
    """Makes any legal move, and the computer's replies are asked for at once."""

    def __init__(self, server: str, number: int) -> None:
        game, keeper = list(GAMES)[number % len(GAMES)], Keeper()
        begin(Match.dealt(game, "strong", {"seed": number}), keeper)
        super().__init__(server, number, f"match={game}", files.dumps(keeper.record))

    async def act(self, tab: Tab) -> None:
        while True:
            if tab.screen["more"]:
                self.waits.append(await tab.do("more"))
                continue
            await self.pause()
            tries = (tried for card in tab.screen["cards"].values() for tried in card["tries"])
            moves = [tried for tried in tries if tried["legal"]] or tab.screen["buttons"][-1:]
            await (tab.do("move", self.dice.choice(moves)["move"]) if moves else tab.do("deal"))


class Presser(Visitor):
    """Presses the bare button, over Streamlit's own websocket."""

    _button = _fragment = _count = ""

    async def visit(self) -> None:
        async with connection(self.host, "_stcore/stream", subprotocols=["streamlit"]) as socket:
            await self._run(socket, "0")
            while True:
                await self.pause()
                began = perf_counter()
                await self._run(socket, str(len(self.waits) + 1))
                self.waits.append(perf_counter() - began)

    async def _run(self, socket: ClientConnection, count: str) -> None:
        request = BackMsg()
        request.rerun_script.fragment_id = self._fragment
        if self._button:
            request.rerun_script.widget_states.widgets.add(id=self._button, trigger_value=True)
        await socket.send(request.SerializeToString())
        while self._count != count:
            delta = ForwardMsg.FromString(await socket.recv(decode=False)).delta
            self._count = delta.new_element.text.body
            if button := delta.new_element.button.id:
                self._button, self._fragment = button, delta.fragment_id


@asynccontextmanager
async def _present(visitors: Sequence[Visitor]) -> AsyncIterator[None]:
    async with asyncio.TaskGroup() as group:
        tasks = []
        for visitor in visitors:
            tasks.append(group.create_task(visitor.visit()))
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
    """No wait is timed here, because the server holds a connection to 40 messages a second."""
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
        print("taps repeated:", sum(visitor.tab.repeats for visitor in (*players, *learners)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=90, help="of timed taps")
    parser.add_argument("--moves", type=int, default=20_000, help="for the memory; 0 skips it")
    options = parser.parse_args()
    asyncio.run(_measure(options.seconds, options.moves))


if __name__ == "__main__":
    main()
