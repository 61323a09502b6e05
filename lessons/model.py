"""A lesson: steps that show something or set a task, in both languages side by side."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from engine import Game, Move
from engine.cards import Cards
from engine.goals import Goal
from engine.notation import plain, read_card, words_of

_CARD_IN_PROSE = re.compile(r"(?<![0-9A-Za-z])(?:10|[2-9AJQK])[♠♥♦♣]")


@dataclass(frozen=True, slots=True)
class Text:
    by_language: Mapping[str, str]

    def __bool__(self) -> bool:
        return bool(self.by_language)

    def __call__(self, lang: str) -> str:
        """In the other language if this one is missing, which `pathshala check` reports."""
        return self.by_language.get(lang) or next(iter(self.by_language.values()), "")

    def cards(self, lang: str) -> Cards:
        return tuple(read_card(plain(symbol)) for symbol in _CARD_IN_PROSE.findall(self(lang)))


@dataclass(frozen=True, slots=True)
class Reply:
    """What to say to one likely mistake."""

    when: str
    """How the move begins, without its seat: `bid`, or `play KC`."""
    say: Text

    def fits(self, move: Move) -> bool:
        words = words_of(self.when)
        return words_of(str(move))[1 : len(words) + 1] == words


@dataclass(frozen=True, slots=True)
class Step:
    say: Text
    scenario: Game | None
    """Without one, the step goes on from where the last one ended."""
    seat: int
    script: tuple[Move, ...]
    goal: Goal | None
    rules: tuple[str, ...]
    look: tuple[str, ...]
    """Cards and parts of the table to point at."""
    hint: Text
    hint_cards: Cards
    replies: tuple[Reply, ...]
    then: Text

    @property
    def is_task(self) -> bool:
        return self.goal is not None

    def texts(self) -> Iterator[tuple[str, Text]]:
        """Every text that is given, with its key."""
        named = [("say", self.say), ("hint", self.hint), ("then", self.then)]
        named += [("wrong", reply.say) for reply in self.replies]
        return ((key, text) for key, text in named if text)


@dataclass(frozen=True, slots=True)
class Lesson:
    game: type[Game]
    title: Text
    about: Text
    steps: tuple[Step, ...]
