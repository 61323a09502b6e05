"""A table with a number: typing the number, taking a seat, and playing there."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from engine.catalogue import GAMES
from engine.facts import fact
from engine.verdicts import UserError
from tutorial.classroom.access import (
    CODE_DIGITS,
    LONGEST_CODE,
    LONGEST_NAME,
    Denied,
    new_secret,
    read_code,
    spaced,
)
from tutorial.classroom.database import records
from tutorial.classroom.membership import SEAT_KEY
from tutorial.pages.forms import Form
from tutorial.pages.tabs import is_this_computer
from tutorial.play import table_names
from tutorial.teaching.links import qr_code
from tutorial.together import family
from tutorial.together.places import Place
from tutorial.together.seated import Seated
from tutorial.together.store import IDLE_DAYS, store_in, topic_of
from tutorial.together.table import Table
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, link, query
from tutorial.visit.visit import Elsewhere, Visit
from tutorial.voices import Refused

NEW = {"join": "new"}


def token_for(visit: Visit) -> str:
    """This browser's, at every table. It goes out with the page, so that a seat is never taken
    for a token that was then lost with an answer.
    """
    if not SEAT_KEY.of(visit.keeper.record):
        SEAT_KEY.keep(visit.keeper, new_secret())
    return SEAT_KEY.of(visit.keeper.record)


def nickname_field(visit: Visit) -> tuple[Block, str]:
    """With what has been typed. It takes more than a name may have, which is refused, not cut."""
    form = Form(visit, "nickname")
    return form.field(visit.words.word("join-name"), "name", 10 * LONGEST_NAME), form.value("name")


def unavailable(visit: Visit) -> Block:
    return blocks.trouble(visit.words.word("shared-unavailable"))


def own_tables(visit: Visit, most: int = 3) -> Iterator[Block]:
    if visit.is_live and (token := SEAT_KEY.of(visit.keeper.record)):
        with suppress(UserError):  # Opening or joining one says what is wrong.
            for game, code in family.tables_of(store_in(records()), token)[:most]:
                label = visit.words.word("shared-back-to", number=int(code))
                yield link(
                    label, {"join": code}, "row begun", about=visit.words.word(f"game-{game}")
                )


def join_page(visit: Visit, code: str) -> Iterator[Block]:
    if not visit.is_live or code == NEW["join"]:
        yield from _asking_the_number(visit)
        return
    store, token = store_in(records()), token_for(visit)
    try:
        found = family.find(store, code, visit.ip, token)
        visit.watch(topic_of(found))
        table, seat = family.seen_from(store, found, token)
        if seat and table.hand:
            yield _playing(visit, Place(store, found, token))
        else:
            yield from _before_play(visit, table, seat)
    except Denied as error:
        raise Elsewhere(NEW, error) from None
    except UserError as error:
        yield blocks.trouble(error.text(visit.lang))


def _playing(visit: Visit, place: Place) -> Block:
    def sit_down() -> Seated:
        return Seated(place, visit.keeper, [("new", fact("shared-other-tables"))])

    return visit.table(f"shared/{place.table}", sit_down, {"new": lambda _: NEW}, has_company=True)


def _asking_the_number(visit: Visit) -> Iterator[Block]:
    words, form = visit.words, Form(visit, "join-table")

    def enter() -> None:
        if len(code := read_code(form.value("code"))) != CODE_DIGITS:
            raise Refused([fact("shared-needs-code", digits=CODE_DIGITS)])
        family.find(store_in(records()), code, visit.ip, token_for(visit))
        form.forget("code")
        visit.go({"join": code})

    yield blocks.heading(words.word("together-link"), 1)
    if visit.is_live:
        yield from own_tables(visit)
        yield blocks.heading(words.word("shared-join-heading"))
        field = form.field(words.word("shared-code"), "code", LONGEST_CODE, "digits")
        submit = blocks.button(words.word("join-button"), visit.offer("join", enter), "start")
        yield blocks.form([field], submit)
    else:
        yield unavailable(visit)
    yield blocks.heading(words.word("together-start"))
    games = (link(words.word(f"game-{game}"), {"together": game}, "main") for game in GAMES)
    yield blocks.group("across shared", games)


def _before_play(visit: Visit, table: Table, own: int) -> Iterator[Block]:
    words, match, game = visit.words, table.match, table.game.name
    yield blocks.heading(words.word("shared-heading", game=fact(f"game-{game}")), 1)
    if not own:
        yield from _way_in(visit, table)
    elif own == table.host:
        yield blocks.group("invitation", _invitation(visit, str(table.number)))
    else:
        host = match.names[table.host - 1]
        yield blocks.good_news(words.word("shared-host-begins", name=host))
    seats = range(1, table.game.players + 1)
    yield blocks.group("panel seats", (_seat(visit, table, seat, own) for seat in seats))
    if own == table.host:
        begin = visit.offer("begin", lambda: family.begin(_place(visit, table)))
        yield blocks.button(words.word("play-start"), begin, "start")
    rules = table_names.in_a_sentence(table.game.view(1).house_rules) or (fact("table-usual"),)
    coach = fact("shared-with-coach" if match.has_coach else "shared-no-coach")
    told = (fact("shared-seating", game=game), *rules, coach, fact("shared-idle", days=IDLE_DAYS))
    yield blocks.text(words.tell(told), "soft")


def _place(visit: Visit, table: Table) -> Place:
    return Place(store_in(records()), table.id, token_for(visit))


def _sit(visit: Visit, table: Table, seat: int | None) -> None:
    family.sit(_place(visit, table), seat, nickname_field(visit)[1])


def _way_in(visit: Visit, table: Table) -> Iterator[Block]:
    words, (field, _) = visit.words, nickname_field(visit)
    if not (free := family.free_seats(table)):
        is_full = len(table.match.present) == table.game.players
        yield blocks.trouble(words.word("shared-full" if is_full else "shared-wait-for-a-seat"))
    elif table.match.away.issuperset(free):
        yield field
    else:
        sit = visit.offer("sit", partial(_sit, visit, table, None))
        yield blocks.form([field], blocks.button(words.word("shared-sit"), sit, "start"))


def _seat(visit: Visit, table: Table, seat: int, own: int) -> Block:
    words, name = visit.words, table.match.names[seat - 1]
    who = words.word("shared-you", name=name) if seat == own else name or words.word("shared-free")
    row = [blocks.text(f"{words.number(seat)} · {who}", "strong" * bool(name))]
    if seat in family.free_seats(table):
        sit = visit.offer(f"sit-{seat}", partial(_sit, visit, table, seat))
        row.append(blocks.button(words.word("shared-replace" if name else "shared-sit-here"), sit))
    elif own in (seat, table.host) and seat != table.host:
        free = visit.offer(f"free-{seat}", lambda: family.free(_place(visit, table), seat))
        label = words.word("shared-stand-up" if seat == own else "shared-remove")
        row.append(blocks.button(label, free))
    return blocks.group(f"across apart seat-{seat}", row)


def _invitation(visit: Visit, code: str) -> Iterator[Block]:
    words, address = visit.words, {"join": code}
    url = f"{visit.base}/?{query(address)}"
    if picture := qr_code(url):
        yield blocks.code(picture, words.word("share-code"))
    labels = words.forms(fact("shared-invite"))
    told = [
        blocks.text(spaced(code, words), "table-number"),
        blocks.text(words.word("shared-how"), "soft"),
    ]
    yield blocks.group("", told)
    yield blocks.share(str(labels[""]), address, str(labels["-about"]), str(labels["-copied"]), url)
    if is_this_computer(url):
        yield blocks.trouble(words.word("share-local"))
