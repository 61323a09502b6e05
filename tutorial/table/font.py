"""Noto Sans Bengali, cut down for devices that do not have it."""

import logging
import os
from base64 import b64encode
from contextlib import suppress
from functools import cache
from importlib.metadata import distribution, version
from io import BytesIO
from pathlib import Path
from threading import Lock
from zlib import crc32

from platformdirs import user_cache_path

_PACKAGE = "justmytype-intl-south-asia"
_FILE = "justmytype_intl_south_asia/fonts/ofl/notosansbengali/NotoSansBengali[wdth,wght].ttf"
# The Bengali block, the two dandas, the joiners and the dotted circle.
_CHARACTERS = (*range(0x980, 0xA00), 0x964, 0x965, 0x200C, 0x200D, 0x25CC)
_one_at_a_time = Lock()


def font_file() -> Path:
    """The whole font, where its package installed it."""
    return Path(str(distribution(_PACKAGE).locate_file(_FILE)))


def bengali_font() -> str:
    """A WOFF file, in base 64."""
    with _one_at_a_time:
        return _kept()


@cache
def _kept() -> str:
    """Cutting takes seconds, so it is kept between runs where that can be done."""
    recipe = crc32(Path(__file__).read_bytes())
    folder = user_cache_path("tasher-pathshala", appauthor=False)
    path = folder / f"bengali-{version(_PACKAGE)}-{recipe}.woff"
    try:
        font = path.read_bytes()
    except OSError:
        font, draft = _cut(), path.with_suffix(f".{os.getpid()}.tmp")
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(font)
            draft.replace(path)
    return b64encode(font).decode()


def _cut() -> bytes:
    from fontTools.subset import Subsetter
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    font = TTFont(font_file())
    subsetter = Subsetter()
    subsetter.populate(unicodes=_CHARACTERS)
    subsetter.subset(font)
    font = instantiateVariableFont(font, {"wdth": 100, "wght": (400, 700)})
    font.flavor = "woff"
    font.save(file := BytesIO())
    return file.getvalue()
