"""Our one websocket route. It carries a visit's messages, or tells a teacher's form of news."""

import asyncio
import json
import re
from asyncio import sleep
from collections.abc import Callable, Coroutine
from contextlib import suppress
from time import monotonic
from urllib.parse import urlsplit

import streamlit as st
from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from engine.words import LANGUAGES
from tutorial.classroom import news
from tutorial.pages.routes import new_visit
from tutorial.visit.channel import Channel, unknown
from tutorial.visit.messages import MOST_LETTERS, BadMessage, Envelope, read_envelope
from tutorial.voices import voice
from tutorial.web.address import for_other_devices
from tutorial.web.visits import Held, Visits
from tutorial.web.warming import warmed

IDLE_SECONDS = 4 * 3600
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 40, 200
_LETTERS_OF_A_MESSAGE = 50_000
"""A longer one counts as several."""
_IDLE = 4000


class _Close(Exception):
    def __init__(self, code: int) -> None:
        self.code = code


def _is_from_our_page(socket: WebSocket) -> bool:
    """A browser always names the page's origin. Other programs need not."""
    origin = socket.headers.get("origin")
    if origin is None or origin in st.get_option("server.corsAllowedOrigins"):
        return True
    with suppress(ValueError):
        return urlsplit(origin).netloc.lower() == socket.headers.get("host", "").lower()
    return False


async def serve_socket(socket: WebSocket, visits: Visits) -> None:
    if not _is_from_our_page(socket):
        await socket.close(status.WS_1008_POLICY_VIOLATION)
        return
    await socket.accept()
    topic = socket.query_params.get("news")
    connection = _Doorbell(socket, visits, topic) if topic else _VisitLine(socket, visits)
    with suppress(WebSocketDisconnect, RuntimeError):  # The second is a send after the close.
        try:
            await connection.serve()
        except _Close as closing:
            await socket.close(closing.code)


class _Connection:
    def __init__(self, socket: WebSocket, visits: Visits) -> None:
        self._socket, self._visits = socket, visits
        self._loop, self._has_news = asyncio.get_running_loop(), asyncio.Event()
        self._paid_until = 0.0

    def _hear_news(self) -> None:
        if not self._has_news.is_set() and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._has_news.set)

    async def _talk(
        self,
        take: Callable[[str], Coroutine[None, None, None]],
        tell: Callable[[], Coroutine[None, None, None]],
    ) -> None:
        async def pass_on_news() -> None:
            with suppress(WebSocketDisconnect, RuntimeError):
                while await self._has_news.wait():
                    self._has_news.clear()
                    await tell()

        telling = asyncio.create_task(pass_on_news())
        try:
            while True:
                await take(await self._next_text())
        finally:
            telling.cancel()

    async def _next_text(self) -> str:
        try:
            async with asyncio.timeout(IDLE_SECONDS):
                message = await self._socket.receive()
        except TimeoutError:
            raise _Close(_IDLE) from None
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect(message.get("code", status.WS_1005_NO_STATUS_RCVD))
        if (text := message.get("text")) is None:
            raise _Close(status.WS_1003_UNSUPPORTED_DATA)
        if len(text) > MOST_LETTERS:
            raise _Close(status.WS_1009_MESSAGE_TOO_BIG)
        return str(text)

    async def _keep_to_the_rate(self, messages: int) -> None:
        """Whoever sends too fast is kept waiting, and loses nothing."""
        now = monotonic()
        self._paid_until = max(self._paid_until, now) + messages / MESSAGES_A_SECOND
        if (wait := self._paid_until - now - MESSAGES_AT_ONCE / MESSAGES_A_SECOND) > 0:
            await sleep(wait)


class _Doorbell(_Connection):
    """It says only that there is news, and its topic cannot be guessed."""

    def __init__(self, socket: WebSocket, visits: Visits, topic: str) -> None:
        super().__init__(socket, visits)
        self._topic = topic

    async def serve(self) -> None:
        async def refuse(_: str) -> None:
            raise _Close(status.WS_1008_POLICY_VIOLATION)

        name = f"doorbell {id(self)}"
        if not re.fullmatch("[0-9a-f]{64}", self._topic):
            await refuse("")
        if not self._visits.take(name, self):
            raise _Close(status.WS_1013_TRY_AGAIN_LATER)
        news.listen(self._topic, self._hear_news)
        try:
            await self._talk(refuse, lambda: self._socket.send_text("{}"))
        finally:
            news.stop_listening(self._topic, self._hear_news)
            self._visits.forget(name, self)


class _VisitLine(_Connection):
    _name = ""
    _held: Held | None = None

    async def serve(self) -> None:
        await warmed()
        try:
            await self._talk(self._take, self._tell)
        except (_Close, WebSocketDisconnect) as closing:
            # A page that is closed or reloaded never asks for its visit again.
            if closing.code in (_IDLE, status.WS_1001_GOING_AWAY):
                self._visits.forget(self._name, self)
            raise
        finally:
            self._visits.leave(self._name, self)

    async def _take(self, text: str) -> None:
        await self._keep_to_the_rate(1 + len(text) // _LETTERS_OF_A_MESSAGE)
        try:
            envelope = read_envelope(text)
        except BadMessage:
            raise _Close(status.WS_1008_POLICY_VIOLATION) from None
        if envelope.visit != self._name:
            self._visits.forget(self._name, self)
        self._name, self._held = envelope.visit, self._visits.take(envelope.visit, self)
        if not (held := self._held):
            full = " ".join(voice(lang).word("server-is-full") for lang in LANGUAGES)
            await self._socket.send_text(json.dumps({"refused": full}))
            raise _Close(status.WS_1013_TRY_AGAIN_LATER)
        async with held.lock:
            before = held.channel.done if held.channel else 0
            answer = await self._visits.work(lambda: self._answer(held, envelope))
        await self._socket.send_text(answer)
        await self._keep_to_the_rate(
            max(sum(number > before for number in envelope.messages) - 1, 0)
        )

    def _answer(self, held: Held, envelope: Envelope) -> str:
        if not held.channel and envelope.hello:
            visit = new_visit(ip=self._socket.client.host if self._socket.client else "")
            visit.on_news = self._hear_news
            with suppress(ValueError):
                visit.base = for_other_devices(envelope.hello.base)
            held.channel = Channel(envelope.visit, envelope.hello, visit)
        if not held.channel or not held.channel.follows(envelope):
            return unknown(envelope)
        held.channel.visit.on_news = self._hear_news
        held.channel.receive(envelope)
        return held.channel.answer()

    async def _tell(self) -> None:
        # Shielded, because the lock must be held for as long as a thread is in the visit.
        if self._held and (answer := await asyncio.shield(self._news_for(self._held))):
            await self._socket.send_text(answer)

    async def _news_for(self, held: Held) -> str | None:
        async with held.lock:
            if held.channel and held.channel.visit.is_stale:
                return await self._visits.work(held.channel.answer)
        return None
