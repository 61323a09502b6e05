"""A pupil's phone: joining, the question of the moment, and the work that is set."""

from collections.abc import Iterator
from contextlib import suppress

from engine.facts import fact
from engine.verdicts import UserError
from tutorial.classroom import membership
from tutorial.classroom.access import LONGEST_CODE, LONGEST_NAME, Denied, read_code, secret_from
from tutorial.classroom.answering import Answered, Answering, given_to
from tutorial.classroom.database import records
from tutorial.classroom.pupils import Pupil, join
from tutorial.classroom.rows import Task
from tutorial.classroom.work import Working, tasks_in, title_of
from tutorial.pages.forms import Form
from tutorial.pages.tabs import LOBBY, MINE
from tutorial.progress.drafts import TextDraft
from tutorial.table.sitting import Sitting
from tutorial.together import in_class
from tutorial.together.seated import Seated
from tutorial.together.store import topic_of, topic_of_deals
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, link
from tutorial.visit.visit import Elsewhere, Visit

_AT_THE_TABLE = {"work": "table"}


class _LastTable(TextDraft):
    name = "class-table"


def pupil_page(visit: Visit, code: str) -> Iterator[Block]:
    words, pupil, may_join = visit.words, None, True
    if not visit.is_live:
        yield from no_classes_here(visit, words.word("join-heading"))
        return
    try:
        if pupil := _pupil(visit, code):
            visit.watch(pupil.topic())
            if table := _table(visit, pupil):
                yield table
                return
            yield from list(_lobby(visit, pupil))
            may_join = False
    except UserError as error:
        may_join = isinstance(error, Denied) or not pupil
        yield blocks.trouble(error.text(words.lang))
    if may_join:
        yield from _joining(visit, code)
    yield from _other_classes(visit, pupil)


def no_classes_here(visit: Visit, heading: str) -> Iterator[Block]:
    yield blocks.heading(heading, 1)
    why = fact("class-unavailable" if visit.has_a_server else "site-needs-server")
    yield blocks.trouble(visit.words.say(why))


def _pupil(visit: Visit, code: str) -> Pupil | None:
    present = membership.pupil_of(visit.keeper)
    if code == MINE:
        return present
    if (known := membership.place_with_code(visit.keeper, code)) and known != present:
        membership.become(visit.keeper, known)
        # Or two tabs, each at one class's address, would take turns at switching for ever.
        raise Elsewhere(visit.address | LOBBY)
    return known


def _table(visit: Visit, pupil: Pupil) -> Block | None:
    """A question comes before any work, which the record keeps meanwhile."""
    if question := pupil.question():
        name = f"question/{question.id}/{question.is_closed}"
        return visit.table(name, lambda: _answering(question, pupil))
    asked_for = visit.address.get("work")
    if shared := _shared_table(visit, pupil):
        return shared
    if not asked_for or not (task := {str(t.id): t for t in pupil.work()}.get(asked_for)):
        return None

    def sit_down() -> Sitting:
        return Working(task, pupil, visit.keeper, [("done", fact("work-done"))])

    return visit.table(f"work/{task.id}", sit_down, {"done": lambda _: LOBBY})


def _shared_table(visit: Visit, pupil: Pupil) -> Block | None:
    """It comes by itself once, and stays until the pupil leaves it."""
    if not (found := in_class.place_of(pupil)):
        return None
    place, table = found
    visit.watch(topic_of(table.id))
    if table.is_on and _LastTable().of(visit.keeper.record) != str(table.id):
        _LastTable().keep(visit.keeper, str(table.id))
        visit.address |= _AT_THE_TABLE
    if visit.address.get("work") != _AT_THE_TABLE["work"]:
        return None
    visit.watch(topic_of_deals(table.task or 0))

    def sit_down() -> Sitting:
        return Seated(place, visit.keeper, [("done", fact("my-class"))])

    return visit.table(f"shared/{table.id}", sit_down, {"done": lambda _: LOBBY}, has_company=True)


def _answering(question: Task, pupil: Pupil) -> Sitting:
    if question.is_closed:
        return Answered(question, given_to(question, pupil))
    return Answering(question, pupil)


def _joining(visit: Visit, code: str) -> Iterator[Block]:
    form, words, keeper, given = Form(visit, "join"), visit.words, visit.keeper, read_code(code)
    # What was typed on another class's page must not stand in for this address's number.
    code_key = f"code-{given}" if given else "code"

    def enter() -> None:
        typed, token = form.value(code_key, given), secret_from(visit.nonce)
        known = membership.place_with_code(keeper, read_code(typed))
        pupil = known or join(records(), typed, form.value("name"), visit.ip, token)
        membership.become(keeper, pupil)
        form.forget(code_key, "name")
        visit.go(LOBBY)

    fields = [
        form.field(words.word("join-code"), code_key, LONGEST_CODE, "digits", given),
        # Longer than a name may be, so that one that is too long is refused and not cut.
        form.field(words.word("join-name"), "name", 10 * LONGEST_NAME),
    ]
    yield blocks.heading(words.word("join-heading"), 1)
    submit = blocks.button(words.word("join-button"), visit.offer("join", enter), "start")
    yield blocks.form(fields, submit)
    yield blocks.text(words.word("join-about"), "soft")


def _lobby(visit: Visit, pupil: Pupil) -> Iterator[Block]:
    words, (enrolled, details) = visit.words, pupil.place()
    yield blocks.heading(details.name, 1)
    yield blocks.text(words.word("lobby-welcome", name=enrolled.called(words)), "welcome announced")
    if found := in_class.place_of(pupil):
        _, table = found
        label = words.word("lobby-back-to-table" if table.is_on else "lobby-table")
        yield link(label, LOBBY | _AT_THE_TABLE, "start")
    if work := pupil.work():
        yield blocks.heading(words.word("lobby-work"))
    for task in work:
        done, tasks = len(pupil.attempts(task.id)), tasks_in(task)
        count = blocks.text(words.word("lobby-done", done=done, tasks=tasks), "soft")
        told = blocks.group("", [blocks.text(title_of(task, words.lang), "strong"), count])
        label = words.word("lobby-again" if done >= tasks else "lobby-start")
        start = link(label, LOBBY | {"work": str(task.id)}, "main" * (done < tasks))
        yield blocks.group("panel across apart", [told, start])
    # Only the teacher can give a place back.
    leave = visit.offer("leave", lambda: membership.leave(visit.keeper, pupil))
    sure = blocks.button(words.word("lobby-leave-sure"), leave)
    leaving = blocks.asking_first(words.word("lobby-leave"), sure, words.word("lobby-leave-about"))
    yield blocks.group("across", [link(words.word("lobby-another"), {"class": "new"}), leaving])


def _other_classes(visit: Visit, present: Pupil | None) -> Iterator[Block]:
    for pupil in membership.all_places(visit.keeper):
        with suppress(UserError):
            if pupil != present:
                details = pupil.place()[1]
                switch = link(visit.words.word("lobby-switch"), {"class": details.code})
                name = blocks.text(details.name, "strong")
                yield blocks.group("panel across apart", [name, switch])
