"""Typed values out of TOML data, collecting every defect instead of stopping at the first."""

from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from typing import TypeVar

from engine.cards import Cards
from engine.facts import Fact, fact
from engine.notation import plain, quoted, read_card, read_number, words_of
from engine.verdicts import MOST_DEFECTS_TOLD, BadFile, Unreadable

T = TypeVar("T")

LARGEST_NUMBER = 2**63 - 1
MOST_ITEMS = 2000
"""In a list, or in a row of cards, unless its reader allows another number."""


def nearest(word: str, known: Collection[str]) -> str:
    return get_close_matches(quoted(word), known, n=1, cutoff=0)[0]


def _spelling(value: object) -> str:
    """One spelling for "No_Close", "no close" and "no-close", and for 3 and "৩"."""
    return "-".join(plain(_shown(value)).replace("_", " ").split())


def key_name(key: str) -> str:
    """The one name that a key is known by, however it was typed."""
    return _spelling(key).replace("-", "_")


def _shown(value: object) -> str:
    if isinstance(value, list | tuple | Mapping):
        return "[…]"
    if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
        return "…"
    return str(value).lower() if isinstance(value, bool) else quoted(value)


class Fields:
    """One table of a file. A bad value is noted in `defects`, and its default stands in."""

    def __init__(
        self, data: Mapping[str, object], place: str = "", defects: list[Fact] | None = None
    ) -> None:
        self.defects = [] if defects is None else defects
        self._place = place
        self._known: list[str] = []
        self._data: dict[str, object] = {}
        for key, value in data.items():
            name = key_name(key)
            if name in self._data:
                self.complain(name, fact("toml-repeated"))
            self._data[name] = value

    def complain(self, key: str, defect: Fact, item: int | None = None) -> None:
        place = self._place + quoted(key)
        if item is None:
            self.defects.append(fact("defect", key=place, defect=defect))
        else:
            self.defects.append(fact("defect-in-item", key=place, item=item, defect=defect))

    def get(self, key: str) -> object:
        self._known.append(key)
        return self._data.get(key)

    def shown(self, key: str) -> str:
        """Any value as a short text."""
        return _shown(self.get(key))

    def refuse_unknown(self, outer: "Fields | None" = None, inner: "Fields | None" = None) -> None:
        """Call once every known key has been read, those of `outer` and `inner` tables too."""
        for key in self._data:
            if key in self._known:
                continue
            if outer and key in outer._known:
                self.complain(key, fact("field-misplaced", section=self._place.rstrip(".")))
            elif inner and key in inner._known:
                self.complain(key, fact("field-outside", section=inner._place.rstrip(".")))
            else:
                self.complain(key, fact("field-unknown", nearest=self.suggest(key, self._known)))

    def suggest(self, word: str, known: Collection[str]) -> str:
        """The search is slow, so it is not made for a defect that will only be counted."""
        return nearest(word, known) if len(self.defects) < MOST_DEFECTS_TOLD else "…"

    def refuse_misspelt(self, missing: str) -> None:
        """For a key without which the others cannot be known."""
        for key in get_close_matches(missing, self._data.keys() - {missing}, n=1):
            self.complain(key, fact("field-unknown", nearest=missing))

    def section(self, key: str) -> "Fields":
        return self.nested(key, self.get(key))

    def nested(self, key: str, value: object) -> "Fields":
        if value is not None and not isinstance(value, Mapping):
            self.complain(key, fact("field-needs-section", section=key))
        data = value if isinstance(value, Mapping) else {}
        return Fields(data, f"{self._place}{key}.", self.defects)

    def number(self, key: str, default: int, low: int, high: int) -> int:
        value = self.get(key)
        return default if value is None else self._number(key, value, default, low, high)

    def numbers(self, key: str, count: int, low: int, high: int) -> tuple[int, ...]:
        """Exactly `count` numbers; zeros if the key is left out."""
        values = self.items(key)
        if values is not None and len(values) != count:
            self.complain(key, fact("field-needs-count", count=count, found=len(values)))
        found = [self._number(key, value, 0, low, high) for value in values or ()]
        return (*found, *[0] * count)[:count]

    def _number(self, key: str, value: object, default: int, low: int, high: int) -> int:
        number = read_number(plain(_shown(value)).removesuffix(".0"))
        if number is not None and low <= number <= high:
            return number
        self.complain(key, fact("field-needs-number", text=_shown(value), low=low, high=high))
        return default

    def choice(self, key: str, default: T, choices: Collection[T]) -> T:
        value = self.get(key)
        if value is None:
            return default
        spelled = {_spelling(choice): choice for choice in choices}
        if (word := _spelling(value)) in spelled:
            return spelled[word]
        self.complain(key, fact("field-needs-choice", text=_shown(value), choices=tuple(spelled)))
        return default

    def _refuse_past(self, key: str, found: int, most: int = MOST_ITEMS) -> None:
        if found > most:
            raise BadFile([fact("field-too-long", key=self._place + key, found=found, most=most)])

    def items(self, key: str, most: int = MOST_ITEMS) -> list[object] | None:
        """Raises `BadFile` at once if there are too many."""
        value = self.get(key)
        if isinstance(value, list | tuple):
            self._refuse_past(key, len(value), most)
            return list(value)
        if value is not None:
            self.complain(key, fact("field-needs-list"))
        return None

    def each(self, key: str, read: Callable[[str], T], most: int = MOST_ITEMS) -> list[T]:
        """Read every text of a list, leaving out and noting those that cannot be read."""
        found = []
        for item, value in enumerate(self.items(key, most) or (), 1):
            try:
                found.append(read(value if isinstance(value, str) else _shown(value)))
            except Unreadable as error:
                self.complain(key, error.reason, item)
        return found

    def one(self, key: str, read: Callable[[str], T]) -> T | None:
        """Read a text that must be there; None, and noted, if it cannot be read."""
        value = self.get(key)
        try:
            return read(value if isinstance(value, str) else _shown(value or ""))
        except Unreadable as error:
            self.complain(key, error.reason)
            return None

    def cards(self, key: str) -> Cards:
        value = self.get(key)
        return () if value is None else self._cards(key, value)

    def hands(self, key: str) -> list[Cards] | None:
        values = self.items(key)
        if values is None:
            return None
        hands = [self._cards(key, value, item) for item, value in enumerate(values, 1)]
        self._refuse_past(key, sum(map(len, hands)))
        return hands

    def _cards(self, key: str, value: object, item: int | None = None) -> Cards:
        parts = value if isinstance(value, list | tuple) else [value]
        words = words_of(" ".join(p if isinstance(p, str) else _shown(p) for p in parts))
        self._refuse_past(key, len(words))
        cards = []
        for word in words:
            try:
                cards.append(read_card(word))
            except Unreadable as error:
                self.complain(key, error.reason, item)
        return tuple(cards)
