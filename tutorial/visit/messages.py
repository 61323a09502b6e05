"""What a browser says to its visit. `js/visit.d.ts` has the same, and the answers."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

MOST_LETTERS = 4 * 1024 * 1024
"""Of an envelope. It is room for the largest record and the largest file together."""
_MOST_BRACKETS = 200_000
"""Nobody else is served while JSON is read, and lists take the longest."""
MOST_MESSAGES = 50
_LONGEST_NAME = 100
_LONGEST_ADDRESS = 100_000
_LONGEST_TAP = 1000
_MOST_SLOTS = 20
_ZONES = range(-12 * 60, 14 * 60 + 1, 15)


class BadMessage(ValueError):
    """No page of ours sends such a thing."""


@dataclass(frozen=True)
class Go:
    address: str
    is_a_step: bool
    """False for Back and Forward, where the browser has already moved."""


@dataclass(frozen=True)
class Speak:
    lang: str


@dataclass(frozen=True)
class Press:
    """On one of a page's controls."""

    action: str
    value: str
    nonce: str
    """Secret and random, and the same if the message is sent again."""


@dataclass(frozen=True)
class Tap:
    """On the table."""

    serial: int
    mark: int
    action: str
    value: str


@dataclass(frozen=True)
class Stored:
    slots: Mapping[int, str]
    cannot_save: bool


@dataclass(frozen=True)
class NeedsFont:
    pass


Message = Go | Speak | Press | Tap | Stored | NeedsFont


@dataclass(frozen=True)
class Hello:
    """All that a visit is made from, also after the server has forgotten it."""

    address: str
    stored: Stored
    done: int
    """The number of the last message that was acknowledged."""
    mark: int
    """Of the table on show, if there is one."""
    zone: int = 0
    """The minutes by which the browser's clock is ahead of UTC."""
    base: str = ""
    """The page's address, up to its query."""


@dataclass(frozen=True)
class Envelope:
    visit: str
    heard: int
    """The number of the last answer that the browser has taken in."""
    hello: Hello | None
    messages: Mapping[int, Message]
    """By number, all that are not yet acknowledged."""


def read_envelope(text: str) -> Envelope:
    """Raises `BadMessage`."""
    is_small = len(text) <= MOST_LETTERS and text.count("[") + text.count("{") <= _MOST_BRACKETS
    try:
        data = json.loads(text) if is_small else None
    except (RecursionError, ValueError):
        data = None
    match data:
        case {"visit": str(name), "heard": int(heard), "hello": hello, "messages": list(sent)} if (
            16 <= len(name) <= _LONGEST_NAME and len(sent) <= MOST_MESSAGES
        ):
            messages = dict(map(_numbered, sent))
            return Envelope(_clean(name), heard, _hello(hello) if hello else None, messages)
    raise BadMessage("envelope")


def _hello(data: object) -> Hello:
    match data:
        case {"address": str(address), "done": int(done), "mark": int(mark), **more}:
            zone = next((minutes for minutes in _ZONES if minutes == more.get("zone")), 0)
            base = _clean(str(more.get("base", "")), _LONGEST_TAP)
            return Hello(_clean(address, _LONGEST_ADDRESS), _stored(data), done, mark, zone, base)
    raise BadMessage("hello")


def _stored(data: object) -> Stored:
    match data:
        case {"slots": dict(slots), "cannotSave": bool(cannot_save)}:
            numbered = [slot for slot in slots if slot.isdecimal() and len(slot) < 4][:_MOST_SLOTS]
            return Stored({int(slot): str(slots[slot]) for slot in numbered}, cannot_save)
    raise BadMessage("slots")


def _numbered(data: object) -> tuple[int, Message]:
    match data:
        case {"number": int(number)}:
            return number, _message(data)
    raise BadMessage("number")


def _message(data: object) -> Message:
    match data:
        case {"kind": "go", "address": str(address), "step": bool(is_a_step)}:
            return Go(_clean(address, _LONGEST_ADDRESS), is_a_step)
        case {"kind": "speak", "lang": str(lang)}:
            return Speak(lang)
        case {"kind": "press", "do": str(do), "value": str(value), "nonce": str(nonce)} if (
            len(nonce) >= 32
        ):
            return Press(_clean(do, _LONGEST_NAME), _clean(value), _clean(nonce, _LONGEST_NAME))
        case {"kind": "tap", "serial": int(at), "mark": int(mark), "do": str(do), "value": str(v)}:
            return Tap(at, mark, _clean(do, _LONGEST_NAME), _clean(v, _LONGEST_TAP))
        case {"kind": "stored"}:
            return _stored(data)
        case {"kind": "font"}:
            return NeedsFont()
    raise BadMessage("kind")


def _clean(text: str, most: int = MOST_LETTERS) -> str:
    """Half of an emoji is valid JSON, but no valid text."""
    return text[:most].encode(errors="replace").decode()
