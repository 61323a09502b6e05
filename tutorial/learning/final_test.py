"""A game's final test: fresh cards, one try at each question, and no hints."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from random import Random
from typing import cast

from engine.catalogue import GAMES
from engine.facts import Facts, fact
from engine.notation import read_number
from engine.rulebook import rule_fact
from lessons.drills import DRILLS
from tutorial.learning.activities import Graded, own_rules, questions_on
from tutorial.learning.runner import Phase, Run
from tutorial.progress.drafts import DraftKind
from tutorial.progress.keepers import Keeper
from tutorial.progress.my_table import my_table
from tutorial.progress.record import Record
from tutorial.table import blocks
from tutorial.table.layouts.base import Json
from tutorial.table.sitting import Control
from tutorial.voices import voice

TEST_LENGTH = 16
TO_PASS = 12
_FOR_EACH_STAR = (TO_PASS, 14, TEST_LENGTH)
_MOST_DIFFERENCES = 5
_MARKS = {"right": True, "wrong": False, "unasked": None}
_GIVE_UP, _RESULT = "give-up", "result"

Marks = Sequence[tuple[str, bool | None]]
"""Each rule of a test, and whether it was answered rightly, if it has been asked."""


@dataclass(frozen=True)
class _KeptMarks(DraftKind[Marks]):
    """Written as in `t.follow:right t.set:unasked`."""

    game: str

    def read(self, text: str) -> Marks:
        marked, known = (
            [item.partition(":")[::2] for item in text.split()],
            GAMES[self.game].rule_ids,
        )
        is_whole = len(marked) == TEST_LENGTH and all(rule in list(known) for rule, _ in marked)
        return [(rule, _MARKS.get(mark, False)) for rule, mark in marked if is_whole]

    def write(self, value: Marks) -> str:
        names = {right: name for name, right in _MARKS.items()}
        return " ".join(f"{rule}:{names[right]}" for rule, right in value)


class UnfinishedTest(_KeptMarks):
    @property
    def name(self) -> str:
        return f"test/{self.game}"

    def read(self, text: str) -> Marks:
        marks = super().read(text)
        return marks if marks and marks[-1][1] is None else []

    def of(self, record: Record) -> Marks:
        """One that was set for another table does not go on."""
        marks, own = super().of(record), own_rules(record, self.game)
        return marks if all(rule in own for rule, right in marks if right is None) else []


class LastResult(_KeptMarks):
    @property
    def name(self) -> str:
        return f"result/{self.game}"


def _stars_for(right: int) -> int:
    return sum(right >= least for least in _FOR_EACH_STAR)


def stars_in_the_test(record: Record, game: str) -> int:
    return _stars_for(round(record.tests.get(game, 0) * TEST_LENGTH / 100))


def has_passed(record: Record, game: str) -> bool:
    return stars_in_the_test(record, game) > 0


def _rules_to_test(record: Record, game: str, dice: Random) -> list[str]:
    """One from each drill, then what is different at the learner's table, then any others."""
    own, table = own_rules(record, game), my_table(record, game)
    rules = [dice.choice([r for r in own if r in drill.makers]) for drill in DRILLS[game]]
    odd = [r for r in own if r not in rules and table.has_its_own(r)]
    rules += dice.sample(odd, min(len(odd), _MOST_DIFFERENCES))
    rules += dice.sample([r for r in own if r not in rules], TEST_LENGTH - len(rules))
    return sorted(rules, key=own.index)


class Testing(Graded):
    """One that was left half way goes on from its next question."""

    def __init__(
        self, game: str, keeper: Keeper, exits: Sequence[Control] = (), dice: Random | None = None
    ) -> None:
        self._name, self._seed = game, (dice or Random()).getrandbits(32)
        marks = UnfinishedTest(game).of(keeper.record)
        self.keeper = keeper
        super().__init__(self._questions(marks), keeper, exits)
        self._count(marks)

    def _questions(self, marks: Marks) -> Run:
        """The cards follow from the rules drawn, so that a reload brings the same question."""
        record, game = self.keeper.record, self._name
        self._rules = [rule for rule, _ in marks] or _rules_to_test(
            record, game, Random(self._seed)
        )
        dice, table = Random(" ".join(self._rules)), my_table(record, game)
        asked = sum(right is not None for _, right in marks)
        return questions_on(game, fact("test-title"), self._rules, table, dice, asked)

    def _count(self, marks: Marks) -> None:
        self._kept = UnfinishedTest(self._name).of(self.keeper.record)
        self.results = [((rule,), right) for rule, right in marks if right is not None]
        self._graded = set(range(len(self.results)))

    @property
    def _is_over(self) -> bool:
        return len(self.results) == TEST_LENGTH

    @property
    def bookmark(self) -> str:
        """Until the first answer the record has nothing of it."""
        return _RESULT if self._is_over else "" if self.results else str(self._seed)

    def open_at(self, bookmark: str) -> None:
        if bookmark == _RESULT and (marks := LastResult(self._name).of(self.keeper.record)):
            self.run = replace(self._questions(marks), phase=Phase.END)
            self._count(marks)
        elif (seed := read_number(bookmark)) is not None and not self.results:
            self._seed = seed
            self.run = self._questions(())

    def _screen(self, lang: str) -> Json:
        words, shown = voice(lang), super()._screen(lang)
        if not self.results:
            rules = words.word("test-begins", questions=TEST_LENGTH, least=TO_PASS)
            cast(list[Json], shown["notes"]).insert(0, {"text": rules, "rules": (), "tone": "say"})
        elif not self._is_over:
            shown["menu"] = [blocks.action(_GIVE_UP, words.word("test-give-up-and-restart"))]
        elif self.run.phase is Phase.END and (stars := _stars_for(self.right)):
            shown["stars"] = {"won": stars, "text": words.word("stars-won", stars=stars)}
        return shown

    def _take(self, action: str, value: str) -> None:
        kept = UnfinishedTest(self._name).of(self.keeper.fresh())
        if kept != self._kept and not self._is_over:
            # Another tab has gone on with this test, and is never written over.
            self._seed += 1
            self.run = self._questions(kept)
            self._count(kept)
        elif action == _GIVE_UP and not self._is_over:
            UnfinishedTest(self._name).discard(self.keeper)
            self._seed += 1
            self.run = self._questions(())
            self._count(())
        else:
            super()._take(action, value)

    def _changed(self) -> None:
        answered = len(self.results)
        super()._changed()
        if len(self.results) == answered:
            return
        marks = list(zip_longest(self._rules, (right for _, right in self.results)))
        if self._is_over:
            best = Record(tests={self._name: round(100 * self.right / TEST_LENGTH)})
            self.keeper.keep(self.keeper.record.merged(best))
            LastResult(self._name).keep(self.keeper, marks)
        UnfinishedTest(self._name).keep(self.keeper, () if self._is_over else marks)
        self._kept = UnfinishedTest(self._name).of(self.keeper.record)

    def _findings(self) -> Facts:
        missed = [rules[0] for rules, right in self.results if not right]
        return (
            fact("test-result", right=self.right, asked=TEST_LENGTH),
            fact("test-passed" if self.right >= TO_PASS else "test-not-yet", least=TO_PASS),
            *([fact("test-advice", missed=len(missed))] if missed else []),
            *(fact("test-revisit", rule, rule=rule_fact(rule)) for rule in missed),
        )
