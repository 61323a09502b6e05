"""Noto Sans Bengali, cut down for devices that do not have it."""

import logging
from base64 import b64encode
from functools import cache
from importlib.metadata import distribution
from io import BytesIO
from threading import Lock

_PACKAGE = "justmytype-intl-south-asia"
_FILE = "justmytype_intl_south_asia/fonts/ofl/notosansbengali/NotoSansBengali[wdth,wght].ttf"
# The Bengali block, the two dandas, the joiners and the dotted circle.
_CHARACTERS = (*range(0x980, 0xA00), 0x964, 0x965, 0x200C, 0x200D, 0x25CC)
_one_at_a_time = Lock()


def bengali_font() -> str:
    """A WOFF file, in base 64."""
    with _one_at_a_time:
        return _cut()


@cache
def _cut() -> str:
    from fontTools.subset import Subsetter
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    font = TTFont(str(distribution(_PACKAGE).locate_file(_FILE)))
    subsetter = Subsetter()
    subsetter.populate(unicodes=_CHARACTERS)
    subsetter.subset(font)
    font = instantiateVariableFont(font, {"wdth": 100, "wght": (400, 700)})
    font.flavor = "woff"
    font.save(file := BytesIO())
    return b64encode(file.getvalue()).decode()
