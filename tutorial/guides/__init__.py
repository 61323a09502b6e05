"""“Your first hand with real cards”: from a new pack to the score sheet, a picture at a time."""

from collections.abc import Callable
from typing import Any

from tutorial.guides import continental, twenty_nine
from tutorial.guides.stages import Stage

GUIDES: dict[str, Callable[[Any], list[Stage]]] = {
    "twenty-nine": twenty_nine.stages,
    "continental": continental.stages,
}
"""By game, from a table's house rules."""
