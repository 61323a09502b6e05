"""The network between a browser and a server of our own: it counts, slows down and breaks."""

import socket
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Lock, Thread
from urllib.parse import urlsplit

HOST = "127.0.0.1"


class Relay:
    def __init__(self, server, bits_a_second=float("inf"), round_trip=0.0):
        self.bytes_down = 0
        self.is_cut = False
        """While it is, every connection is refused."""
        self.loses_requests = self.loses_answers = False
        """As on a weak signal, where nobody has noticed yet."""
        self.has_lost_something = Event()
        self._port, self._speed, self._delay = urlsplit(server).port, bits_a_second, round_trip / 2
        self._listener = socket.create_server((HOST, 0))
        self.address = f"http://{HOST}:{self._listener.getsockname()[1]}"
        self._open, self._busy_until, self._lock = [], 0.0, Lock()

    def __enter__(self):
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        _hang_up(self._listener)

    def cut(self):
        self.is_cut = True
        while self._open:
            _hang_up(self._open.pop())

    def mend(self):
        self.is_cut = self.loses_requests = self.loses_answers = False

    def _accept(self):
        with suppress(OSError):
            while True:
                self._join(self._listener.accept()[0])

    def _join(self, browser):
        server = socket.socket()
        if self.is_cut or server.connect_ex((HOST, self._port)):
            return _hang_up(browser, server)
        self._open += [browser, server]
        for source, sink in ((browser, server), (server, browser)):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            wire = SimpleQueue()
            Thread(target=self._read, args=(source, wire, source is server), daemon=True).start()
            Thread(target=_deliver, args=(wire, sink), daemon=True).start()
        return None

    def _read(self, source, wire, is_down):
        with suppress(OSError):
            while data := source.recv(16_384):
                if self.loses_answers if is_down else self.loses_requests:
                    self.has_lost_something.set()
                else:
                    sent = self._sent_down(len(data)) if is_down else time.monotonic()
                    wire.put((sent + self._delay, data))
        wire.put(None)

    def _sent_down(self, size):
        """All connections share one line."""
        with self._lock:
            self.bytes_down += size
            self._busy_until = max(self._busy_until, time.monotonic()) + 8 * size / self._speed
            return self._busy_until


def _deliver(wire, sink):
    with suppress(OSError):
        for due, data in iter(wire.get, None):
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(data)
    _hang_up(sink)


def _hang_up(*sockets):
    for one in sockets:
        with suppress(OSError):
            one.shutdown(socket.SHUT_RDWR)
        one.close()
