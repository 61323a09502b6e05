"""The files that the browser's Python needs, from this project and from what is installed."""

from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_LIBRARIES = (
    *("attrs", "babel", "cachetools", "charset-normalizer", "fluent.runtime", "fluent.syntax"),
    *("fsrs", "platformdirs", "pytz", "rapidfuzz", "segno", "tomli-w", "tomlkit"),
    "typing-extensions",
)
"""Each works as plain Python."""
_FONT = "justmytype-intl-south-asia"
_BABELS_DATA = ("global.dat", "root.dat", "en.dat", "bn.dat")
_OF_NO_USE = ("babel/messages/", "rapidfuzz/__pyinstaller/", "charset_normalizer/cli/")
_NOT_FOR_PYTHON = (".js", ".ts", ".wasm", ".pyc", ".nbi", ".nbc")
_FOR_OTHER_HOSTS = (
    *(
        "engine/wasm/machine.py",
        "tutorial/table/font.py",
        "tutorial/table/css/",
        "tutorial/visit/css/",
    ),
    *("lessons/book/", "lessons/notebooks/", "lessons/puzzles/mining/"),
    *("tutorial/web/", "tutorial/notebook/", "tutorial/stick/", "tutorial/commands/"),
    *("tutorial/site/", "tutorial/cli.py", "tutorial/__main__.py"),
)
_IN_THE_WORKER = tuple(
    f"tutorial/site/{name}.py" for name in ("__init__", "font", "host", "machine")
)


def sources() -> Iterator[tuple[str, Path]]:
    """Each with the path that it is imported from."""
    for package in ("engine", "lessons", "tutorial"):
        for path in (ROOT / package).rglob("*"):
            name = path.relative_to(ROOT).as_posix()
            is_left_out = name.startswith(_FOR_OTHER_HOSTS) and name not in _IN_THE_WORKER
            if path.is_file() and path.suffix not in _NOT_FOR_PYTHON and not is_left_out:
                yield name, path
    for library in _LIBRARIES:
        for file in distribution(library).files or ():
            name = file.as_posix()
            is_needed = file.suffix == ".py" or file.name in _BABELS_DATA
            if is_needed and not name.startswith(("..", *_OF_NO_USE)):
                yield name, Path(file.locate())


def licences() -> Iterator[tuple[str, str]]:
    """Of what the site carries besides Pyodide, by name."""
    yield "Tasher Pathshala", (ROOT / "LICENSE").read_text("utf-8")
    for library in (*_LIBRARIES, _FONT):
        found = distribution(library)
        files = [file for file in found.files or () if _is_a_licence(file.as_posix())]
        stated = found.metadata["License-Expression"] or found.metadata["License"] or ""
        yield f"{library} {found.version}", "\n".join(f.read_text("utf-8") for f in files) or stated


def _is_a_licence(path: str) -> bool:
    return (".dist-info/" in path and "LICEN" in path) or path.endswith("notosansbengali/OFL.txt")
