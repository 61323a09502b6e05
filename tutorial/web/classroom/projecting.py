"""The projector's page, which can also ask the teacher's class."""

from collections.abc import Callable, Mapping

from engine.words import Voice
from tutorial.classroom.asking import ClassAtHand
from tutorial.table.sitting import Sitting
from tutorial.teaching.projector import Projector
from tutorial.web.classroom.membership import teacher_of
from tutorial.web.classroom.watching import watch
from tutorial.web.storage import keeper
from tutorial.web.table_pages import Exits, table


def projector_table(
    key: str,
    sit_down: Callable[[], Sitting | None],
    words: Voice,
    exits: Exits,
    otherwise: Mapping[str, str] | None = None,
) -> None:
    teacher = teacher_of(keeper())

    def facing_the_class() -> Sitting | None:
        sitting = sit_down()
        if teacher and isinstance(sitting, Projector):
            sitting.face(ClassAtHand(teacher))
        return sitting

    if teacher:
        watch(teacher.counts)
    table(key, facing_the_class, words, exits, otherwise)
