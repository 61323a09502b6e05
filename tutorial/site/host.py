"""What runs in the browser's worker. `js/worker.js` calls it."""

import gc
import sys
from collections.abc import Iterator

from tutorial.site import font, machine
from tutorial.visit.channel import Channel, unknown
from tutorial.visit.messages import read_envelope

sys.modules["engine.wasm.machine"] = machine
sys.modules["tutorial.table.font"] = font


class Host:
    """A worker serves one tab, and so one visit."""

    def __init__(self) -> None:
        self._channel: Channel | None = None
        self._chores = _chores()

    def answer(self, text: str) -> str:
        from tutorial.pages.routes import new_visit

        envelope = read_envelope(text)
        if not (self._channel and self._channel.follows(envelope)):
            if not envelope.hello:
                return unknown(envelope)
            visit = new_visit(is_live=False, has_a_server=False)
            self._channel = Channel(envelope.visit, envelope.hello, visit)
        self._channel.receive(envelope)
        return self._channel.answer()

    def prepare(self) -> bool:
        """Read a little of what later pages need. False once there is nothing left."""
        return next(self._chores, False)


def _chores() -> Iterator[bool]:
    from lessons import course

    # All that has been imported lives for ever, and looking through it would hold up a tap.
    gc.freeze()
    gc.enable()
    for _ in course().values():
        gc.freeze()
        yield True
