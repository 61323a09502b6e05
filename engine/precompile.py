"""Compiling the search and the playouts ahead of need, in a process that nobody waits for."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from threading import Thread

_COMPILED = ("engine.twenty_nine.kernels.compiled", "engine.continental.kernels.playouts")


@contextmanager
def compiling_in_background() -> Iterator[None]:
    """Fill Numba's cache at the lowest priority, for no longer than the block lasts."""
    try:
        child = subprocess.Popen(
            [sys.executable, "-m", __name__],
            cwd=Path(__file__).parents[1],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
        )
    except OSError:  # The first solve compiles it instead.
        yield
        return
    with child:
        Thread(target=child.wait, daemon=True).start()
        try:
            yield
        finally:
            child.kill()


def load_kernels() -> None:
    for module in _COMPILED:
        import_module(module)


def _end_with_parent() -> None:
    # The pipe closes even when the parent is killed outright.
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(19)
    Thread(target=_end_with_parent, daemon=True).start()
    load_kernels()
