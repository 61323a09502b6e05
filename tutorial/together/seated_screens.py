"""What a shared table adds to a match's screen: who is awaited, and what needs agreeing."""

from collections.abc import Iterator, Sequence

from engine.facts import Fact, Facts, Who, fact
from tutorial.play.match_screens import Extras, deal_label, undo_question
from tutorial.table.layouts.base import Json
from tutorial.table.offers import offer_to_all
from tutorial.table.sitting import Control
from tutorial.together.table import OFFER_SECONDS, Table


def title_of(table: Table) -> Fact:
    return fact("shared-title", number=table.number)


def extras_for(
    table: Table, seat: int, was_undone: bool, seconds_left: float, exits: Sequence[Control]
) -> Extras:
    may_leave = table.is_on and {seat} < table.match.present
    menu = [("save", fact("control-save-hand"))] if table.open_hands == table.hand else []
    menu += [("leave", fact("control-leave"))] if may_leave else []
    parts: Json = {
        "amongPeople": True,
        "deal": f"{table.id}/{table.hand}",
        "more": False,
        "reportsRefusals": bool(table.task),
    }
    if table.is_on and seconds_left:
        parts["clock"] = {"seconds": OFFER_SECONDS, "left": round(seconds_left, 1)}
    notes = [((fact("undo-done"),), "info")] if was_undone else []
    return Extras(
        controls=[*_controls(table, seat), *(() if table.is_on else exits)],
        menu=[*menu, *exits],
        notes=[*notes, *_notes(table, seat)],
        actions=list(_actions(table, seat)),
        title=title_of(table),
        step=_step(table, seat),
        parts=parts,
        keeps_hands_shut=table.open_hands < table.hand,
    )


def _step(table: Table, seat: int) -> Fact | None:
    if table.is_on and table.match.asks_all and seat in table.match.awaited:
        return fact("offer-seconds", seconds=OFFER_SECONDS)
    return fact("tables-deal-of", deal=table.hand, deals=len(table.seeds)) if table.seeds else None


def _controls(table: Table, seat: int) -> Iterator[Control]:
    if table.open_hands == table.hand:
        yield "review", fact("control-review")
    if not table.is_on:
        return
    if seat in table.match.away:
        yield "return", fact("control-own-seat")
    elif seat in table.undoing:
        yield "refuse", fact("control-never-mind")
    elif table.undoing:
        yield "refuse", fact("control-refuse")
        yield "agree", fact("control-agree")
    elif table.may_undo(seat):
        yield "undo", fact("control-undo")
    elif table.game.result and seat not in table.ready:
        yield "deal", deal_label(table.match)


def _actions(table: Table, seat: int) -> Iterator[tuple[str, Fact, int]]:
    if table.task and (table.game.result or not table.is_on):
        for hand in range(1, min(table.open_hands, table.hand - 1) + 1):
            yield "review", fact("review-of-deal", deal=hand), hand
    elif seat in table.match.away and table.open_hands == table.hand - 1 > 0:
        yield "review", fact("review-last-hand"), table.open_hands
    if table.is_overdue and seat in table.match.present and seat not in table.waits_for:
        for other in table.waits_for:
            yield "stand-in", fact("control-stand-in", seat=Who(other)), other


def _notes(table: Table, seat: int) -> Iterator[tuple[Facts, str]]:
    match = table.match
    if table.game.result and table.open_hands < table.hand:
        yield (fact("review-waits"),), "info"
    if not table.is_on:
        yield (fact("tables-ended" if table.is_closed else "tables-all-played"),), "info"
        return
    if seat in match.away:
        yield (fact("shared-deserted" if table.is_deserted else "shared-you-are-away"),), "task"
        return
    if away := tuple(fact("shared-away", seat=Who(other)) for other in sorted(match.away)):
        yield away, "info"
    if not table.undoing:
        yield from _waiting(table, seat)
    if table.task and table.hand == 1 and seat in match.awaited and not match.undone(seat):
        yield (fact("tables-first-card-counts"),), "info"
    if table.undo_was_refused:
        yield (fact("undo-refused"),), "info"
    elif seat in table.undoing:
        yield (fact("undo-waits"),), "advice"
    elif table.undoing:
        yield undo_question(match, table.undoing[0], seat), "task"


def _waiting(table: Table, seat: int) -> Iterator[tuple[Facts, str]]:
    match = table.match
    if table.game.result:
        if seat in table.ready:
            yield (fact("shared-waits", seats=tuple(map(Who, table.waits_for))),), "say"
    elif not match.asks_all:
        if seat not in match.awaited:
            yield (table.game.view(seat).awaited,), "say"
    elif seat in match.awaited:
        return
    elif any(move.seat == seat for move in match.said):
        yield (fact("offer-answered"),), "say"
    else:
        yield (offer_to_all(table.game), fact("offer-to-others")), "say"
