"""Finding a port to listen on."""

import socket
import sys

from tutorial.voices import say_in_both

HOST = "127.0.0.1"
_PORTS_TRIED = 50


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def _is_free(port: int) -> bool:
    try:
        socket.create_server((HOST, port)).close()
    except OSError:
        return False
    return True


def choose_port(wanted: int | None, usual: int) -> int | None:
    """The port asked for, or else the first free one from the usual. Says so if there is none."""
    ports = [wanted] if wanted else range(usual, usual + _PORTS_TRIED)
    port = next(filter(_is_free, ports), None)
    if port is None:
        say_in_both(sys.stderr, "port-taken", port=str(ports[0]))
    return port
