"""A lesson: steps that show something or set a task, in both languages side by side."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from engine import Game, Move
from engine.cards import Card, Cards
from engine.goals import Goal
from engine.notation import canonical_words, plain, read_card
from engine.provers import Prover
from engine.questions import Asker, Form, Question
from lessons.tables import EVERY_TABLE, Tables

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

    @property
    def every_card(self) -> set[Card]:
        """Named in any language."""
        return {card for lang in self.by_language for card in self.cards(lang)}


NO_TEXT = Text({})
PARAGRAPH = "\n\n"


@dataclass(frozen=True, slots=True)
class Reply:
    """What to say to one likely mistake."""

    when: str
    """How a move begins, without its seat, or what is wrong in an answer; or `any`."""
    say: Text

    def fits(self, move: Move) -> bool:
        return self.when == "any" or move.begins_with(canonical_words(self.when))

    def fits_answer(self, question: Question, answer: str) -> bool:
        named, given = canonical_words(self.when), canonical_words(answer)
        if self.when == "any":
            return True
        if question.form is Form.ORDER:
            return [card for card in given if card in named] == named
        if question.form is not Form.PICK:
            return question.spelled(self.when) == answer
        right = canonical_words(question.right[0])
        if named[:1] == ["no"]:
            return any(card in right and card not in given for card in named[1:])
        return any(card in given and card not in right for card in named)


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    say: Text
    scenario: Game | None
    """Without one, the step goes on from where the last one ended."""
    seat: int
    script: tuple[Move, ...]
    goal: Goal | None
    judgement: bool = False
    """The goal's moves are right by judgement, which `check` holds to a simulation."""
    ask: Asker | None = None
    answer: str = ""
    """What the author says the answer is. It is checked, and never used."""
    show: tuple[Cards, ...] = ()
    """Rows of cards to show in place of the table."""
    picked: tuple[Cards, ...] = ()
    """Groups that the learner's cards start in. The last is only lifted."""
    rules: tuple[str, ...] = ()
    look: tuple[str, ...] = ()
    """Cards and parts of the table to point at."""
    hint: Text
    hint_cards: Cards = ()
    later_hints: tuple[Text, ...] = ()
    """A puzzle's own words for its second and third hints."""
    replies: tuple[Reply, ...]
    then: Text
    prover: Prover | None = None
    """In a puzzle, this answers for the other seats."""
    unaided: bool = False
    """A hand to play to its end, with nothing to be shown."""
    later: frozenset[str] = frozenset()
    """The rules that have not been taught yet, and are kept out of the way."""

    @property
    def is_task(self) -> bool:
        return bool(self.goal or self.ask)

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
    recap: Text
    steps: tuple[Step, ...]
    strict: bool = False
    """One try at each task, and no hints."""
    core: bool = False
    """On its game's short route."""
    known: frozenset[str] | None = None
    """The rules taught before it, if it keeps the others out of the way."""
    picture: Cards = ()
    """A few cards to know it by."""
    true_faces: bool = False
    """Cards are drawn as real ones are, however small."""
    tables: Tables = EVERY_TABLE
    """Those in whose course it stands."""
    editions: tuple[Callable[[], "Lesson"], ...] = field(default=(), compare=False, repr=False)
    """Each reads it as taught at another table that its file names. Raises `BadFile`."""

    @property
    def rules(self) -> tuple[str, ...]:
        """Those that its tasks exercise."""
        return tuple(dict.fromkeys(r for step in self.steps if step.is_task for r in step.rules))
