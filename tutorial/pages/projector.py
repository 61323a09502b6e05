"""The projector's table, which can also ask the teacher's class."""

from collections.abc import Iterator
from functools import partial

import tomli_w

from engine.facts import fact
from engine.verdicts import UserError
from lessons.demos.catalogue import demo_data, demo_of
from tutorial.classroom.access import Denied
from tutorial.classroom.asking import ClassAtHand
from tutorial.classroom.membership import teacher_of
from tutorial.classroom.results import Results
from tutorial.classroom.rows import Kind
from tutorial.classroom.work import look_again
from tutorial.table.sitting import Sitting
from tutorial.teaching.drafts import PositionInHand
from tutorial.teaching.handover import sharing, taking_to
from tutorial.teaching.opening import sit_down_to
from tutorial.teaching.projector import Projector
from tutorial.together.in_class import StillHidden, must_be_open
from tutorial.together.tries import deal_of_step
from tutorial.visit import blocks
from tutorial.visit.blocks import Block
from tutorial.visit.seat import Exits, SitDown
from tutorial.visit.visit import Elsewhere, Visit

PROJECTOR_EXITS = (
    ("share", fact("control-share")),
    ("write", fact("control-make-task")),
    ("paper", fact("control-print")),
)


def projector_table(visit: Visit, name: str, sit_down: SitDown, exits: Exits) -> Block:
    """Each of `PROJECTOR_EXITS` takes along the position on show."""
    teacher = teacher_of(visit.keeper) if visit.is_live else None

    def facing_the_class() -> Sitting:
        sitting = sit_down()
        if teacher and isinstance(sitting, Projector):
            sitting.face(ClassAtHand(teacher))
        return sitting

    if teacher:
        visit.watch(teacher.topic)
    places = {page: partial(taking_to, visit.keeper, page) for page, _ in PROJECTOR_EXITS}
    return visit.table(name, facing_the_class, {**places, **exits})


def demo_page(visit: Visit, rule: str) -> Iterator[Block]:
    controls = [*PROJECTOR_EXITS, ("share-all", fact("control-share-demo"))]
    exits: Exits = {
        "share-all": lambda at: sharing(visit.keeper, at.name, tomli_w.dumps(demo_data()[rule]))
    }
    yield projector_table(visit, rule, lambda: Projector(demo_of(rule), controls), exits)


def desk_page(visit: Visit, game: str) -> Iterator[Block]:
    def sit_down() -> Sitting:
        if not (position := PositionInHand(game).of(visit.keeper.record)):
            raise Elsewhere({"teach": game})
        return sit_down_to(position, 0, (), PROJECTOR_EXITS)

    yield projector_table(visit, "desk", sit_down, {})


def attempt_page(visit: Visit, where: str) -> Iterator[Block]:
    """`where` is the game's page to go back to, then the pupil, the task and the step."""
    game, _, wanted = where.partition("/")

    def sit_down() -> Sitting:
        try:
            if not (teacher := teacher_of(visit.keeper)):
                raise Denied([fact("class-no-such-key")])
            results = Results.of(teacher)
            for tried in results.attempts:
                if f"{tried.pupil}/{tried.task}/{tried.step}" == wanted:
                    if results.tasks[tried.task].kind == Kind.TABLES:
                        must_be_open(teacher, tried.task, deal_of_step(tried.step))
                    controls = [("done", fact("results-back"))]
                    return look_again(results.tasks[tried.task], tried, controls)
        except StillHidden:
            raise
        except UserError as error:
            raise Elsewhere({"teach": game}, error) from None
        raise Elsewhere({"room": game})

    pupils_page = {"room": game, "part": "results", "pupil": wanted.partition("/")[0]}
    try:
        yield visit.table(where, sit_down, {"done": lambda _: pupils_page})
    except StillHidden as hidden:
        yield blocks.heading(visit.words.word("room-tables"), 1)
        yield blocks.trouble(hidden.text(visit.lang))
        yield blocks.link(visit.words.word("results-back"), pupils_page)
