"""A browser tab without the browser: Streamlit's websocket protocol, and our scripts' part."""

import asyncio
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets import ConnectionClosed, InvalidHandshake, Origin, Subprotocol
from websockets.asyncio.client import connect

_PATIENCE_SECONDS = 6
_STUCK_SECONDS = 20
_RECONNECT_SECONDS = 0.5
_REPORT_AGAIN_SECONDS = 0.7


@dataclass
class Element:
    kind: str
    body: Any
    fragment: str
    run: str

    @property
    def id(self) -> str:
        return str(getattr(self.body, "id", ""))


@dataclass
class _Cached:
    payload: bytes
    fragment: str
    last_run: int


class Tab:
    """It keeps its page, its widgets' values and its storage when the connection drops."""

    def __init__(self, host: str, query: str, record: str = "") -> None:
        self.screen: dict[str, Any] = {}
        """The table's, if the page has one."""
        self.screen_at = 0.0
        self.runs_finished = 0
        """Of the whole script, on this connection."""
        self.bytes_received = self.repeats = self.nudges = 0
        self._host, self._query = host, query
        self._session = self._page = self._run = ""
        self._elements: dict[tuple[int, ...], Element] = {}
        self._values: dict[str, WidgetState] = {}
        self._cache: dict[str, _Cached] = {}
        self._runs = self._cache_age = 0
        self._timers: dict[str, tuple[float, asyncio.Task[None]]] = {}
        self._outbox: asyncio.Queue[bytes] | None = None
        self._changed = asyncio.Event()
        self._storage = _Storage(self, record)

    async def stay_open(self) -> None:
        reminding = asyncio.create_task(self._storage.report_until_heard())
        try:
            while True:
                with suppress(OSError, ConnectionClosed, InvalidHandshake):
                    await self._converse()
                await asyncio.sleep(_RECONNECT_SECONDS)
        finally:
            reminding.cancel()
            self._stop_timers(*self._timers)

    async def until(self, is_so: Callable[[], object]) -> None:
        while not is_so():
            self._changed.clear()
            await self._changed.wait()

    async def insist(self, act: Callable[[], None], is_done: Callable[[], object]) -> None:
        """As a person does when the table says that no answer came."""
        while True:
            act()
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    return await self.until(is_done)
            self.repeats += 1

    async def expect(self, is_so: Callable[[], object]) -> None:
        """A person whose page seems stuck taps the top bar, which runs the whole page again."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_STUCK_SECONDS):
                    return await self.until(is_so)
            self.nudges += 1
            self._rerun()

    def is_cut_off(self) -> bool:
        return self._outbox is None

    def is_loaded(self) -> bool:
        return self.runs_finished > 0 and self._storage.is_heard()

    def widget(self, key: str) -> Element | None:
        return next((e for e in self._elements.values() if e.id.endswith(f"-{key}")), None)

    def markup(self, kind: str = "html") -> str:
        return "".join(e.body.body for e in self._elements.values() if e.kind == kind)

    async def type(self, key: str, text: str) -> None:
        """Into a form, which sends nothing until its button is pressed."""
        field = await self._shown(key)
        self._values[field.id] = WidgetState(id=field.id, string_value=text)

    async def press(self, key: str, is_done: Callable[[], object]) -> None:
        button = await self._shown(key)
        pressed = WidgetState(id=button.id, trigger_value=True)
        await self.insist(lambda: self._rerun(button.fragment, pressed), is_done)

    def tap(self, action: str, value: str = "") -> None:
        self.trigger(
            "table", "tap", {"serial": self.screen["serial"], "do": action, "value": value}
        )

    async def do(self, action: str, value: str = "") -> float:
        """The seconds from a tap to the next screen."""
        serial, began = self.screen["serial"], perf_counter()
        await self.insist(
            lambda: self.tap(action, value), lambda: self.screen.get("serial", serial) != serial
        )
        return self.screen_at - began

    async def go_to_table(self, query: str) -> None:
        self._query, serial = query, self.screen.get("serial")
        await self.insist(self._rerun, lambda: self.screen.get("serial", serial) != serial)

    def trigger(self, key: str, event: str, value: object) -> None:
        if component := self.widget(key):
            state = WidgetState(
                id=f"$$STREAMLIT_INTERNAL_KEY_{component.id}__events",
                json_trigger_value=json.dumps([{"event": event, "value": value}]),
            )
            self._rerun(component.fragment, state)

    async def _shown(self, key: str) -> Element:
        await self.until(lambda: self.is_loaded() and self.widget(key))
        found = self.widget(key)
        assert found
        return found

    async def _converse(self) -> None:
        protocols = ["streamlit", "PLACEHOLDER_AUTH_TOKEN", *filter(None, [self._session])]
        async with connect(
            f"ws://{self._host}/_stcore/stream",
            origin=Origin(f"http://{self._host}"),
            subprotocols=[Subprotocol(name) for name in protocols],
            proxy=None,
            max_size=None,
            ping_interval=None,
            open_timeout=15,
            close_timeout=0,
        ) as socket:
            outbox = self._outbox = asyncio.Queue()

            async def send() -> None:
                with suppress(ConnectionClosed):
                    while True:
                        await socket.send(await outbox.get())

            sending = asyncio.create_task(send())
            try:
                self._rerun()
                while True:
                    self._receive(await socket.recv(decode=False))
            finally:
                sending.cancel()
                self._outbox, self.runs_finished = None, 0
                self._changed.set()

    def _rerun(self, fragment: str = "", *triggers: WidgetState, is_auto: bool = False) -> None:
        if self._outbox is None:
            return
        message = BackMsg()
        state = message.rerun_script
        state.query_string, state.page_script_hash = self._query, self._page
        state.fragment_id, state.is_auto_rerun = fragment, is_auto
        state.widget_states.widgets.extend([*self._values.values(), *triggers])
        state.cached_message_hashes.extend(self._cache)
        state.context_info.url = f"http://{self._host}/"
        state.context_info.timezone, state.context_info.locale = "Asia/Dhaka", "bn-BD"
        self._outbox.put_nowait(message.SerializeToString())

    def _receive(self, payload: bytes) -> None:
        self.bytes_received += len(payload)
        message = self._through_the_cache(payload)
        match message.WhichOneof("type"):
            case "new_session":
                begun, run = message.new_session, message.metadata.run
                self._session = begun.initialize.session_id or self._session
                self._page, self._run = begun.page_script_hash, run.script_run_id
                if not run.fragment_ids:
                    self._cache_age = begun.config.max_cached_message_age
                    self._stop_timers(*self._timers)
            case "delta":
                self._draw(message)
            case "script_finished" if message.script_finished != message.FINISHED_EARLY_FOR_RERUN:
                self._finish(message)
            case "page_info_changed":
                self._query = message.page_info_changed.query_string
            case "auto_rerun":
                self._start_timer(message.auto_rerun.fragment_id, message.auto_rerun.interval)
            case "stop_auto_rerun":
                self._stop_timers(*message.stop_auto_rerun.fragment_ids)

    def _through_the_cache(self, payload: bytes) -> ForwardMsg:
        message: ForwardMsg = ForwardMsg.FromString(payload)
        if message.ref_hash:
            cached = self._cache[message.ref_hash]
            cached.last_run = self._runs
            whole: ForwardMsg = ForwardMsg.FromString(cached.payload)
            whole.metadata.CopyFrom(message.metadata)
            return whole
        if message.metadata.cacheable:
            self._cache[message.hash] = _Cached(payload, message.delta.fragment_id, self._runs)
        return message

    def _draw(self, message: ForwardMsg) -> None:
        path, delta = tuple(message.metadata.delta_path), message.delta
        before = self._elements.pop(path, None)
        if not (kind := delta.new_element.WhichOneof("type")):
            return
        element = Element(kind, getattr(delta.new_element, kind), delta.fragment_id, self._run)
        if element.id:
            self._keep(lambda other: other.id != element.id)
        self._elements[path] = element
        if kind == "bidi_component" and not (before and before.body == element.body):
            self._mount(element)
        self._changed.set()

    def _mount(self, element: Element) -> None:
        if element.body.component_name == "pathshala_visitor":
            (data,) = json.loads(element.body.json)
            if "screen" in data and (data["heard"] or self._storage.is_empty()):
                self.screen, self.screen_at = data["screen"], perf_counter()
            self._storage.synchronise("table" if "screen" in data else "browser", data)

    def _finish(self, message: ForwardMsg) -> None:
        run = message.metadata.run
        # The server drops unsent output that a newer run is about to replace.
        dropped = set(message.metadata.delivery.dropped_fragment_ids)
        fragments = set(run.fragment_ids) - dropped
        if run.fragment_ids and not fragments:
            return

        def is_outside(fragment: str) -> bool:
            return bool(fragments) and fragment not in fragments

        self._keep(
            lambda e: e.run == run.script_run_id or e.fragment in dropped or is_outside(e.fragment)
        )
        shown = {element.id for element in self._elements.values()}
        self._values = {name: value for name, value in self._values.items() if name in shown}
        if not self.widget("table"):
            self.screen = {}
        self._runs += 1
        self._cache = {
            name: cached
            for name, cached in self._cache.items()
            if is_outside(cached.fragment) or self._runs - cached.last_run <= self._cache_age
        }
        self.runs_finished += not fragments
        self._changed.set()

    def _keep(self, is_kept: Callable[[Element], bool]) -> None:
        self._elements = {path: e for path, e in self._elements.items() if is_kept(e)}

    def _start_timer(self, fragment: str, seconds: float) -> None:
        async def tick() -> None:
            # As with `setInterval`, a slow server gets no fewer requests.
            for due in _every(seconds):
                await asyncio.sleep(due - perf_counter())
                self._rerun(fragment, is_auto=True)

        if fragment not in self._timers or self._timers[fragment][0] != seconds:
            self._stop_timers(fragment)
            self._timers[fragment] = seconds, asyncio.create_task(tick())

    def _stop_timers(self, *fragments: str) -> None:
        for fragment in self._timers.keys() & fragments:
            self._timers.pop(fragment)[1].cancel()


def _every(seconds: float) -> Iterator[float]:
    due = perf_counter()
    while True:
        due = max(due + seconds, perf_counter())
        yield due


class _Storage:
    """`tutorial/web/js/storage.js`, over a dictionary in place of `localStorage`."""

    def __init__(self, tab: Tab, record: str) -> None:
        self._tab = tab
        self._slots = {"1": record} if record else {}
        self._session, self._reports, self._heard = "", 0, 0
        self._component = ""
        self._needs_font = True  # The dearer case.

    def is_empty(self) -> bool:
        return not self._slots

    def synchronise(self, component: str, data: dict[str, Any]) -> None:
        self._component, self._heard = component, data["heard"]
        self._needs_font &= not data["font"]
        if data["session"] != self._session:
            self._session, self._reports = data["session"], self._reports + 1
            self._report()
        elif self._heard == self._reports and (write := data["write"]):
            self._slots[str(write["slot"])] = write["text"]

    def is_heard(self) -> bool:
        return self._heard == self._reports > 0

    async def report_until_heard(self) -> None:
        while True:
            await asyncio.sleep(_REPORT_AGAIN_SECONDS)
            if self._heard != self._reports:
                self._report()

    def _report(self) -> None:
        report = {"number": self._reports, "slots": self._slots, "failed": False}
        self._tab.trigger(self._component, "report", report | {"needs_font": self._needs_font})
