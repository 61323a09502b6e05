"""The animals who sit in the computer's seats. Files and the teacher's pages keep the numbers."""

from dataclasses import dataclass
from functools import cache

from engine.facts import Fact, Team, Who, fact
from engine.words import Voice
from tutorial.voices import voice

ANIMALS = dict(enumerate(("deer", "robin", "tiger", "parrot", "owl", "fox", "elephant", "frog"), 1))
"""By seat. `js/faces.json` draws them."""


@dataclass(frozen=True, slots=True)
class Company(Voice):
    def name_of(self, named: Who | Team) -> Fact:
        usual = Voice.name_of(self, named)
        return animal(named.seat) if isinstance(named, Who) and usual.details else usual


def animal(seat: int) -> Fact:
    return fact(f"animal-{ANIMALS[seat]}")


def at_the_table(lang: str, seat: int, has_company: bool) -> Voice:
    words = voice(lang, seat)
    return Company(lang, seat, words.packages) if has_company else words


def face_of(seat: int, words: Voice) -> str:
    return ANIMALS[seat] if isinstance(words, Company) and seat != words.viewer else ""


def renamed(words: Voice, text: str) -> str:
    """A lesson's own prose calls a player by number, as it must on paper."""
    for numbered, name in _names(words) if isinstance(words, Company) else ():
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
