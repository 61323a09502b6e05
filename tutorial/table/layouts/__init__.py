"""How each game lies on the table. A layout is given one seat's view and nothing else."""

from typing import Any

from tutorial.table.layouts.base import Layout
from tutorial.table.layouts.continental import ContinentalLayout
from tutorial.table.layouts.twenty_nine import TwentyNineLayout

LAYOUTS: dict[str, Layout[Any]] = {
    "twenty-nine": TwentyNineLayout(),
    "continental": ContinentalLayout(),
}
