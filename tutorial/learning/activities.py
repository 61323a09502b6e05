"""The things a learner sits down to: a lesson, a drill or a test. Each keeps its own progress."""

from collections.abc import Sequence
from itertools import zip_longest
from random import Random

from engine.catalogue import GAMES
from engine.facts import Fact, Facts, fact
from engine.rulebook import rule_fact
from engine.words import LANGUAGES
from lessons import Lesson, course
from lessons.drills import DRILLS, task_on
from lessons.model import Text
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.own_line import OwnLine
from tutorial.learning.runner import Hint, Phase, Run
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import MASTERED, Record, now
from tutorial.progress.schedule import next_rule, to_review
from tutorial.table.layouts.base import Json
from tutorial.table.sitting import Control
from tutorial.voices import voice

TEST_LENGTH = 16
REVIEW = "review"
_RIGHT, _WRONG, _UNASKED = "right", "wrong", "unasked"


class Graded(LessonSitting):
    """Notes how the first try at each task went."""

    def __init__(self, run: Run, keeper: Keeper, exits: Sequence[Control]) -> None:
        super().__init__(run, exits)
        self.keeper = keeper
        self.results: list[tuple[tuple[str, ...], bool]] = []
        self._graded: set[int] = set()

    @property
    def right(self) -> int:
        return sum(right for _, right in self.results)

    def _changed(self) -> None:
        run = self.run
        was_told = Hint.MOVE in run.hints
        if run.index in self._graded or not (was_told or run.phase in (Phase.RIGHT, Phase.WRONG)):
            return
        self._graded.add(run.index)
        right = run.phase is Phase.RIGHT and not was_told
        self.results.append((run.step.rules, right))
        self.keeper.keep(self._noted(self.keeper.record, self._rules_tried(right), right))

    def _rules_tried(self, right: bool) -> tuple[str, ...]:
        """A weak move that is allowed says nothing against a rule that it kept to."""
        step, fork = self.run.step, self.run.fork
        if right or not fork:
            return step.rules
        refusals = filter(None, map(fork.view.refusal, fork.view.candidates()))
        kept_to = {rule for refusal in refusals for rule in refusal.rules}
        return () if step.judgement else tuple(r for r in step.rules if r not in kept_to)

    def _noted(self, record: Record, rules: Sequence[str], right: bool) -> Record:
        return record.answered(rules, right, now())


class Studying(Graded):
    """A lesson of the course, from where the learner left it."""

    def __init__(self, name: str, keeper: Keeper, exits: Sequence[Control] = ()) -> None:
        self._line = OwnLine(keeper, name)
        run = self._line.resumed(course()[name], keeper.record.place(name).step)
        super().__init__(run, keeper, exits)
        self.name = name
        self._kept_step = self.run.index

    def _changed(self) -> None:
        super()._changed()
        done, step = self.run.phase is Phase.END, self.run.index
        stored = self.keeper.fresh().place(self.name).step
        # If another tab has taken this lesson further meanwhile, that place stands.
        further = stored if stored != self._kept_step else 0
        self._kept_step = step if step >= further else -1
        if step >= further:
            self._line.keep(self.run)
        self.keeper.keep(
            self.keeper.record.at_step(self.name, 0 if done else max(step, further), done)
        )


def _questions(game: str, title: Fact, rules: Sequence[str], dice: Random, at: int = 0) -> Run:
    named = Text({lang: voice(lang).say(title) for lang in LANGUAGES})
    steps = tuple(task_on(game, rule, dice) for rule in rules)
    return Run.begin(Lesson(GAMES[game], named, Text({}), Text({}), steps, strict=True), at)


def usual_rules(game: str) -> list[str]:
    """Those of the default table."""
    kind = GAMES[game]
    return [str(rule) for rule in kind.rule_ids if rule not in kind.rule_ids.of_other_tables()]


def summary(record: Record) -> Fact:
    done = sum(record.place(name).done for name in course())
    mastered = sum(skill.level == MASTERED for skill in record.rules.values())
    return fact("progress-summary", done=done, lessons=len(course()), rules=mastered)


def drill_titles() -> dict[str, Fact]:
    """By id, such as `twenty-nine/trick`."""
    titles = {f"{game}/{d.name}": d.title for game, drills in DRILLS.items() for d in drills}
    return titles | {f"{game}/{REVIEW}": fact("drill-review") for game in DRILLS}


class Drilling(Graded):
    """Questions without end. `topic` is a drill's name, `REVIEW`, or the id of one rule."""

    def __init__(self, game: str, topic: str, keeper: Keeper, dice: Random | None = None) -> None:
        self._game, self._topic, self._dice = game, topic, dice or Random()
        super().__init__(self._question(keeper.record, None), keeper, ())

    def screen(self, lang: str) -> Json:
        tally = voice(lang).word("drill-tally", right=self.right, asked=len(self.results))
        share = self.right / len(self.results) if self.results else 0
        return super().screen(lang) | {"step": tally if self.results else "", "progress": share}

    def _changed(self) -> None:
        super()._changed()
        if self.run.phase is Phase.END:
            self.run = self._question(self.keeper.record, self.run.step.rules[0])
            self._graded.clear()

    def _question(self, record: Record, last: str | None) -> Run:
        rule = next_rule(record, self._rules(record), last, now(), self._dice)
        title = drill_titles().get(f"{self._game}/{self._topic}") or fact("drill-example")
        if self._topic == REVIEW and not self._waiting(record):
            title = fact("practice-review", rules=0)
        return _questions(self._game, title, [rule], self._dice)

    def _waiting(self, record: Record) -> list[str]:
        return to_review(record.rules, map(str, GAMES[self._game].rule_ids), now())

    def _rules(self, record: Record) -> list[str]:
        every, usual = list(map(str, GAMES[self._game].rule_ids)), usual_rules(self._game)
        if self._topic in every:
            return [self._topic]
        if self._topic == REVIEW:
            met = [rule for rule in every if rule in record.rules]
            return self._waiting(record) or met or usual
        drill = next(drill for drill in DRILLS[self._game] if drill.name == self._topic)
        return [str(rule) for rule in drill.makers if rule in usual or rule in record.rules]


def _rules_to_test(game: str, dice: Random) -> list[str]:
    usual = usual_rules(game)
    rules = [dice.choice([r for r in usual if r in drill.makers]) for drill in DRILLS[game]]
    rules += dice.sample([r for r in usual if r not in rules], TEST_LENGTH - len(rules))
    return sorted(rules, key=usual.index)


def _marks_so_far(draft: str, game: str) -> list[tuple[str, str]]:
    """Of a test left half way: each of its rules with a mark, as in `t.follow:right`."""
    marked, usual = [item.partition(":")[::2] for item in draft.split()], usual_rules(game)
    is_whole = len(marked) == TEST_LENGTH and all(rule in usual for rule, _ in marked)
    return marked if is_whole and marked[-1][1] == _UNASKED else []


class Testing(Graded):
    """A game's final test: fresh cards, one try at each question, and no hints.

    One that was left half way goes on from its next question.
    """

    def __init__(
        self, game: str, keeper: Keeper, exits: Sequence[Control] = (), dice: Random | None = None
    ) -> None:
        dice, self._draft = dice or Random(), f"test/{game}"
        marked = _marks_so_far(keeper.record.draft(self._draft), game)
        self._rules = [rule for rule, _ in marked] or _rules_to_test(game, dice)
        results = [((rule,), mark == _RIGHT) for rule, mark in marked if mark != _UNASKED]
        run = _questions(game, fact("test-title"), self._rules, dice, len(results))
        super().__init__(run, keeper, exits)
        self.results += results

    def _changed(self) -> None:
        super()._changed()
        record, marks = self.keeper.record, [_RIGHT if ok else _WRONG for _, ok in self.results]
        if len(marks) < TEST_LENGTH:
            marked = zip_longest(self._rules, marks, fillvalue=_UNASKED)
            record = record.with_draft(self._draft, " ".join(map(":".join, marked)))
        else:
            result = Record(tests={self.run.game.name: round(100 * self.right / TEST_LENGTH)})
            record = record.merged(result).with_draft(self._draft, "")
        if marks:
            self.keeper.keep(record)

    def _findings(self) -> Facts:
        missed = [rules[0] for rules, right in self.results if not right]
        return (
            fact("test-result", right=self.right, asked=TEST_LENGTH),
            fact("test-advice", missed=len(missed)),
            *(fact("test-revisit", rule, rule=rule_fact(rule)) for rule in missed),
        )
