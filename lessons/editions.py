"""Telling a copy of the present notebooks from one of an earlier release."""

import json
from pathlib import Path

from lessons.catalogue import NOTEBOOKS

EDITION = 2
"""Raise it when a release has notebooks that readers of the last ones should be told about."""
KEY = "pathshala"
"""Ours, in a notebook's metadata."""
INDEX = "0-start-here"


def edition_of(path: Path) -> int | None:
    """None for a file that is no copy of one of ours. The first edition bore no mark."""
    if not (NOTEBOOKS / path.parent.name / path.name).is_file():
        return None
    try:
        return int(json.loads(path.read_bytes())["metadata"].get(KEY, {"edition": 1})["edition"])
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None


def is_outdated(path: Path) -> bool:
    return (edition_of(path) or EDITION) < EDITION
