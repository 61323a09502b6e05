"""The things a learner sits down to: a lesson or a drill. Each keeps its own progress."""

from collections.abc import Sequence
from random import Random

from engine.catalogue import GAMES
from engine.facts import Fact, fact
from engine.house_rules import HouseRules
from engine.words import LANGUAGES
from lessons import Lesson, course
from lessons.catalogue import OPENING, lesson_at, lessons_of, route
from lessons.drills import DRILLS, task_on
from lessons.model import Text
from lessons.pacing import minutes
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.own_line import Line, OwnLine
from tutorial.learning.runner import Hint, Phase, Run
from tutorial.progress.keepers import Keeper
from tutorial.progress.my_table import my_table
from tutorial.progress.record import MASTERED, Record, now
from tutorial.progress.schedule import next_rule, to_review
from tutorial.table import blocks
from tutorial.table.layouts.base import Json
from tutorial.table.sitting import Control
from tutorial.voices import voice

REVIEW = "review"
_FOR_MORE_STARS = (0.6, 0.85)
"""The share of tasks to get right at the first try."""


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

    @property
    def _is_decided(self) -> bool:
        return Hint.MOVE in self.run.hints or self.run.phase in (Phase.RIGHT, Phase.WRONG)

    def _replayed(self) -> None:
        if self._is_decided:
            self._graded.add(self.run.index)

    def _changed(self) -> None:
        run = self.run
        if run.index in self._graded or not self._is_decided:
            return
        self._graded.add(run.index)
        right = run.phase is Phase.RIGHT and Hint.MOVE not in run.hints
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


def lesson_for(record: Record, name: str) -> Lesson:
    return lesson_at(name, my_table(record, course()[name].game.name))


def route_for(record: Record, part: str) -> list[str]:
    """A game's course for the learner's table, or the lessons that come before any game."""
    return route(part, my_table(record, part)) if part in GAMES else lessons_of(part)


class Studying(Graded):
    """A lesson of the course, from where the learner left it."""

    def __init__(
        self,
        name: str,
        keeper: Keeper,
        exits: Sequence[Control] = (),
        following: Lesson | None = None,
    ) -> None:
        self._following = following
        self._line, step = OwnLine(name), keeper.record.place(name).step
        line = self._line.of(keeper.record)
        super().__init__(line.run(lesson_for(keeper.record, name), step), keeper, exits)
        self.replay(line.taps if line.step == step else ())
        self.name = name
        self._kept_step = self.run.index
        self._earned: Fact | None = None
        """How it went, once it has been finished in this sitting."""
        self._stars = 0

    @property
    def bookmark(self) -> str:
        return "end" if self.run.phase is Phase.END else ""

    def open_at(self, bookmark: str) -> None:
        if bookmark == "end" and self.keeper.record.place(self.name).done:
            lesson = self.run.lesson
            self.run = Run.begin(lesson, len(lesson.steps) - 1).finished().forward()
            self._graded.add(self.run.index)
            self._stars = self.keeper.record.place(self.name).stars or 1

    def _screen(self, lang: str) -> Json:
        shown = super()._screen(lang)
        if self.run.phase is not Phase.END:
            return shown
        words = voice(lang)
        stars = words.word("stars-won", stars=self._stars)
        shown["stars"] = {
            "won": self._stars,
            "text": words.say(self._earned) if self._earned else stars,
        }
        if following := self._following:
            title, about = following.title(lang), following.about(lang)
            text = words.word("lesson-coming", title=title, minutes=minutes(following), about=about)
            shown["blocks"] = [blocks.remark(text)]
        return shown

    def _noted(self, record: Record, rules: Sequence[str], right: bool) -> Record:
        record = super()._noted(record, rules, right)
        return record if right or self._stars else record.missing(self.name, self.run.index)

    def _finish(self) -> None:
        record, tasks = self.keeper.record, sum(step.is_task for step in self.run.lesson.steps)
        right = max(tasks - len(record.place(self.name).missed), 0)
        self._stars = 1 + sum(right >= share * tasks for share in _FOR_MORE_STARS)
        self._earned = fact("stars-why", right=right, tasks=tasks)
        self.keeper.keep(record.finishing(self.name, self._stars))

    def _changed(self) -> None:
        super()._changed()
        done, step = self.run.phase is Phase.END, self.run.index
        if self._stars and (step or done):
            return  # A look back from the end is not another time through.
        if self._stars:
            self._stars, self._earned, self._graded = 0, None, set()
        if done:
            self._finish()
        stored = self.keeper.fresh().place(self.name).step
        # If another tab has taken this lesson further meanwhile, that place stands.
        further = stored if stored != self._kept_step else 0
        self._kept_step = step if step >= further else -1
        if step >= further:
            self._line.keep(self.keeper, Line.of(self))
        self.keeper.keep(
            self.keeper.record.at_step(self.name, 0 if done else max(step, further), done)
        )


def questions_on(
    game: str, title: Fact, rules: Sequence[str], table: HouseRules, dice: Random, at: int = 0
) -> Run:
    named = Text({lang: voice(lang).say(title) for lang in LANGUAGES})
    steps = tuple(task_on(game, rule, dice, table) for rule in rules)
    return Run.begin(Lesson(GAMES[game], named, Text({}), Text({}), steps, strict=True), at)


def own_rules(record: Record, game: str) -> list[str]:
    """Those that the learner's table plays."""
    return list(filter(my_table(record, game).plays, map(str, GAMES[game].rule_ids)))


def summary(record: Record) -> Fact:
    names = [name for part in (OPENING, *GAMES) for name in route_for(record, part)]
    done = sum(record.place(name).done for name in names)
    mastered = sum(skill.level == MASTERED for skill in record.rules.values())
    return fact("progress-summary", done=done, lessons=len(names), rules=mastered)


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
        table = my_table(record, self._game)
        if not table.plays(rule):
            title = fact("drill-other-table")
        return questions_on(self._game, title, [rule], table, self._dice)

    def _waiting(self, record: Record) -> list[str]:
        return to_review(record.rules, own_rules(record, self._game), now())

    def _rules(self, record: Record) -> list[str]:
        own = own_rules(record, self._game)
        if self._topic in map(str, GAMES[self._game].rule_ids):
            return [self._topic]
        if self._topic == REVIEW:
            return self._waiting(record) or [rule for rule in own if rule in record.rules] or own
        drill = next(drill for drill in DRILLS[self._game] if drill.name == self._topic)
        return [str(rule) for rule in drill.makers if rule in own]
