"""Text made short, and safe to put in an address. Its checksum shows a cut or an alteration."""

import zlib
from base64 import b64decode, urlsafe_b64encode

from engine.facts import fact
from engine.text_files import MOST_BYTES, decode
from tutorial.voices import BadInput


def pack(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(packed: str) -> str:
    """Raises `BadFile`."""
    inflater = zlib.decompressobj()
    try:
        squeezed = b64decode(packed + "=" * (-len(packed) % 4), b"-_", validate=True)
        data = inflater.decompress(squeezed, MOST_BYTES + 1)
    except (ValueError, zlib.error):
        raise BadInput([fact("packed-damaged")]) from None
    if len(data) <= MOST_BYTES and (not inflater.eof or inflater.unused_data):
        raise BadInput([fact("packed-damaged")])
    return decode(data)
