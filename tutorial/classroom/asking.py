"""The projector while the class is being asked: the count, and then the spread of answers."""

from collections import Counter
from collections.abc import Iterator

from engine import Game
from engine.facts import Facts, fact
from engine.verdicts import UserError
from engine.words import Voice
from tutorial.classroom.poll_screens import Told, poll_screen, right_answer
from tutorial.classroom.polls import offered, poll_of
from tutorial.classroom.results import mark_closed_questions
from tutorial.classroom.rows import Task
from tutorial.classroom.teachers import Teacher
from tutorial.table import blocks
from tutorial.table.layouts.base import Json
from tutorial.table.positions import STEPPING_KEYS
from tutorial.table.sitting import Sitting
from tutorial.teaching.projection import Projection
from tutorial.voices import voice

_MOST_BARS = 6
_ONWARD_KEYS = [key for key, action in STEPPING_KEYS.items() if action == "forward"]
_DONE = ("done", fact("control-end-question"))


class ClassAtHand:
    """What a projector needs in order to ask a class."""

    def __init__(self, teacher: Teacher) -> None:
        self._teacher = teacher

    def menu(self, shown: Projection, words: Voice) -> Iterator[Json]:
        yield blocks.heading(words.word("poll-heading"))
        for number, question in enumerate(offered(shown)):
            yield blocks.action("ask", words.say(question.title), str(number))

    def ask(self, shown: Projection, number: int) -> Sitting | None:
        for question in list(offered(shown))[number : number + 1]:
            self._teacher.ask(question.body(shown.demo.rule, shown.walk.main_line().at))
        return self.resume()

    def resume(self) -> Sitting | None:
        task = self._teacher.question()
        return Asking(task, self._teacher) if task else None

    def asked_at(self, rule: str) -> int | None:
        task = self._teacher.question()
        poll = poll_of(task.body) if task else None
        return poll.stop if poll and rule and poll.rule == rule else None

    def finish(self) -> None:
        self._teacher.ask(None)


class Asking(Sitting):
    """It shows no name."""

    def __init__(self, task: Task, teacher: Teacher) -> None:
        super().__init__([_DONE])
        self._task, self._teacher, self._poll = task, teacher, poll_of(task.body)
        self._is_closed = bool(task.is_closed)
        self._trouble: Facts = ()

    @property
    def game(self) -> Game:
        return self._poll.game

    def _take(self, action: str, value: str) -> None:
        if action != "reveal":
            return
        try:
            self._answers()
            self._teacher.withdraw(self._task.id)
            self._is_closed, self._trouble = True, ()
            mark_closed_questions(self._teacher)
        except UserError as error:
            self._trouble = error.defects

    def _screen(self, lang: str) -> Json:
        words, poll, trouble = voice(lang, self._poll.seat), self._poll, self._trouble
        try:
            answers = self._answers()
            pupils, _ = self._teacher.counts()
        except UserError as error:
            answers, pupils, trouble = Counter(), 0, error.defects
        count = words.word("poll-count", answers=answers.total(), pupils=pupils)
        if self._is_closed:
            notes, controls = [*self._explained(answers)], [_DONE]
            shown = blocks.tally(self._bars(answers, words))
        else:
            notes, controls = [], [_DONE, ("reveal", fact("control-show-answers"))]
            shown = blocks.work(count, answers.total() / max(pupils, 1))
        notes.append((trouble, "refused"))
        return poll_screen(poll, lang, notes, controls, is_revealed=self._is_closed) | {
            "phase": "show",
            "allOpen": True,
            "thinks": True,
            "step": count,
            "blocks": [shown],
            "keys": dict.fromkeys(_ONWARD_KEYS, "done" if self._is_closed else "reveal"),
        }

    def _answers(self) -> Counter[str]:
        """Each is judged as it comes, because the phones will all want their verdicts at once."""
        poll, answers = self._poll, Counter[str]()
        for attempt in self._teacher.attempts(self._task.id):
            poll.judged(attempt.given)
            alike = (other for other in answers if poll.is_the_same(other, attempt.given))
            answers[next(alike, attempt.given)] += 1
        return answers

    def _explained(self, answers: Counter[str]) -> Iterator[Told]:
        poll = self._poll
        yield right_answer(poll)
        wrong = (given for given, _ in answers.most_common() if not poll.judged(given).is_right)
        if given := next(wrong, None):
            commonest = fact("poll-commonest", answer=poll.worded(given))
            yield (commonest, *poll.judged(given).why_not), "mistake"

    def _bars(self, answers: Counter[str], words: Voice) -> Iterator[tuple[str, str, float, bool]]:
        commonest, total = answers.most_common(_MOST_BARS), max(answers.total(), 1)
        for given, count in commonest:
            label = str(words.forms(self._poll.worded(given))[""])
            yield label, words.number(count), count / total, self._poll.judged(given).is_right
        if rest := answers.total() - sum(count for _, count in commonest):
            yield words.word("poll-others"), words.number(rest), rest / total, False
