"""Links that carry a file, so that they need no storage and open on any installation."""

import re
from itertools import chain
from typing import NamedTuple
from urllib.parse import unquote

import segno
import tomli_w

from engine import BadFile, Game
from engine.facts import fact
from engine.game import FORMAT, BaseGame
from engine.notation import INVISIBLE, JOINERS
from engine.scenario import DEALT_BY_THE_SEED, replay_data
from lessons.model import Lesson
from lessons.puzzles.model import Puzzle
from tutorial.packing import pack, unpack
from tutorial.teaching.materials import shared_materials
from tutorial.teaching.opening import as_a_lesson, must_have_seat
from tutorial.voices import BadInput

VERSION = 1
KEY = "open"
LONGEST = 8000
"""Web servers refuse an address that is much longer."""
_DEEPEST = 20
"""A file seldom names more of the stock's cards than this."""
_LONGEST_IN_A_CODE = 1800
"""A denser code cannot be read from across a room, or by a cheap camera."""
_AS_SENT = str.maketrans(
    {"—": "--", "–": "--", "‑": "-"} | dict.fromkeys(f">\\{INVISIBLE}{JOINERS}", "")
)
"""A phone joins two dashes, a reply quotes each line, and a chat escapes an underscore."""


class Carried(NamedTuple):
    text: str
    seat: int = 0
    """The only seat whose view is shown. With 0, every hand is open."""


def carried(text: str, seat: int = 0) -> Carried:
    """A file, checked as it will be on opening. Raises `BadFile`."""
    first, *others = shared_materials(text)
    for material in (first, *others):
        must_have_seat(material, seat)
    # Puzzles may be many and slow to prove, so the later ones wait until they are opened.
    if isinstance(first, Lesson | Puzzle):
        as_a_lesson(first)
    return Carried(shortest_file(first) if isinstance(first, BaseGame) else text, seat)


def token(cargo: Carried) -> str:
    """Raises `BadFile` if it is too long."""
    packed = pack(f"{cargo.seat}\n{cargo.text}")
    # A chat leaves a final dash or underscore out of a link, so a digit comes last.
    made = f"{VERSION}.{packed}.0"
    if len(made) > LONGEST:
        raise BadInput([fact("link-too-long", most=LONGEST)])
    return made


def address(base: str, cargo: Carried, lang: str = "") -> str:
    language = f"lang={lang}&" if lang else ""
    return f"{base.rstrip('/')}/?{language}{KEY}={token(cargo)}"


def read_token(text: str) -> Carried:
    """Raises `BadFile`."""
    if len(text) > 2 * LONGEST:
        raise BadInput([fact("link-too-long", most=LONGEST)])
    # A mail wraps a long link, and a sentence puts a stop or a bracket after it.
    joined = "".join(unquote(text).split()).translate(_AS_SENT)
    found = re.match(r"([0-9]{1,6})\.([\w-]*)", joined, re.ASCII)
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

    def deals_the_same(fewer: dict[str, object]) -> bool:
        try:
            return replay_data(fewer).game == start
        except BadFile:
            return False

    if deals_the_same(counted := keys | {"players": game.players}):
        keys = counted
    seeded = {key: value for key, value in keys.items() if key not in DEALT_BY_THE_SEED}
    stock = str(keys.get("stock", "")).split()
    tops = (keys | {"stock": " ".join(stock[:top])} for top in range(min(len(stock), _DEEPEST)))
    keys = next(filter(deals_the_same, chain([seeded], tops)), keys)
    for key in list(keys):
        if deals_the_same(fewer := {name: keys[name] for name in keys if name != key}):
            keys = fewer
    return tomli_w.dumps({"format": FORMAT} | keys | {"moves": [str(m) for m in game.moves]})


def qr_code(link: str) -> str | None:
    """A picture as a data address, unless the link is too long to be scanned."""
    if len(link) > _LONGEST_IN_A_CODE:
        return None
    return str(segno.make_qr(link, error="l").png_data_uri(scale=1, border=4))
