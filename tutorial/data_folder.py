"""Where this computer keeps what its user makes."""

import os
from pathlib import Path

from platformdirs import user_data_path

VARIABLE = "PATHSHALA_DATA"


def data_folder() -> Path:
    return Path(os.environ.get(VARIABLE) or user_data_path("tasher-pathshala", appauthor=False))


def can_be_written(folder: Path) -> bool:
    """Or be made, if it is not there yet. Nothing is made by asking."""
    # Unlike Path's, these tests do not raise inside a folder that may not be entered.
    there = filter(os.path.exists, (folder, *folder.parents))
    nearest = next(there, None)
    return bool(nearest and os.path.isdir(nearest) and os.access(nearest, os.W_OK | os.X_OK))  # noqa: PTH112
