"""`pathshala bundle`: a folder that installs and starts the app with no internet."""

import json
import shutil
import subprocess
import sys
import zlib
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from itertools import filterfalse, zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename
from packaging.version import Version

from engine.facts import Detail, fact
from engine.words import LANGUAGES, Voice
from tutorial.stick.start import FOLDER, MANIFEST, WHEELS, checksum_of
from tutorial.stick.systems import SYSTEMS
from tutorial.stick.targets import Target
from tutorial.voices import BadInput, voice

FILES = "pathshala-files"

_Wheels = dict[Path, tuple[str, Version]]

_HERE = Path(__file__).parent
_LAUNCHERS_WORDS = (
    "stick-already-installing",
    "stick-cannot-write",
    "stick-damaged",
    "stick-install-failed",
    "stick-installing",
    "stick-menu",
    "stick-needs-python",
    "stick-press-enter",
)


def build(folder: Path, systems: Sequence[str], pythons: Sequence[str], words: Voice) -> int:
    """The size in bytes. Wheels from an earlier run are reused. Raises `BadFile` and `OSError`."""
    project = _project()
    requirements = (project / "requirements.txt").read_text("utf-8")
    wheels = folder.resolve() / FILES / WHEELS
    wheels.mkdir(parents=True, exist_ok=True)
    for broken in filterfalse(_is_whole, _wheels_in(wheels)):
        broken.unlink()
    for_all = [
        _one_wheel(wheels, "wheel", project, "--wheel-dir"),
        _one_wheel(wheels, "download", "pip", f"--python-version={min(pythons)}", "--dest"),
    ]
    chosen: dict[str, list[Path]] = {}
    for system in systems:
        for python in pythons:
            print(words.word("bundle-fetching", system=system, python=python), flush=True)
            target = Target(SYSTEMS[system], python)
            chosen[target.name] = for_all + _fetch(target, target.needs(requirements), wheels)
    _write_around(folder, chosen, requirements, systems, pythons)
    used = set().union(*chosen.values())
    for stale in set(_wheels_in(wheels)) - used:
        stale.unlink()
    return sum(wheel.stat().st_size for wheel in used)


def _write_around(
    folder: Path,
    chosen: dict[str, list[Path]],
    requirements: str,
    systems: Sequence[str],
    pythons: Sequence[str],
) -> None:
    """Everything but the wheels."""
    files = folder / FILES
    details: dict[str, Detail] = {
        "systems": tuple(fact(SYSTEMS[system].message) for system in systems),
        "pythons": tuple(pythons),
        "folder": FOLDER,
        "detail": "{}",
    }

    def in_both(message: str, between: str = "\n") -> str:
        return between.join(voice(lang).word(message, **details) for lang in LANGUAGES)

    # Notepad needs the mark and the line ends.
    for path, message in (
        (folder / "READ-ME.txt", "stick-read-me"),
        (files / "needs-python.txt", "stick-needs-python"),
    ):
        path.write_text(in_both(message, "\n\n\n") + "\n", "utf-8-sig", newline="\r\n")
    for name, system in SYSTEMS.items():
        if name in systems:
            _write_launcher(folder / system.launcher)
    shutil.copyfile(_HERE / "start.py", files / "start.py")
    (files / "requirements.txt").write_text(requirements, "utf-8")
    sums = {wheel: checksum_of(wheel) for wheel in set().union(*chosen.values())}
    manifest = {
        "messages": {message: in_both(message) for message in _LAUNCHERS_WORDS},
        "targets": {name: {w.name: sums[w] for w in wheels} for name, wheels in chosen.items()},
    }
    (files / MANIFEST).write_text(json.dumps(manifest, indent=1), "utf-8")


def _write_launcher(path: Path) -> None:
    source, line_end = ("start.bat", "\r\n") if path.suffix == ".bat" else ("start.sh", "\n")
    path.write_text((_HERE / source).read_text("ascii"), "ascii", newline=line_end)
    with suppress(OSError):  # FAT has no such thing.
        path.chmod(0o755)


def _project() -> Path:
    for folder in (_HERE.parents[1], Path.cwd()):
        if all((folder / part).exists() for part in ("requirements.txt", "tutorial/stick")):
            return folder
    raise BadInput([fact("bundle-needs-clone")])


def _pip(*arguments: str | Path) -> None:
    if not find_spec("pip"):
        raise BadInput([fact("bundle-needs-pip")])
    command = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*command, *arguments, "--no-deps"]).returncode:
        raise BadInput([fact("bundle-pip-failed")])


def _one_wheel(wheels: Path, *arguments: str | Path) -> Path:
    """The arguments end with pip's flag for where to put it."""
    with TemporaryDirectory() as scratch:
        _pip(*arguments, scratch)
        (made,) = Path(scratch).glob("*.whl")
        return shutil.copyfile(made, wheels / made.name)


def _fetch(target: Target, needs: list[Requirement], wheels: Path) -> list[Path]:
    flags = [f"--platform={platform}" for platform in target.system.wheel_platforms]
    flags += [f"--python-version={target.python}.99", "--implementation=cp", "--only-binary=:all:"]
    # One run of pip takes one version of a package, and a marker may call for two.
    pins: dict[str, list[str]] = {}
    at_hand = _fitting(target, wheels)
    for needed in needs:
        if not _meeting(needed, at_hand):
            pins.setdefault(needed.name, []).append(f"{needed.name}{needed.specifier}")
    for batch in zip_longest(*pins.values()):
        _pip("download", *flags, "--dest", wheels, *filter(None, batch))
    at_hand = _fitting(target, wheels)
    return [wheel for needed in needs for wheel in _meeting(needed, at_hand)]


def _fitting(target: Target, wheels: Path) -> _Wheels:
    tags = target.tags
    named = ((wheel, parse_wheel_filename(wheel.name)) for wheel in _wheels_in(wheels))
    return {wheel: (name, version) for wheel, (name, version, _, its) in named if its & tags}


def _meeting(needed: Requirement, at_hand: _Wheels) -> list[Path]:
    wanted = canonicalize_name(needed.name)
    return [w for w, (name, v) in at_hand.items() if name == wanted and v in needed.specifier]


def _wheels_in(folder: Path) -> list[Path]:
    """Without the hidden file that macOS leaves beside each one on a FAT stick."""
    return sorted(folder.glob("[!.]*.whl"))


def _is_whole(wheel: Path) -> bool:
    with suppress(BadZipFile, EOFError, ValueError, zlib.error):
        parse_wheel_filename(wheel.name)
        with ZipFile(wheel) as archive:
            return archive.testzip() is None
    return False
