"""How long a lesson takes someone who has never held cards, and reads slowly."""

from math import ceil

from lessons.model import Lesson, Step

_WORDS_A_MINUTE = 80
_WORDS_OF_A_QUESTION = 25
"""That the engine adds, in asking it and in giving the reasons."""
_TASK, _OWN_MOVE, _OTHER_MOVE = 15, 8, 1.5
"""Seconds."""
TEST_MINUTES = 8


def minutes(lesson: Lesson) -> int:
    return ceil(
        sum(map(_seconds, lesson.steps)) / 60 + _words(lesson.recap("bn")) / _WORDS_A_MINUTE
    )


def _words(text: str) -> int:
    return len(text.split())


def _seconds(step: Step) -> float:
    words = _words(step.say("bn")) + _words(step.then("bn")) + _WORDS_OF_A_QUESTION * bool(step.ask)
    moves = (_OWN_MOVE if step.goal and m.seat == step.seat else _OTHER_MOVE for m in step.script)
    return 60 * words / _WORDS_A_MINUTE + _TASK * step.is_task + sum(moves)
