"""Installs the bundle beside this file onto the computer, once, and starts it.

It runs before anything is installed, on any Python from 3.7, so it uses the standard library alone.
Its words come from `bundle.json`. It never writes to the stick, and keeps no path that leads there.
"""

from __future__ import annotations

import hashlib
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

HERE = Path(__file__).resolve().parent
MANIFEST = "bundle.json"
WHEELS = "wheels"
# Short, because Windows allows 260 characters for the deepest file in it.
FOLDER = ".pathshala-app"

_CHOICES = {"": [], "1": [], "2": ["--lan"], "3": ["notebook"]}
_INTERRUPTED = 130
# The one message that cannot come from the manifest.
_UNREADABLE = f"{MANIFEST} পড়া যাচ্ছে না। আবার কপি করুন।\n{MANIFEST} cannot be read. Copy it again."
_IN_A_TERMINAL = "PATHSHALA_IN_TERMINAL"
_TERMINALS = (
    ("x-terminal-emulator", "-e"),
    ("gnome-terminal", "--"),
    ("konsole", "-e"),
    ("xfce4-terminal", "-x"),
    ("xterm", "-e"),
)
_WHICH_PYTHON = """
import json, platform, sys, sysconfig
usual = sys.implementation.name == "cpython" and not sysconfig.get_config_var("Py_GIL_DISABLED")
machine = "AMD64" if sysconfig.get_platform() == "win-amd64" else platform.machine()
target = "%s %s %d.%d" % (sys.platform, machine, *sys.version_info[:2])
print(json.dumps([target if usual and sys.maxsize > 2**32 else "", sys.executable]))
"""


class Trouble(Exception):
    """Its arguments are a message's id, and what fills the message's gap."""


class Bundle:
    def __init__(self) -> None:
        try:
            manifest = json.loads((HERE / MANIFEST).read_text("utf-8"))
        except (OSError, ValueError):
            raise Trouble from None
        self._messages: dict[str, str] = manifest["messages"]
        self._targets: dict[str, dict[str, str]] = manifest["targets"]
        """For each kind of Python, its wheels and their SHA-256 sums."""

    def text(self, message: str, detail: object = "") -> str:
        return self._messages[message].replace("{}", str(detail)) + "\n"

    def installed(self) -> Path:
        """The Python that has this bundle, after installing it if need be."""
        home = Path.home() / FOLDER
        python = home / "env" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        if self._is_in(home, python):
            return python
        base, target = self._fitting_python()
        try:
            home.mkdir(exist_ok=True)
            with (home / "lock").open("w") as lock:
                _hold(lock)
                self._install(home, python, base, target)
        except OSError as error:
            raise Trouble("stick-cannot-write", f"{home} ({error.strerror})") from None
        return python

    def _is_in(self, home: Path, python: Path) -> bool:
        """The Python under it may have been removed or upgraded since."""
        with suppress(OSError, ValueError):
            done = json.loads((home / "done.json").read_text("utf-8"))
            target = _describe([str(python)])[0]
            return bool(done == [target, self._targets.get(target)])
        return False

    def _fitting_python(self) -> tuple[str, str]:
        versions = sorted({target.split()[-1] for target in self._targets}, reverse=True)
        named = [["py", f"-{v}"] if os.name == "nt" else [f"python{v}"] for v in versions]
        for command in [[sys.executable], *named]:
            target, executable = _describe(command)
            if target in self._targets:
                return executable, target
        raise Trouble("stick-needs-python")

    def _install(self, home: Path, python: Path, base: str, target: str) -> None:
        print(self.text("stick-installing", home), flush=True)
        wheels = self._targets[target]
        # First, so that a damaged stick does not cost the copy that works.
        for name, checksum in wheels.items():
            if checksum_of(HERE / WHEELS / name) != checksum:
                raise Trouble("stick-damaged", name)
        with suppress(FileNotFoundError):
            (home / "done.json").unlink()
        # Debian's Python comes without pip, so pip runs from its own wheel.
        (pip,) = (name for name in wheels if name.startswith("pip-"))
        install = [python, "-I", HERE / WHEELS / pip / "pip", "install", "--quiet", "--no-index"]
        install += ["--no-cache-dir", "--no-compile", "--no-warn-script-location"]
        install += ["--find-links", HERE / WHEELS, "--constraint", HERE / "requirements.txt"]
        create = [base, "-I", "-m", "venv", "--clear", "--without-pip", str(home / "env")]
        for command in (create, [*map(str, install), "tasher-pathshala"]):
            if subprocess.run(command, env=_environment()).returncode:
                raise Trouble("stick-install-failed", home)
        # Last, so that an interrupted install is begun again.
        (home / "done.json").write_text(json.dumps([target, wheels]), "utf-8")

    def choice(self) -> list[str]:
        while True:
            print(self.text("stick-menu"))
            try:
                typed = input("> ").strip()
            except EOFError:
                return []
            # A Bengali keyboard types Bengali digits.
            typed = str(int(typed)) if typed.isdecimal() else typed
            if typed in _CHOICES:
                return _CHOICES[typed]


def checksum_of(wheel: Path) -> str | None:
    with suppress(OSError):
        return hashlib.sha256(wheel.read_bytes()).hexdigest()
    return None


def _describe(command: list[str]) -> tuple[str, str]:
    """What kind of Python a command starts, and from which file."""
    try:
        said = subprocess.check_output(
            [*command, "-I", "-c", _WHICH_PYTHON],
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        target, executable = json.loads(said)
    except (OSError, ValueError, subprocess.CalledProcessError):
        return "", ""
    return target, executable


def _hold(lock: IO[str]) -> None:
    """Against a second double click. The system lets go when the process ends, however it ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        raise Trouble("stick-already-installing") from None


def _environment() -> dict[str, str]:
    """Without the settings that this computer has for some other use of Python."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "PIP_"))}
    return {**kept, "PIP_CONFIG_FILE": os.devnull}


def _moved_to_a_terminal() -> bool:
    """A Linux file manager gives a script no window."""
    on_a_desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not on_a_desktop or sys.stdin.isatty() or os.environ.get(_IN_A_TERMINAL):
        return False
    os.environ[_IN_A_TERMINAL] = "1"
    return any(map(_opens, _TERMINALS))


def _opens(terminal: tuple[str, str]) -> bool:
    """One that is installed may still be broken, and then it ends at once."""
    try:
        window = subprocess.Popen([*terminal, sys.executable, "-I", str(HERE / "start.py")])
        return window.wait(timeout=3) == 0
    except subprocess.TimeoutExpired:
        return True
    except OSError:
        return False


def _run(bundle: Bundle, arguments: list[str]) -> int:
    python = bundle.installed()
    if not arguments:
        os.chdir(Path.home())  # So that the stick can be taken to the next computer.
    command = [str(python), "-I", "-m", "tutorial", *(arguments or bundle.choice())]
    with subprocess.Popen(command, env=_environment()) as app:
        # Ctrl+C reaches the app too, and it is the app's to answer.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: app.terminate())
    signal.signal(signal.SIGINT, signal.default_int_handler)
    return app.returncode


def main(arguments: list[str]) -> int:
    streams: tuple[Any, ...] = (sys.stdin, sys.stdout)
    for stream in streams:
        stream.reconfigure(encoding="utf-8", errors="replace")
    if sys.platform == "linux" and not arguments and _moved_to_a_terminal():
        return 0
    bundle = None
    try:
        bundle = Bundle()
        status = _run(bundle, arguments)
    except Trouble as trouble:
        status = 1
        print(bundle.text(*trouble.args) if bundle else _UNREADABLE)
    except KeyboardInterrupt:
        return _INTERRUPTED
    if status not in (0, _INTERRUPTED) and not arguments and sys.stdin.isatty():
        with suppress(EOFError, KeyboardInterrupt):
            input(bundle.text("stick-press-enter") if bundle else "")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
