"""Finding a port to listen on."""

import os
import socket
import sys

from tutorial.voices import say_in_both

HOST = "127.0.0.1"
_PORTS_TRIED = 50


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.25)  # Windows takes two seconds to say no.
        return probe.connect_ex((HOST, port)) == 0


def _is_free(host: str, port: int) -> bool:
    with socket.socket() as probe:
        if os.name == "posix":  # As the servers do, so that a restart gets the same port.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((host, port))
        except OSError:
            return False
    # Windows and macOS let one address be bound while another program has all of them.
    return not is_listening(port)


def choose_port(wanted: int | None, usual: int, host: str = HOST) -> int | None:
    """The port asked for, or else the first free one from the usual. Says so if there is none."""
    ports = [wanted] if wanted else range(usual, usual + _PORTS_TRIED)
    port = next((port for port in ports if _is_free(host, port)), None)
    if port is None:
        say_in_both(sys.stderr, "port-taken", port=str(ports[0]))
    elif port != ports[0]:
        say_in_both(sys.stderr, "port-moved", usual=str(usual), port=str(port))
    return port
