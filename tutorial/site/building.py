"""Writing the site's folder. Every file that it needs is named by its content, so that two versions
can share a server or a cache and never be mixed."""

import gzip
import json
import shutil
import subprocess
from base64 import b64decode, b64encode
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.facts import fact
from tutorial.site import font, front
from tutorial.site.opening import opening
from tutorial.site.sources import ROOT, licences, sources
from tutorial.table.bundle import bundle
from tutorial.table.font import bengali_font
from tutorial.table.layouts.base import Json
from tutorial.voices import Refused

_HERE = Path(__file__).resolve().parent
_PYODIDE = ROOT / "node_modules" / "pyodide"
_ZSTD = ROOT / "node_modules" / "fzstd"
_PIECE = 256 * 1024
"""Bytes. A download that is cut loses at most this much of each file on its way."""
_PIECES = "pieces"
_MARK = "service-worker.js"


def parts() -> dict[str, bytes]:
    """All but the page itself, as the browser reads them once gunzipped. Raises `Refused`."""
    if not (node := shutil.which("node")) or not (_PYODIDE.is_dir() and _ZSTD.is_dir()):
        raise Refused([fact("site-needs-node")])
    lock = json.loads((_PYODIDE / "pyodide-lock.json").read_text("utf-8")) | {"packages": {}}
    return {
        "opening": opening().encode(),
        "font": b64decode(bengali_font()),
        "loader": (_PYODIDE / "pyodide.mjs").read_bytes(),
        "glue": (_PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "zstd": (_ZSTD / "esm" / "index.mjs").read_bytes(),
        "lock": json.dumps(lock).encode(),
        "kernels": (ROOT / "engine" / "wasm" / "kernels.wasm").read_bytes(),
        **_packed(node),
    }


def _packed(node: str) -> dict[str, bytes]:
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        for name, path in sources():
            (work / "sources" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, work / "sources" / name)
        (work / "sources/tutorial/site" / font.FILE.name).write_text(bengali_font(), "ascii")
        for name in ("packing.py", "unpacking.py"):
            shutil.copyfile(_HERE / name, work / name)
        (work / "large").mkdir()
        shutil.copyfile(_PYODIDE / "pyodide.asm.wasm", work / "large" / "python")
        subprocess.run([node, _HERE / "pack.mjs", work], check=True)
        return {path.name: path.read_bytes() for path in sorted((work / "large").iterdir())}


def may_be_written(folder: Path) -> bool:
    """It is new, or empty, or holds an earlier site."""
    return not folder.exists() or (folder / _MARK).exists() or not any(folder.iterdir())


def write(folder: Path, given: dict[str, bytes]) -> int:
    """Returns how many bytes a first visit needs."""
    files: dict[str, bytes] = {}

    def piece(data: bytes) -> Json:
        digest = sha256(data).digest()
        files[name := f"{_PIECES}/{digest.hex()[:20]}.bin"] = data
        return {
            "name": name,
            "size": len(data),
            "integrity": f"sha256-{b64encode(digest).decode()}",
        }

    def in_pieces(data: bytes) -> list[Json]:
        packed = gzip.compress(data, mtime=0)
        return [piece(packed[at : at + _PIECE]) for at in range(0, len(packed), _PIECE)]

    listed = {name: in_pieces(data) for name, data in given.items()}
    visible = {"index.html": front.page(listed), **front.installing()}
    whole = {"parts": listed, "files": {name: in_pieces(data) for name, data in visible.items()}}
    size = sum(map(len, files.values()))
    worker = bundle(_HERE / "js" / "service-worker.js").replace('"{site}"', json.dumps(whole))
    pyodide = (
        "Pyodide",
        "Mozilla Public License 2.0, with CPython: https://github.com/pyodide/pyodide",
    )
    zstd = "fzstd", (_ZSTD / "LICENSE").read_text("utf-8")
    notices = "\n\n".join(f"== {name} ==\n{text}" for name, text in (*licences(), pyodide, zstd))
    # The page and its worker come last, so that a server never names a piece that it lacks.
    files |= {"licences.txt": notices.encode(), **visible, _MARK: worker.encode()}
    (folder / _PIECES).mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    for path in (folder / _PIECES).glob("*.bin"):
        if f"{_PIECES}/{path.name}" not in files:
            path.unlink()
    return size
