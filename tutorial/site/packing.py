"""Run by Pyodide's own Python under Node, since bytecode must be made by the Python that reads it.

`building.py` has put the sources in `/mounted/sources`. This writes `boot`, a zip of the part of
the standard library that Python starts with, and `app`, which has all the rest. It packs them and
whatever else is in `/mounted/large` with Zstandard, which is a fifth smaller than gzip.
"""

import sys
from importlib import import_module

zstd = import_module("compression.zstd")
AT_THE_START = list(sys.modules.values())

import marshal  # noqa: E402
from importlib.util import MAGIC_NUMBER  # noqa: E402
from pathlib import Path  # noqa: E402
from zipfile import ZipFile, ZipInfo  # noqa: E402

_MOUNTED = Path("/mounted")
_SOURCES = _MOUNTED / "sources"
_OURS = ("engine/", "lessons/", "tutorial/")
_LARGE = _MOUNTED / "large"
_FIRST_PAGES = ("routes", "home", "course", "practice", "puzzles", "play")
_ONLY_AS_IMPORTED = {
    *("_pydatetime", "_pyio", "_pyrepl", "argparse", "asyncio", "bdb", "cProfile", "compileall"),
    *("concurrent", "configparser", "ctypes", "dbm", "doctest", "email", "ftplib", "http"),
    *("imaplib", "logging", "mailbox", "modulefinder", "multiprocessing", "optparse", "pdb"),
    *("pickletools", "plistlib", "poplib", "profile", "pstats", "pydoc", "smtplib", "socketserver"),
    *("tarfile", "trace", "unittest", "wsgiref", "xml", "xmlrpc"),
}
"""Of the standard library. The rest is kept whole, so that no late import can fail."""
_UNCHECKED = b"\1" + bytes(11)
_SMALLEST = 19


def _paths_of(modules: list[object]) -> set[str]:
    named = (str(getattr(module, "__file__", "")) for module in modules)
    return {path.partition(".zip/")[2] or path.removeprefix(f"{_SOURCES}/") for path in named}


def _bytecode(path: str, source: bytes) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)


def _is_needed_only_if_imported(path: str) -> bool:
    return path.split("/")[0].removesuffix(".py") in _ONLY_AS_IMPORTED


def main() -> None:
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        files = {name: library.read(name) for name in library.namelist() if not name.endswith("/")}
    given = (path for path in sorted(_SOURCES.rglob("*")) if path.is_file())
    files |= {str(path.relative_to(_SOURCES)): path.read_bytes() for path in given}

    sys.path.insert(0, str(_SOURCES))
    sys.dont_write_bytecode = True
    for name in ("site.host", *(f"pages.{page}" for page in _FIRST_PAGES)):
        import_module(f"tutorial.{name}")
    first, soon = _paths_of([*AT_THE_START]), _paths_of([*sys.modules.values()])
    for path in files:
        if path.startswith(_OURS) and path.endswith(".py"):
            import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    used = _paths_of([*sys.modules.values()])

    # Bytecode starts sooner and source is smaller, so only what is soon imported is compiled.
    rest = {}
    with ZipFile(_LARGE / "boot", "w") as boot:
        for path, data in files.items():
            if path in first:
                boot.writestr(ZipInfo(f"{path}c"), _bytecode(path, data))
            elif path in soon:
                rest[f"{path}c"] = _bytecode(path, data)
            elif path in used or not _is_needed_only_if_imported(path):
                rest[path] = data
        unpacking = (_MOUNTED / "unpacking.py").read_bytes()
        boot.writestr(ZipInfo("unpacking.pyc"), _bytecode("unpacking.py", unpacking))
    alike = dict(sorted(rest.items(), key=lambda item: (Path(item[0]).suffix, item[0])))
    (_LARGE / "app").write_bytes(marshal.dumps(alike, 2))
    for large in _LARGE.iterdir():
        large.write_bytes(zstd.compress(large.read_bytes(), _SMALLEST))


if __name__ == "__main__":
    main()
