"""People's nicknames, and the animals in the computer's seats. Files keep the numbers."""

import re
from dataclasses import dataclass
from functools import cache

from engine.facts import Fact, Team, Who, fact
from engine.words import Voice
from tutorial.voices import voice

ANIMALS = dict(enumerate(("deer", "robin", "tiger", "parrot", "owl", "fox", "elephant", "frog"), 1))
"""By seat. `js/faces.json` draws them."""


_ENDINGS = {
    "vowel": "[া-ৄেো]",
    "diphthong": "[অ-ঔৈৌং]",
    "consonant": "[ক-হ়]",
    "latin-vowel": "([aeiou]|[^aeiou]y)",
}
"""How a name ends, which decides how Bengali says "of" and "to"."""


@dataclass(frozen=True, slots=True)
class Company(Voice):
    names: tuple[str, ...] = ()
    """By seat, and empty for a computer."""

    def name_of(self, named: Who | Team) -> Fact:
        usual = Voice.name_of(self, named)
        if not usual.details:
            return usual
        if isinstance(named, Who):
            return self.known_as(named.seat)
        people = [seat for seat in named.seats if self.nickname(seat)] or named.seats
        shortest = min(people, key=lambda seat: len(self.nickname(seat)))
        return fact("team-named", seat=self.known_as(shortest))

    def nickname(self, seat: int) -> str:
        return "".join(self.names[seat - 1 : seat])

    def known_as(self, seat: int) -> Fact:
        if not (name := self.nickname(seat)):
            return animal(seat)
        endings = (kind for kind, last in _ENDINGS.items() if re.search(f"{last}$", name.lower()))
        return fact("player-named", name=name, ending=next(endings, "other"))


def animal(seat: int) -> Fact:
    return fact(f"animal-{ANIMALS[seat]}")


def at_the_table(
    lang: str, seat: int | None, has_company: bool = True, names: tuple[str, ...] = ()
) -> Voice:
    words = voice(lang, seat)
    return Company(lang, seat, words.packages, names) if has_company else words


def face_of(seat: int, words: Voice) -> str:
    is_a_computer = isinstance(words, Company) and seat != words.viewer and not words.nickname(seat)
    return ANIMALS[seat] if is_a_computer else ""


def renamed(words: Voice, text: str) -> str:
    """A lesson's own prose calls a player by number, as it must on paper."""
    for numbered, name in _names(words) if isinstance(words, Company) and not words.names else ():
        text = text.replace(numbered, name)
    return text


@cache
def _names(words: Voice) -> list[tuple[str, str]]:
    """In each form, the longest first."""
    pairs = {
        str(form): str(words.forms(animal(seat))[case])
        for seat in ANIMALS.keys() - {words.viewer}
        for case, form in words.forms(fact("player-numbered", number=seat)).items()
    }
    return sorted(pairs.items(), key=lambda pair: -len(pair[0]))
