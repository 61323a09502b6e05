"""Keys, codes and names: what lets someone in, and the limits on it."""

import re
import secrets
import unicodedata
from collections.abc import Callable
from hashlib import sha256
from math import ceil
from time import monotonic

from engine.facts import fact
from engine.notation import JOINERS, plain
from engine.words import Voice
from tutorial.voices import Refused

MOST_CLASSES = 200
MOST_PUPILS = 1000
MOST_TASKS = 5000
LONGEST_NAME = 40
LONGEST_CODE = 20
"""As it is typed, with any spaces."""
CODE_DIGITS = 6
RETURN_DIGITS = 8
RETURN_HOURS = 24

_KEY = "pathshala-key-"


class Denied(Refused):
    """The key, token or code opens nothing."""


def new_secret() -> str:
    return _KEY + secrets.token_hex(32)


def secret_from(nonce: str) -> str:
    """The same each time, so that a message that is sent again makes nothing new."""
    return _KEY + hashed(nonce)


def key_in(text: str) -> str:
    """Out of a key file, whatever else has been typed into it."""
    found = re.search(f"{_KEY}[0-9a-f]{{64}}", "".join(text.split()).lower())
    return found[0] if found else ""


def hashed(secret: str) -> str:
    """A key has 256 random bits, so a slow hash would add nothing."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def new_code(digits: int) -> str:
    return str(10 ** (digits - 1) + secrets.randbelow(9 * 10 ** (digits - 1)))


def read_code(typed: str) -> str:
    """In the digits of either script, with any spaces or dashes."""
    return re.sub("[^0-9]", "", plain(typed[:100]))


def spaced(code: str, words: Voice) -> str:
    digits = words.number(int(code))
    return f"{digits[: len(code) // 2]} {digits[len(code) // 2 :]}"


def read_name(typed: str, longest: int = LONGEST_NAME) -> str:
    """Raises `UserError`."""
    spaced = " ".join(unicodedata.normalize("NFC", typed[: 10 * LONGEST_NAME]).split())
    unseen = ("Cc", "Cf", "Cs")
    name = "".join(c for c in spaced if c in JOINERS or unicodedata.category(c) not in unseen)
    if not name.strip(f" {JOINERS}"):
        raise Refused([fact("class-needs-name")])
    if len(name) > longest:
        raise Refused([fact("class-name-too-long", most=longest)])
    return name.strip()


class Allowance:
    """Each address may do a thing so many times at once, and then once in a while.

    It is used inside a transaction, which keeps the threads apart.
    """

    def __init__(
        self, at_once: int, seconds: float, clock: Callable[[], float] = monotonic
    ) -> None:
        self._at_once, self._seconds, self._clock = at_once, seconds, clock
        self._paid_off: dict[str, float] = {}

    def must_have_some_left(self, address: str) -> None:
        """Raises `Denied`."""
        owed = self._paid_off.get(address, 0) - self._clock()
        if (wait := owed - (self._at_once - 1) * self._seconds) > 0:
            raise Denied([fact("class-wait", seconds=ceil(wait))])

    def spend(self, address: str) -> None:
        now = self._clock()
        self._paid_off = {who: then for who, then in self._paid_off.items() if then > now}
        self._paid_off[address] = self._paid_off.get(address, now) + self._seconds
