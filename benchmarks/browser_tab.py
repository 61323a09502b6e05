"""A browser tab without the browser: our scripts' part in a visit, with nothing drawn."""

import asyncio
import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import uniform
from secrets import token_hex
from time import perf_counter
from typing import Any

from websockets import ConnectionClosed, InvalidHandshake, Origin
from websockets.asyncio.client import connect

Json = dict[str, Any]

_SOONEST_SECONDS, _LATEST_SECONDS = 0.25, 2
_STUCK_SECONDS = 20


class Scripts:
    """`channel.js`, `storage.js` and `app.js` of `tutorial/visit/js`, over any line."""

    def __init__(self, carry: Callable[[Json], None], address: str, record: str = "") -> None:
        self.page: Json = {"address": address, "blocks": []}
        self.table: Json = {}
        self.notices = Counter[str]()
        self.waiting: list[Json] = [{"kind": "font", "number": 1}]  # The dearer case.
        self._carry, self._name = carry, token_hex(32)
        self._heard = self._done = 0
        self._slots: dict[str, Json] = {"1": json.loads(record)} if record else {}

    @property
    def screen(self) -> Json:
        """The table's, if the page has one."""
        screen: Json = self.table.get("screen", {})
        return screen

    def send(self, kind: str, **fields: object) -> None:
        self.waiting.append({"kind": kind, **fields, "number": self._done + len(self.waiting) + 1})
        self.flush()

    def go(self, address: str) -> None:
        self.send("go", address=address, step=True)

    def press(self, action: str, value: str = "") -> None:
        self.send("press", do=action, value=value, nonce=token_hex(32))

    def tap(self, action: str, value: str = "") -> None:
        serial, mark = self.screen["serial"], self.table["mark"]
        self.send("tap", serial=serial, mark=mark, do=action, value=value)

    def flush(self) -> None:
        hello = None if self._heard else self._hello()
        self._carry(
            {"visit": self._name, "heard": self._heard, "hello": hello, "messages": self.waiting}
        )

    def _hello(self) -> Json:
        slots = {
            slot: json.dumps(kept, separators=(",", ":")) for slot, kept in self._slots.items()
        }
        where = {"address": self.page["address"], "mark": self.table.get("mark", 0)}
        return {"slots": slots, "cannotSave": False, "done": self._done, **where}

    def receive(self, answer: Json) -> bool:
        """Whether it brought a screen."""
        if "refused" in answer:
            raise RuntimeError(answer["refused"])
        if answer["visit"] != self._name:
            return False
        if answer.get("unknown"):
            self._name, self._heard = token_hex(32), 0
            self.flush()
            return False
        if answer["number"] <= (heard := self._heard):
            return False
        self._heard, self._done, self.page = answer["number"], answer["done"], answer["screen"]
        self.waiting = [message for message in self.waiting if message["number"] > self._done]
        self.table = next((block for block in self.page["blocks"] if block["kind"] == "table"), {})
        fresh = (effect for effect in answer["effects"] if effect["number"] > heard)
        self.notices.update(effect["name"] for effect in fresh if effect["kind"] == "notice")
        if answer["changes"]:
            _apply(answer["changes"], self._slots.setdefault(str(answer["slot"]), {}))
        if any("bytes" in effect for effect in answer["effects"] if effect["number"] > heard):
            self.flush()
        return True

    def controls(self) -> Iterator[Json]:
        """The page's blocks that can be pressed or filled in."""
        return _controls(self.page["blocks"])


def _apply(changes: Json, record: Json) -> None:
    for name, part in changes.items():
        if isinstance(part, dict):
            entries = record.get(name, {}) | part
            part = {key: entry for key, entry in entries.items() if entry is not None}
        record[name] = part


def _controls(blocks: list[Json]) -> Iterator[Json]:
    for block in blocks:
        if "do" in block:
            yield block
        buttons = [block[part] for part in ("submit", "sure") if part in block]
        yield from _controls([*block.get("blocks", ()), *buttons])


def connection(host: str, path: str, **more: Any) -> connect:
    """By default this offers `permessage-deflate; client_max_window_bits`, as Chromium does."""
    return connect(
        f"ws://{host}/{path}",
        origin=Origin(f"http://{host}"),
        proxy=None,
        max_size=None,
        ping_interval=None,
        open_timeout=None,
        close_timeout=0,
        **more,
    )


class Tab(Scripts):
    """Over `tutorial/web/js/socket.js`. It keeps its page and record when the connection drops."""

    def __init__(self, host: str, address: str, record: str = "") -> None:
        super().__init__(self._put, address, record)
        self.screen_at = 0.0
        self.bytes_received = 0
        """Once inflated."""
        self.repeats = 0
        """Taps that the visit called void, and that had to be made anew."""
        self.stalls = 0
        """Waits for news so long that a person would have nudged the page."""
        self._host, self._wait = host, _SOONEST_SECONDS
        self._outbox: asyncio.Queue[str] | None = None
        self._changed = asyncio.Event()

    async def stay_open(self) -> None:
        while True:
            with suppress(OSError, ConnectionClosed, InvalidHandshake):
                await self._converse()
            await asyncio.sleep(self._wait * uniform(0.5, 1))
            self._wait = min(1.5 * self._wait, _LATEST_SECONDS)

    def is_cut_off(self) -> bool:
        return self._outbox is None

    def is_settled(self) -> bool:
        return not self.waiting

    async def until(self, is_so: Callable[[], object]) -> None:
        while not is_so():
            self._changed.clear()
            await self._changed.wait()

    async def expect(self, is_so: Callable[[], object]) -> None:
        began = perf_counter()
        await self.until(is_so)
        self.stalls += perf_counter() - began > _STUCK_SECONDS

    async def do(self, action: str, value: str = "") -> float:
        """The seconds from a tap to its screen."""
        began = perf_counter()
        while True:
            void = self.notices["tap-void"]
            self.tap(action, value)
            await self.until(self.is_settled)
            if self.notices["tap-void"] == void:
                return self.screen_at - began
            self.repeats += 1

    def _put(self, envelope: Json) -> None:
        if self._outbox is not None:
            self._outbox.put_nowait(json.dumps(envelope, ensure_ascii=False, separators=(",", ":")))

    async def _converse(self) -> None:
        async with connection(self._host, "visit") as socket:
            outbox = self._outbox = asyncio.Queue()

            async def send() -> None:
                with suppress(ConnectionClosed):
                    while True:
                        await socket.send(await outbox.get())

            sending = asyncio.create_task(send())
            try:
                self.flush()
                while True:
                    self._hear(await socket.recv(decode=False))
            finally:
                sending.cancel()
                self._outbox = None
                self._changed.set()

    def _hear(self, payload: bytes) -> None:
        self.bytes_received += len(payload)
        self._wait = _SOONEST_SECONDS
        if self.receive(json.loads(payload)):
            self.screen_at = perf_counter()
            self._changed.set()
