"""Where this computer keeps what its user makes."""

import os
from pathlib import Path

from platformdirs import user_data_path

VARIABLE = "PATHSHALA_DATA"


def data_folder() -> Path:
    return Path(os.environ.get(VARIABLE) or user_data_path("tasher-pathshala", appauthor=False))
