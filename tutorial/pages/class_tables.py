"""The teacher's side of play in class: seating, progress, one deal side by side, and a replay."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.facts import Fact, Who, fact
from engine.notation import read_number
from engine.verdicts import UserError
from engine.words import LANGUAGES, Voice
from lessons.demos.model import Demo
from lessons.model import Text
from tutorial.classroom.membership import teacher_of
from tutorial.classroom.teachers import Teacher
from tutorial.pages.forms import Form, numbered
from tutorial.pages.projector import PROJECTOR_EXITS, projector_table
from tutorial.pages.pupil import no_classes_here
from tutorial.pages.together import terms_of
from tutorial.play.match import Match
from tutorial.table.company import animal, at_the_table
from tutorial.table.layouts import LAYOUTS
from tutorial.teaching.projector import Projector
from tutorial.together import in_class
from tutorial.together.seated_screens import title_of
from tutorial.together.store import topic_of_progress
from tutorial.together.table import LEVELS, Table
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, link
from tutorial.visit.visit import Elsewhere, Visit
from tutorial.voices import voice


def tables_page(visit: Visit, game: str) -> Iterator[Block]:
    if not visit.is_live:
        yield from no_classes_here(visit, visit.words.word("room-tables"))
        return
    if not (teacher := teacher_of(visit.keeper)):
        raise Elsewhere({"room": game})
    visit.watch(teacher.topic)
    try:
        if task := in_class.seating_of(teacher):
            visit.watch(topic_of_progress(task))
        tables, deal = in_class.tables_of(teacher), read_number(visit.address.get("deal", ""))
        if tables and deal and deal <= len(tables[0].seeds):
            yield from list(_one_deal(visit, teacher, game, tables, deal))
        else:
            yield from list(_the_room(visit, teacher, game, tables))
    except UserError as error:
        yield blocks.trouble(error.text(visit.lang))


def _the_room(visit: Visit, teacher: Teacher, game: str, tables: list[Table]) -> Iterator[Block]:
    words = visit.words
    yield blocks.heading(words.word("room-tables"), 1)
    seating = list(_seating(visit, teacher, game, tables[0].task if tables else None))
    if not tables:
        yield blocks.group("panel", seating)
        return
    yield blocks.group("across", _deal_links(game, tables, 0, words))
    yield blocks.group("tables", (_progress(visit, teacher, table) for table in tables))
    if late := list(_latecomers(visit, teacher, tables)):
        yield blocks.group("across", [blocks.text(words.word("tables-latecomers")), *late])
    if any(table.is_on for table in tables):
        end = visit.offer("end", partial(in_class.end_play, teacher))
        sure = blocks.button(words.word("tables-end-sure"), end, "grave")
        yield blocks.asking_first(words.word("tables-end"), sure, words.word("tables-end-about"))
    yield link(words.word("tables-refusals"), {"room": game, "part": "results"})
    yield blocks.fold(words.word("tables-again"), seating)


def _latecomers(visit: Visit, teacher: Teacher, tables: list[Table]) -> Iterator[Block]:
    for pupil in in_class.latecomers(teacher, tables):
        deed = partial(in_class.seat_late, teacher, pupil, visit.words)
        yield blocks.button(pupil.called(visit.words), visit.offer(f"late-{pupil.id}", deed))


def _seating(visit: Visit, teacher: Teacher, game: str, replaces: int | None) -> Iterator[Block]:
    words, form = visit.words, Form(visit, f"tables/{game}")
    pupils = {pupil.id: pupil.called(words) for pupil in teacher.pupils()}
    # Who is absent is true of one day only.
    today = Form(visit, "absent")
    key = f"absent-{visit.today}"
    asking, absent = today.ticks(words.word("tables-absent-about"), key, pupils)
    yield blocks.text(words.word("tables-about", game=fact(f"game-{game}")))
    counts = numbered(range(1, in_class.MOST_DEALS + 1), words)
    choice, deals = form.choice(words.word("tables-deals"), "deals", counts, 2)
    yield choice
    terms = yield from terms_of(form, game, LEVELS)
    if pupils:
        yield blocks.fold(words.word("tables-absent", pupils=len(absent)), [asking])
    if replaces:
        yield blocks.text(words.word("tables-replaces"), "strong")
    seat = partial(in_class.seat_class, teacher, terms, deals, set(absent), words)
    label = words.word("tables-seat", pupils=len(pupils) - len(absent))
    # It names the seating that it replaces, so a press that is sent again replaces no other.
    action = f"seat-after-{replaces}" if replaces else "seat"
    yield blocks.button(label, visit.offer(action, seat), "start")


def _deal_links(game: str, tables: list[Table], current: int, words: Voice) -> Iterator[Block]:
    for deal in range(1, len(tables[0].seeds) + 1):
        done = sum(table.finished >= deal for table in tables)
        label = words.word("tables-deal-done", deal=deal, done=done, tables=len(tables))
        yield link(label, {"tables": game, "deal": str(deal)}, "current" * (deal == current))


def _progress(visit: Visit, teacher: Teacher, table: Table) -> Block:
    """It may be projected, so it tells no bid, card or result."""
    match, words = table.match, at_the_table(visit.lang, None, names=table.match.names)
    where = (fact("tables-deal", deal=table.hand), table.game.heading())
    is_done = table.finished == len(table.seeds)
    told = [
        blocks.heading(words.say(title_of(table))),
        blocks.text(_players(match, words), "soft"),
        blocks.text(words.word("tables-done") if is_done else words.tell(where, " · "), "strong"),
        blocks.progress(table.finished, len(table.seeds)),
        *(blocks.text(words.word("shared-away", seat=Who(s)), "soft") for s in sorted(match.away)),
    ]
    for seat in table.waits_for if table.is_overdue else ():
        deed = partial(in_class.act_on, teacher, table.id, partial(Table.stood_in_for, seat=seat))
        label = words.word("control-stand-in", seat=Who(seat))
        told.append(blocks.button(label, visit.offer(f"stand-in-{table.id}-{seat}", deed)))
    if table.is_deserted:
        deed = partial(in_class.act_on, teacher, table.id, Table.played_out)
        play_out = visit.offer(f"play-out-{table.id}-{table.finished}", deed)
        told.append(blocks.button(words.word("tables-play-out"), play_out))
    return blocks.group(f"panel table-{table.number}", told)


def _players(match: Match, words: Voice) -> str:
    def player(seat: int, name: str) -> str:
        return words.word(
            "tables-player", seat=seat, name=name or fact("tables-computer", name=animal(seat))
        )

    return ", ".join(player(seat, name) for seat, name in enumerate(match.names, 1))


def _one_deal(
    visit: Visit, teacher: Teacher, game: str, tables: list[Table], deal: int
) -> Iterator[Block]:
    words, hands = visit.words, in_class.hands_of(teacher, deal)
    yield blocks.heading(words.word("tables-side-by-side", deal=deal), 1)
    yield blocks.group("across", _deal_links(game, tables, deal, words))
    if not hands:
        yield blocks.text(
            words.word("tables-none-finished" if tables[0].is_closed else "tables-still-playing"),
            "welcome announced",
        )
        return
    start = hands[0][1].game.history()[0]
    dealt = (
        blocks.group(
            f"seat-{seat}",
            [
                blocks.text(words.word("shared-seat", seat=seat), "soft"),
                blocks.cards(LAYOUTS[start.name].by_suit(start.view(seat), hand), "dealt"),
            ],
        )
        for seat, hand in enumerate(start.hands, 1)
    )
    yield blocks.group("deal", dealt)
    yield blocks.group(
        "outcomes", (_result(game, table, hand, deal, words.lang) for table, hand in hands)
    )
    yield blocks.text(words.word("tables-replay"), "soft")


def _result(game: str, table: Table, hand: Match, deal: int, lang: str) -> Block:
    words, layout = at_the_table(lang, None, names=hand.names), LAYOUTS[hand.game.name]
    view = hand.game.view(1).onlooker()
    figures = (
        blocks.text(words.word("tables-figure", label=label, figure=figure))
        for label, figure in layout.figures(view, words)
    )
    ending = layout.ending(view)
    replay = {"replay": f"{game}/{deal}/{table.number}"}
    told = [
        link(f"{words.say(title_of(table))} ›", replay, "main"),
        blocks.text(_players(hand, words), "soft"),
        blocks.group("across", figures),
        blocks.text(words.tell((ending.headline, *ending.details)) if ending else "", "strong"),
    ]
    return blocks.group(f"panel table-{table.number}", told)


def replay_page(visit: Visit, where: str) -> Iterator[Block]:
    """`where` is the game's page to go back to, then the deal and the table's number."""
    game, deal, number, *_ = (*where.split("/"), "", "")
    back = {"tables": game, "deal": deal}

    def sit_down() -> Projector:
        teacher = teacher_of(visit.keeper) if visit.is_live else None
        try:
            hands = in_class.hands_of(teacher, read_number(deal) or 0) if teacher else []
        except UserError as error:
            raise Elsewhere(back, error) from None
        for table, hand in hands:
            if str(table.number) == number:
                controls = [("done", fact("results-back")), *PROJECTOR_EXITS]
                return Projector(_as_a_demo(table, hand, read_number(deal) or 0), controls)
        raise Elsewhere(back)

    yield projector_table(visit, where, sit_down, {"done": lambda _: back})


def _as_a_demo(table: Table, hand: Match, deal: int) -> Demo:
    def told(facts: list[Fact]) -> Text:
        return Text({lang: voice(lang).tell(facts, " · ") for lang in LANGUAGES})

    seats = [
        fact("tables-who-sat", seat=seat, name=name or animal(seat))
        for seat, name in enumerate(hand.names, 1)
    ]
    first, *rest = Demo.of(hand.game).stops
    title = told([title_of(table), fact("tables-deal", deal=deal)])
    return Demo("", title, (replace(first, say=told(seats)), *rest))
