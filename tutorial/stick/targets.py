"""One version of Python on one kind of computer, and what it must be given."""

from collections.abc import Iterator
from dataclasses import dataclass

from packaging.requirements import Requirement
from packaging.tags import Tag, compatible_tags, cpython_tags

from tutorial.stick.systems import System


@dataclass(frozen=True)
class Target:
    system: System
    python: str

    @property
    def name(self) -> str:
        """As `start.py` finds it."""
        return f"{self.system.sys_platform} {self.system.machine} {self.python}"

    @property
    def tags(self) -> set[Tag]:
        version = tuple(map(int, self.python.split(".")))
        abi, platforms = "cp" + self.python.replace(".", ""), self.system.wheel_platforms
        return {*cpython_tags(version, [abi], platforms), *compatible_tags(version, abi, platforms)}

    def needs(self, requirements: str) -> list[Requirement]:
        """Asked for another platform's wheels, pip would still judge markers by this computer."""
        lines = (line.partition("#")[0].strip() for line in requirements.splitlines())
        return [
            needed
            for needed in map(Requirement, filter(None, lines))
            if not needed.marker or any(map(needed.marker.evaluate, self._environments()))
        ]

    def _environments(self) -> Iterator[dict[str, str]]:
        """A marker may turn on the last part of the version, which is not known."""
        for patch in (0, 99):
            yield {
                "os_name": "nt" if self.system.sys_platform == "win32" else "posix",
                "sys_platform": self.system.sys_platform,
                "platform_system": self.system.platform_system,
                "platform_machine": self.system.machine,
                "implementation_name": "cpython",
                "platform_python_implementation": "CPython",
                "python_version": self.python,
                "python_full_version": f"{self.python}.{patch}",
            }
