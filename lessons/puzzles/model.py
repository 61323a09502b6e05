"""A puzzle, and the one-step lesson that it is played as."""

from dataclasses import dataclass
from functools import cached_property

from engine import Game, Move
from engine.facts import Fact, Facts, fact
from engine.goals import Goal
from engine.provers import Prover
from engine.words import LANGUAGES, Voice
from lessons.model import NO_TEXT, Lesson, Reply, Step, Text

LEVELS = range(1, 6)
THEMES = {
    "twenty-nine": (
        *("feed", "win-cheaply", "ask", "keep-hidden", "draw-trumps"),
        *("void", "pair", "double", "single"),
    ),
    "continental": (
        *("contract", "round-the-ace", "joker", "win-joker"),
        *("adding", "close", "penalty", "fewest"),
    ),
}


def theme_fact(theme: str) -> Fact:
    """Its plain form is the theme's name, and `-hint` its idea."""
    return fact(f"theme-{theme}")


def level_of(prover: Prover) -> int:
    return min(max(int(prover.difficulty()) + 1, LEVELS[0]), LEVELS[-1])


@dataclass(frozen=True)
class Puzzle:
    """Texts that are left out are made from the prover's facts."""

    name: str
    theme: str
    """Empty if it has none."""
    level: int
    start: Game
    goal_text: str
    goal: Goal
    open_hands: bool
    tempting: Move | None
    title: Text
    say: Text
    hints: tuple[Text, ...]
    idea: Text

    @cached_property
    def prover(self) -> Prover:
        """Raises `Unsolvable`."""
        return self.start.prover(self.goal_text, self.goal, self.open_hands)

    def lesson(self) -> Lesson:
        prover, noticed = self.prover, self.prover.clues()
        clues = (fact("puzzle-at-the-start"), *noticed) if noticed else ()
        theme = (fact("puzzle-theme-hint", theme=theme_fact(self.theme)),) if self.theme else ()
        made = (self._told(theme or fact("puzzle-plain-hint")), self._told(clues), NO_TEXT)
        idea, cards, move = (*self.hints, *made[len(self.hints) :])
        step = Step(
            say=self._told(self.say, prover.task()),
            scenario=self.start,
            seat=prover.seat,
            script=prover.main_line[-1].moves[len(self.start.moves) :],
            goal=self.goal,
            hint=idea,
            later_hints=(cards, move),
            replies=(Reply("any", self._told(clues, idea)),),
            then=self.idea or self._told(prover.reason(), theme),
            prover=prover,
        )
        title = self.title or self._told(fact("puzzle-untitled"))
        return Lesson(type(self.start), title, NO_TEXT, NO_TEXT, (step,))

    def _told(self, *parts: Text | Fact | Facts) -> Text:
        def told(part: Text | Fact | Facts, words: Voice) -> str:
            if isinstance(part, Text):
                return part(words.lang)
            return words.say(part) if isinstance(part, Fact) else words.tell(part)

        voices = (Voice(lang, self.start.to_move, ("engine", "lessons")) for lang in LANGUAGES)
        return Text({w.lang: " ".join(filter(None, (told(p, w) for p in parts))) for w in voices})
