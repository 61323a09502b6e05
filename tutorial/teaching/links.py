"""Links that carry a file, so that they need no storage and open on any installation."""

import re
from typing import NamedTuple

import segno
import tomli_w

from engine import BadFile, Game
from engine.facts import fact
from engine.game import FORMAT
from engine.scenario import replay_data
from tutorial.packing import pack, unpack
from tutorial.voices import BadInput

VERSION = 1
KEY = "open"
LONGEST = 8000
"""Web servers refuse an address that is much longer."""
_LONGEST_IN_A_CODE = 1800
"""A denser code cannot be read from across a room, or by a cheap camera."""


class Carried(NamedTuple):
    text: str
    seat: int = 0
    """The only seat whose view is shown. With 0, every hand is open."""


def token(carried: Carried) -> str:
    """Raises `BadFile` if it is too long."""
    packed = pack(f"{carried.seat}\n{carried.text}")
    # A chat leaves a final dash or underscore out of a link, so a digit comes last.
    made = f"{VERSION}.{packed}.0"
    if len(made) > LONGEST:
        raise BadInput([fact("link-too-long", most=LONGEST)])
    return made


def address(base: str, carried: Carried, lang: str = "") -> str:
    language = f"lang={lang}&" if lang else ""
    return f"{base.rstrip('/')}/?{language}{KEY}={token(carried)}"


def read_token(text: str) -> Carried:
    """Raises `BadFile`."""
    if len(text) > 2 * LONGEST:
        raise BadInput([fact("link-too-long", most=LONGEST)])
    # A mail wraps a long link, and a sentence puts a stop or a bracket after it.
    found = re.match(r"([0-9]{1,6})\.([\w-]*)", "".join(text.split()), re.ASCII)
    if found and int(found[1]) > VERSION:
        raise BadInput([fact("link-newer")])
    try:
        seat, _, file = unpack(found[2] if found else "").partition("\n")
    except BadFile as error:
        raise BadInput([fact("link-unreadable"), *error.defects]) from None
    if not re.fullmatch("[0-9]", seat):
        raise BadInput([fact("link-unreadable"), fact("packed-damaged")])
    return Carried(file, int(seat))


def shortest_file(game: Game) -> str:
    """Its scenario, without the cards that its seed would place in the same way."""
    start = game.history()[0]
    keys = {"game": game.name} | start.scenario_keys()
    for key in ("stock", "discard", "hands", *keys):
        fewer = {name: value for name, value in keys.items() if name != key}
        try:
            keys = fewer if replay_data(fewer).game == start else keys
        except BadFile:
            continue
    return tomli_w.dumps({"format": FORMAT} | keys | {"moves": [str(m) for m in game.moves]})


def qr_code(link: str) -> str | None:
    """A picture as a data address, unless the link is too long to be scanned."""
    if len(link) > _LONGEST_IN_A_CODE:
        return None
    return str(segno.make_qr(link, error="l").png_data_uri(scale=1, border=4))
