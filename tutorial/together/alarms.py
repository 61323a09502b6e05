"""How long each table has been waiting. After a restart every wait begins again."""

from collections.abc import Callable, Hashable
from threading import Timer
from time import monotonic


class Alarm:
    def __init__(self, waits_for: Hashable, seconds: float, ring: Callable[[], None]) -> None:
        self.waits_for, self.has_rung = waits_for, False
        self._ends_at, self._ring = monotonic() + seconds, ring
        self._timer = Timer(seconds, self.ring)
        self._timer.name, self._timer.daemon = "alarm", True
        self._timer.start()

    @property
    def seconds_left(self) -> float:
        return max(self._ends_at - monotonic(), 0)

    def ring(self) -> None:
        self.cancel()
        self.has_rung = True
        self._ring()

    def cancel(self) -> None:
        self._timer.cancel()
