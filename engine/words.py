"""Facts become sentences here, from Fluent messages, for one language and one viewer.

A detail named `suit` reaches its message as `$suit`, with each form that its noun lists
as an attribute (`$suit-of`), and capitalised (`$Suit`). Numbers and lists also bring
`$name-count`, for choosing a plural.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import Message

from engine.cards import JOKER, Card, Rank, Suit
from engine.facts import Detail, Fact, Row, Sum, Team, Who, fact

LANGUAGES = ("bn", "en")

# Fluent fails on a detail of over 2,500 characters, such as a "meld" of a thousand cards.
_LONGEST_DETAIL = 2400

_ROOT = Path(__file__).resolve().parent.parent
_MESSAGE = re.compile(r"^([a-z][\w-]*) *=.*(?:\n+ .*)*", re.MULTILINE)

_FEW_OF_THEIR_KIND = (int, Card, Suit, Rank, Who, Team)

Forms = dict[str, str | int]
_Arguments = tuple[tuple[str, str | int], ...]


@cache
def _sources(packages: tuple[str, ...], lang: str) -> dict[str, str]:
    """Each message's text, by its id. Parsing them all would take a phone seconds."""
    if lang not in LANGUAGES:
        raise ValueError(f"lang must be one of {', '.join(LANGUAGES)}, not {lang!r}")
    paths = (path for p in packages for path in (_ROOT / p / "locales" / lang).glob("*.ftl"))
    texts = (path.read_text(encoding="utf-8") for path in paths)
    return {found[1]: found[0] for text in texts for found in _MESSAGE.finditer(text)}


@cache
def _bundle(packages: tuple[str, ...], lang: str) -> FluentBundle:
    return FluentBundle([lang], use_isolating=False)


@cache
def _message(packages: tuple[str, ...], lang: str, message_id: str) -> Message:
    """Messages stand alone: none refers to another."""
    resource, bundle = FluentResource(_sources(packages, lang)[message_id]), _bundle(packages, lang)
    bundle.add_resource(resource)
    return bundle.get_message(message_id)


@dataclass(frozen=True, slots=True)
class Voice:
    """Speaks one language to one seat, or with no viewer to someone who sees everything."""

    lang: str
    viewer: int | None = None
    packages: tuple[str, ...] = ("engine",)

    def say(self, item: Fact) -> str:
        return str(self.forms(item)[""])

    def tell(self, facts: Iterable[Fact], between: str = " ") -> str:
        return between.join(map(self.say, facts))

    def line(self, item: Fact) -> str:
        """With its figure after it, if it is a line of a score that has one."""
        forms = self.forms(item)
        return ": ".join(str(forms[key]) for key in ("", "-figure") if forms.get(key))

    def word(self, message: str, /, **details: Detail) -> str:
        return self.say(fact(message, **details))

    def number(self, value: int) -> str:
        return str(value).translate(_digits(self.lang))

    def forms(self, detail: Detail) -> Forms:
        """Every way to say a detail, by the suffix that picks it in a message."""
        match detail:
            case Fact():
                return _message_forms(self, detail)
            case Card():
                return {"": self.word("joker") if detail == JOKER else detail.symbol}
            case Suit():
                return self.forms(Fact(f"suit-{detail.name.lower()}"))
            case Rank():
                return self.forms(Fact(f"rank-{detail.name.lower()}"))
            case Who() | Team():
                return self.forms(self.name_of(detail))
            case Row(cards):
                return {"": " ".join(map(self._plain, cards)), "-count": len(cards)}
            case Sum(terms):
                parts = (f"{self._plain(card)} ({self.number(n)})" for card, n in terms)
                return {"": " + ".join(parts), "-count": len(terms)}
            case tuple():
                return self._listed([self._plain(part) for part in detail])
            case int():
                signed = ("+" if detail > 0 else "") + self.number(detail)
                return {"": self.number(detail), "-signed": signed, "-count": detail}
            case str():
                return {"": str(detail)}

    def _plain(self, detail: Detail) -> str:
        return str(self.forms(detail)[""])

    def _listed(self, parts: list[str]) -> Forms:
        if len(parts) < 2:
            return {"": "".join(parts), "-or": "".join(parts), "-count": len(parts)}
        head = ", ".join(parts[:-1])
        return {
            "": f"{head} {self.word('list-and')} {parts[-1]}",
            "-or": f"{head} {self.word('list-or')} {parts[-1]}",
            "-count": len(parts),
        }

    def name_of(self, named: Who | Team) -> Fact:
        if isinstance(named, Team):
            if self.viewer is None:
                return fact("team-numbered", first=named.seats[0], second=named.seats[1])
            return fact("team-yours") if self.viewer in named.seats else fact("team-theirs")
        if self.viewer == named.seat:
            return fact("player-you")
        if self.viewer is not None and self.viewer == named.partner:
            return fact("player-partner")
        return fact("player-numbered", number=named.seat)


def _message_forms(voice: Voice, item: Fact) -> Forms:
    arguments: _Arguments = ()
    for name, detail in item.details:
        spell = _remembered_arguments if isinstance(detail, _FEW_OF_THEIR_KIND) else _arguments
        arguments += spell(voice, name, detail)
    return _formatted(voice.packages, voice.lang, item.message, arguments)


def _arguments(voice: Voice, name: str, detail: Detail) -> _Arguments:
    arguments: Forms = {}
    for suffix, form in voice.forms(detail).items():
        if isinstance(form, str):
            form = _shortened(form)
            arguments[name.capitalize() + suffix] = form[:1].upper() + form[1:]
        arguments[name + suffix] = form
    return tuple(arguments.items())


# By type too, because a rank equals a number.
_remembered_arguments = lru_cache(maxsize=8192, typed=True)(_arguments)


@cache
def _digits(lang: str) -> dict[int, int]:
    return str.maketrans("0123456789-", Voice(lang).word("digits") + "−")


def _shortened(text: str) -> str:
    """Cut in the middle, because a nested message gives its reason at the end."""
    half = _LONGEST_DETAIL // 2
    return text if len(text) <= _LONGEST_DETAIL else f"{text[:half]}…{text[-half:]}"


@lru_cache(maxsize=8192)
def _formatted(
    packages: tuple[str, ...], lang: str, message_id: str, arguments: _Arguments
) -> Forms:
    message, bundle = _message(packages, lang, message_id), _bundle(packages, lang)
    patterns = {"": message.value} | {f"-{k}": v for k, v in message.attributes.items()}
    forms: Forms = {}
    for suffix, pattern in patterns.items():
        if pattern is not None:
            text, errors = bundle.format_pattern(pattern, dict(arguments))
            if errors:
                raise LookupError(f"message {message_id} ({lang}): {errors[0]}")
            forms[suffix] = str(text)
    return forms
