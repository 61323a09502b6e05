"""A puzzle, and the one-step lesson that it is played as."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from engine import Game, Move
from engine.facts import Fact, Facts, fact
from engine.goals import Goal
from engine.odds import OddsProver, is_about_odds
from engine.provers import Idea, Prover
from engine.words import LANGUAGES, Voice
from lessons.model import NO_TEXT, PARAGRAPH, Lesson, Step, Text

LEVELS = range(1, 6)
THEMES = {
    "twenty-nine": (
        *("feed", "win-cheaply", "ask", "keep-hidden", "draw-trumps"),
        *("void", "pair", "target", "single", "plan"),
        *("bid", "trump", "double", "lead"),
    ),
    "continental": (
        *("contract", "round-the-ace", "joker", "win-joker"),
        *("adding", "close", "penalty", "fewest"),
        *("take", "claim", "discard", "lay"),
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
    retired: bool = False

    @cached_property
    def prover(self) -> Prover:
        """Raises `Unsolvable`."""
        if is_about_odds(self.goal_text):
            return OddsProver(self.start, self.goal)
        return self.start.prover(self.goal_text, self.goal, self.open_hands)

    def lesson(self) -> Lesson:
        prover = self.prover
        made = self._told(self._first_hint), self._told(self._second_hint), NO_TEXT
        idea, cards, move = (*self.hints, *made[len(self.hints) :])
        task = self._told(lambda: [prover.task()])
        step = Step(
            say=Text({lang: f"{self.say(lang)} {task(lang)}".strip() for lang in LANGUAGES}),
            scenario=self.start,
            seat=prover.seat,
            script=prover.main_line[-1].moves[len(self.start.moves) :],
            goal=self.goal,
            hint=idea,
            later_hints=(cards, move),
            replies=(),
            then=self.idea or self._told(self._explanation),
            prover=prover,
        )
        title = self.title or self._told(lambda: [(fact("puzzle-untitled"),)])
        return Lesson(type(self.start), title, NO_TEXT, NO_TEXT, (step,))

    def hint_misleads(self, idea: Idea) -> bool:
        """Whether the theme's own hint leads to no move that is accepted."""
        return all(map(self._fails, idea.pointed_to))

    def _first_hint(self) -> list[Facts]:
        """A file may name a theme that does not decide its puzzle, and that must not mislead."""
        idea = self.prover.idea(self.theme)
        if not idea or self.hint_misleads(idea):
            return [(fact("puzzle-plain-hint"),)]
        return [(fact("puzzle-theme-hint", theme=theme_fact(self.theme)),)]

    def _second_hint(self) -> list[Facts]:
        clues = self.prover.clues()
        is_one_move = isinstance(self.prover, OddsProver)
        return [clues if is_one_move or not clues else (fact("puzzle-at-the-start"), *clues)]

    def _explanation(self) -> list[Facts]:
        """A worksheet asks for it even of a puzzle that is not fair."""
        if not self.prover.has_a_wrong_move(self.start):
            return []
        idea = self.prover.idea(self.theme) or Idea(())
        tempting = (move for move in (self.tempting, idea.foil) if move and self.start.check(move))
        first = [move for move in map(self.start.canonical, tempting) if self._fails(move)]
        return self.prover.explanation(idea.why, first)

    def _fails(self, move: Move) -> bool:
        return not self.prover.can_force(self.prover.go_on(self.start, move))

    def _told(self, paragraphs: Callable[[], list[Facts]]) -> Text:
        return Text(_Worded(cache(paragraphs), self.start.to_move))


@dataclass(frozen=True, eq=False)
class _Worded(Mapping[str, str]):
    """By language. It takes a search, so it is worked out only when somebody reads it."""

    paragraphs: Callable[[], list[Facts]]
    seat: int | None

    def __getitem__(self, lang: str) -> str:
        words = Voice(lang, self.seat, ("engine", "lessons"))
        return PARAGRAPH.join(filter(None, map(words.tell, self.paragraphs())))

    def __iter__(self) -> Iterator[str]:
        return iter(LANGUAGES)

    def __len__(self) -> int:
        return len(LANGUAGES)
