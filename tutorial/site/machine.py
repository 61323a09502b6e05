"""Running the kernels in the browser's own WebAssembly, in place of `engine/wasm/machine.py`."""

from importlib import import_module

from engine.wasm.failure import KernelFailed


def run(name: str, block: bytes, spare: int) -> bytes:
    """`js/kernels.js` is the other half."""
    after = import_module("browser").runKernel(name, block, spare)
    if isinstance(after, str):
        raise KernelFailed(f"{name} stopped: {after}")
    return bytes(after.to_bytes())
