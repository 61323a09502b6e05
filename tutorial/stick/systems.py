"""The kinds of computer that a bundle can serve."""

from dataclasses import dataclass


@dataclass(frozen=True)
class System:
    message: str
    launcher: str
    sys_platform: str
    platform_system: str
    machine: str
    wheel_platforms: tuple[str, ...]
    """Best first."""


def _windows() -> System:
    return System(
        "system-windows", "start-windows.bat", "win32", "Windows", "AMD64", ("win_amd64",)
    )


def _macos() -> System:
    kinds = ("13_0", "12_0", "11_0", *(f"10_{minor}" for minor in range(16, 8, -1)))
    platforms = tuple(f"macosx_{kind}_{chip}" for kind in kinds for chip in ("arm64", "universal2"))
    return System("system-macos", "start-macos.command", "darwin", "Darwin", "arm64", platforms)


def _linux(message: str, machine: str) -> System:
    kinds = (*(f"_2_{glibc}" for glibc in range(28, 4, -1)), "2014", "2010", "1")
    platforms = tuple(f"manylinux{kind}_{machine}" for kind in kinds)
    return System(message, "start-linux.sh", "linux", "Linux", machine, platforms)


SYSTEMS = {
    "windows": _windows(),
    "macos": _macos(),
    "linux": _linux("system-linux", "x86_64"),
    "linux-arm": _linux("system-linux-arm", "aarch64"),
}
USUAL_SYSTEMS = ("windows", "macos", "linux")
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
