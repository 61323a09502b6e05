"""The first thing that the worker runs, with only a part of the standard library to hand."""

import gc
import marshal
import os
import sys
from importlib import import_module

HOME = "/app"


def unpack(archive: bytes) -> None:
    gc.disable()
    files: dict[str, bytes] = marshal.loads(import_module("compression.zstd").decompress(archive))
    for folder in sorted({os.path.dirname(path) for path in files}):  # noqa: PTH120
        os.makedirs(f"{HOME}/{folder}", exist_ok=True)  # noqa: PTH103
    for path, data in files.items():
        with open(f"{HOME}/{path}", "wb", buffering=0) as file:  # noqa: PTH123
            file.write(data)
    sys.path[:] = [HOME, *(path for path in sys.path if path.endswith(".zip"))]
    sys.dont_write_bytecode = True
    # A package that Python starts with has the rest of its modules here.
    for name, module in list(sys.modules.items()):
        if isinstance(places := getattr(module, "__path__", None), list):
            places.append(f"{HOME}/{name.replace('.', '/')}")
