"""The visits that this server holds, and the threads that do their work."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from time import monotonic
from typing import TypeVar

from tutorial.visit.channel import Channel

T = TypeVar("T")

MOST_VISITS = 3000
SECONDS_KEPT_WHEN_GONE = 3600
"""A visit that has been forgotten is made again from its browser's address and record."""
_QUICK_SECONDS = 0.02


@dataclass
class Held:
    channel: Channel | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    owner: object = None
    """The connection that it is on."""
    left_at: float = 0


class Visits:
    """Only the event loop calls it."""

    def __init__(self) -> None:
        self._held: dict[str, Held] = {}
        self._threads = ThreadPoolExecutor(MOST_VISITS, "visit")
        self._turn = asyncio.Lock()

    def take(self, name: str, owner: object) -> Held | None:
        """None if there is no room."""
        if name not in self._held:
            self._forget_the_idle()
            if len(self._held) >= MOST_VISITS:
                return None
        held = self._held.setdefault(name, Held())
        held.owner = owner
        return held

    def leave(self, name: str, owner: object) -> None:
        if (held := self._held.get(name)) and held.owner is owner:
            held.owner, held.left_at = None, monotonic()
            if not held.channel:
                self.forget(name)

    def forget(self, name: str, owner: object = None) -> None:
        """Unless another connection has taken it over."""
        if (held := self._held.get(name)) and held.owner is owner:
            del self._held[name]
            if held.channel:
                held.channel.visit.close()

    def _forget_the_idle(self) -> None:
        gone = sorted((held.left_at, name) for name, held in self._held.items() if not held.owner)
        for left_at, name in gone:
            if len(self._held) >= MOST_VISITS or left_at < monotonic() - SECONDS_KEPT_WHEN_GONE:
                self.forget(name)

    async def work(self, job: Callable[[], T]) -> T:
        """Quick jobs go in order, one at a time, which is faster than sharing the interpreter. One
        that turns out slow goes on in its own thread, and the next begins.
        """
        async with self._turn:
            running = asyncio.get_running_loop().run_in_executor(self._threads, job)
            await asyncio.wait([running], timeout=_QUICK_SECONDS)
        return await running
