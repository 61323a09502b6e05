"""A pupil's phone while the class is being asked."""

from collections.abc import Iterator, Sequence

from engine import Game, Move
from engine.cards import without
from engine.facts import Facts, fact
from engine.verdicts import UserError
from tutorial.classroom.poll_screens import Told, poll_screen, right_answer
from tutorial.classroom.polls import Poll, poll_of
from tutorial.classroom.pupils import Pupil
from tutorial.classroom.rows import Task
from tutorial.table.layouts.base import Json
from tutorial.table.sitting import Control, Sitting

_LONGEST_ANSWER = 400


class Answered(Sitting):
    """A closed question, with one answer to it."""

    def __init__(self, task: Task, given: str, exits: Sequence[Control] = ()) -> None:
        super().__init__(exits)
        self._poll, self._given = poll_of(task.body), given

    @property
    def game(self) -> Game:
        return self._poll.game

    def _take(self, action: str, value: str) -> None:
        """There is nothing more to do."""

    def _screen(self, lang: str) -> Json:
        notes = list(_verdict(self._poll, self._given))
        return poll_screen(self._poll, lang, notes, self._exits, is_revealed=True) | {
            "phase": "answered"
        }


def _verdict(poll: Poll, given: str) -> Iterator[Told]:
    if given:
        judged = poll.judged(given)
        said = fact("poll-you-said", answer=poll.worded(given))
        yield (said, *judged.why_not), "right" if judged.is_right else "wrong"
    yield right_answer(poll)


class Answering(Sitting):
    """An answer is shown as taken only once it is on disk."""

    def __init__(self, task: Task, pupil: Pupil) -> None:
        super().__init__()
        self._task, self._pupil, self._poll = task, pupil, poll_of(task.body)
        self._given = given_to(task, pupil)
        self._remark: Told = (), ""

    @property
    def game(self) -> Game:
        return self._poll.game

    def _take(self, action: str, value: str) -> None:
        self._remark = (), ""
        if len(value) > _LONGEST_ANSWER or not (given := self._answer_in(action, value)):
            return
        try:
            self._pupil.answer(self._task.id, given)
        except UserError as error:
            self._remark = (fact("poll-not-taken"), *error.defects), "refused"
        else:
            self._given = given

    def _answer_in(self, action: str, value: str) -> str | None:
        poll = self._poll
        if poll.question:
            return poll.question.spelled(value) if action == "answer" else None
        tried = self._tried(poll.seat, action, value)
        if not isinstance(tried, Move) or tried.seat != poll.seat:
            return None
        if without(tried.cards, poll.run.view.hand):
            return None
        return str(poll.game.canonical(tried) if poll.game.check(tried) else tried)

    def _screen(self, lang: str) -> Json:
        taken: Facts = ()
        if self._given:
            taken = (fact("poll-taken", answer=self._poll.worded(self._given)),)
        notes = [(taken, "taken"), self._remark]
        return poll_screen(self._poll, lang, notes, may_answer=True) | {"given": self._given}


def given_to(task: Task, pupil: Pupil) -> str:
    return next((attempt.given for attempt in pupil.attempts(task.id)), "")
