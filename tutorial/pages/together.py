"""Setting up a game among people, on their own phones or on one, and the one phone's table."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from engine import BadFile
from engine.facts import fact
from engine.opponents import LEVELS
from tutorial.classroom.access import LONGEST_NAME
from tutorial.classroom.database import records
from tutorial.pages.forms import Asking, Form
from tutorial.pages.play import computers_level, match_in_progress, rules_and_seats
from tutorial.pages.shared_table import NEW, nickname_field, own_tables, token_for, unavailable
from tutorial.play.match import secret_seed
from tutorial.play.one_phone import PassingRound
from tutorial.play.playing import begin
from tutorial.play.saving import SavedOnOnePhone
from tutorial.together import family, table
from tutorial.together.in_class import Terms
from tutorial.together.store import store_in
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, link
from tutorial.visit.visit import Elsewhere, Visit
from tutorial.voices import Refused

_USUAL_SEATS = 4


def together_page(visit: Visit, game: str) -> Iterator[Block]:
    words, form = visit.words, Form(visit, f"together/{game}")
    yield blocks.heading(words.word("together-heading", game=fact(f"game-{game}")), 1)
    yield from own_tables(visit)
    in_progress = yield from match_in_progress(visit, SavedOnOnePhone(game))
    if in_progress:
        yield link(words.word("one-phone-continue"), {"one-phone": game}, "wide main")
    ways = {"phones": words.word("together-phones"), "one": words.word("together-one-phone")}
    first = "phones" if visit.is_live else "one"
    choice, way = form.choice(words.word("together-how"), "way", ways, first)
    yield choice
    if way == "one":
        yield blocks.group("panel", _on_one_phone(form, game, bool(in_progress)))
    elif visit.is_live:
        yield blocks.group("panel", _on_own_phones(form, game))
        yield link(words.word("shared-join-heading"), NEW, "wide")
    else:
        yield unavailable(visit)


def terms_of(form: Form, game: str, levels: tuple[str, ...]) -> Asking[Terms]:
    words = form.words
    keys = yield from rules_and_seats(form, game, words.word("together-seats"), usual=_USUAL_SEATS)
    answers = {True: words.word("together-coach-yes"), False: words.word("together-coach-no")}
    has_coach = yield from form.one_of(words.word("together-coach"), "coach", answers)
    level = yield from computers_level(form, levels)
    return Terms(game, level, keys, has_coach)


def _on_own_phones(form: Form, game: str) -> Iterator[Block]:
    visit, words = form.visit, form.words
    terms = yield from terms_of(form, game, table.LEVELS)
    (field, typed), token = nickname_field(visit), token_for(visit)

    def open_table() -> None:
        match = terms.dealt(secret_seed())
        visit.go({"join": family.open_table(store_in(records()), match, typed, visit.ip, token)})

    opening = blocks.button(words.word("shared-open"), visit.offer("open", open_table), "start")
    yield blocks.form([field], opening)


def _on_one_phone(form: Form, game: str, replaces: bool) -> Iterator[Block]:
    visit, words = form.visit, form.words
    terms = yield from terms_of(form, game, LEVELS)
    keys = [f"name-{seat}" for seat in range(1, terms.players + 1)]

    def deal() -> None:
        names: tuple[str, ...] = ()
        for typed in map(form.value, keys):
            names += (family.read_nickname(typed, names) if typed.strip() else "",)
        if len(list(filter(None, names))) < 2:
            raise Refused([fact("one-phone-needs-two")])
        begin(replace(terms.dealt(secret_seed()), names=names), visit.keeper)
        visit.go({"one-phone": game})

    yield blocks.text(f"{words.word('one-phone-names')} {words.word('shared-seating', game=game)}")
    fields = [
        form.field(words.word("shared-seat", seat=seat), key, 10 * LONGEST_NAME)
        for seat, key in enumerate(keys, 1)
    ]
    if replaces:
        fields.append(blocks.text(words.word("play-replaces"), "strong"))
    yield blocks.form(
        fields, blocks.button(words.word("play-start"), visit.offer("deal", deal), "start")
    )


def one_phone_page(visit: Visit, game: str) -> Iterator[Block]:
    def sit_down() -> PassingRound:
        with suppress(BadFile):  # The page that this leads to says why.
            if match := SavedOnOnePhone(game).of(visit.keeper.record):
                return PassingRound(match, visit.keeper, [("new", fact("play-new"))])
        raise Elsewhere({"together": game})

    yield visit.table(
        "one-phone", sit_down, {"new": lambda _: {"together": game}}, has_company=True
    )
