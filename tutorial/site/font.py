"""The Bengali font as `building.py` cut it, in place of `tutorial/table/font.py`."""

from pathlib import Path

FILE = Path(__file__).with_name("font.txt")


def bengali_font() -> str:
    return FILE.read_text("ascii")
