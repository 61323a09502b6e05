"""The demonstrations that come with the app: one for every rule."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from lessons.demos.model import Demo
from lessons.demos.reading import demos_from

FOLDER = Path(__file__).parent / "files"


def demo_files() -> list[Path]:
    return sorted(FOLDER.glob("*.toml"))


@cache
def demo_data() -> dict[str, dict[str, Any]]:
    """By rule, the data of a file that holds just its demonstration."""
    files = (tomllib.loads(path.read_text(encoding="utf-8")) for path in demo_files())
    return {keys["rule"]: data | {"demo": [keys]} for data in files for keys in data["demo"]}


@cache
def demo_of(rule: str) -> Demo:
    return demos_from(demo_data()[rule])[0]
