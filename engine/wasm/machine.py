"""Running the kernels through wasmtime. Another host has only `run` to supply."""

import ctypes
from functools import cache
from importlib.resources import files
from threading import Lock

import wasmtime

from engine.wasm.failure import KernelFailed

_PAGE = 1 << 16
_MOST_KEPT = 8 << 20
"""A memory never shrinks, so one that held more bytes is let go."""
_loading = Lock()
_idle: list["_Machine"] = []


@cache
def _module() -> tuple[wasmtime.Engine, wasmtime.Module]:
    engine = wasmtime.Engine()
    return engine, wasmtime.Module(engine, (files(__package__) / "kernels.wasm").read_bytes())


def load() -> tuple[wasmtime.Engine, wasmtime.Module]:
    """Once, however many threads ask together. The first `run` does it otherwise."""
    with _loading:
        return _module()


class _Machine:
    """A memory of its own, for one call at a time."""

    def __init__(self) -> None:
        engine, module = load()
        self._store = wasmtime.Store(engine)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        memory = self._exports["memory"]
        assert isinstance(memory, wasmtime.Memory)
        self._memory, self._start = memory, memory.data_len(self._store)

    def run(self, name: str, block: bytes, spare: int) -> bytes:
        store, kernel, size = self._store, self._exports[name], len(block)
        assert isinstance(kernel, wasmtime.Func)
        if (lacking := self._start + size + spare - self._memory.data_len(store)) > 0:
            self._memory.grow(store, -(-lacking // _PAGE))
        address = ctypes.addressof(self._memory.data_ptr(store).contents) + self._start
        ctypes.memmove(address, block, size)
        ctypes.memset(address + size, 0, spare)
        kernel(store, self._start)
        return ctypes.string_at(address, size)


def run(name: str, block: bytes, spare: int) -> bytes:
    """Call an export with the address of a copy of `block`, which `spare` zero bytes follow.

    Returns the copy as the call left it. Any number of threads may call at once.
    """
    try:
        machine = _idle.pop()
    except IndexError:
        machine = _Machine()
    try:
        after = machine.run(name, block, spare)
    except (wasmtime.Trap, wasmtime.WasmtimeError) as error:
        # Its stack was left half way, so this machine is not used again.
        raise KernelFailed(f"{name} stopped: {error}") from error
    if len(block) + spare <= _MOST_KEPT:
        _idle.append(machine)
    return after
