"""The home page: what this is, and the next lesson of each game in one tap."""

import os
from collections.abc import Iterator

from engine.catalogue import GAMES
from engine.facts import fact
from engine.notation import cards_in
from lessons import course
from lessons.catalogue import OPENING, lessons_of
from tutorial.classroom.membership import pupil_of
from tutorial.learning.activities import REVIEW, own_rules
from tutorial.learning.journey import latest_game
from tutorial.learning.puzzling import is_solved, puzzle_of_the_day
from tutorial.pages.course import lesson_link
from tutorial.pages.own_list import own_list
from tutorial.pages.tabs import LAN_VARIABLE, LOBBY, game_tabs
from tutorial.progress.record import now
from tutorial.progress.schedule import next_lesson, to_review
from tutorial.table.layouts import LAYOUTS
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, link
from tutorial.visit.visit import Visit


def home_page(visit: Visit) -> Iterator[Block]:
    words = visit.words
    latest = latest_game(visit.keeper.record)
    yield blocks.heading(words.word("home-welcome" if latest else "app-about"), 1, "lead")
    if visit.is_live:
        # Late, because the static site has no shared tables and should not wait for their code.
        from tutorial.pages.shared_table import own_tables

        yield from own_tables(visit, most=1)
    if latest:
        yield blocks.group("today", _today(visit, latest))
    elif opening := next_lesson(visit.keeper.record, lessons_of(OPENING)):
        label = words.word("home-opening", title=course()[opening].title(words.lang))
        yield link(label, {"lesson": opening}, "wide")
    in_a_class = pupil_of(visit.keeper)
    to_class, others = words.word("my-class" if in_a_class else "join-heading"), []
    if in_a_class or os.environ.get(LAN_VARIABLE):
        yield link(to_class, LOBBY, "main wide")
    else:
        others.append(link(to_class, LOBBY))
    yield blocks.group("games", (_game(visit, game) for game in GAMES))
    yield link(words.word("together-link"), {"join": "new"}, "wide")
    yield from own_list(words)
    others += [
        link(words.word("teacher-desk"), {"teach": next(iter(GAMES))}),
        link(words.word("glossary"), {"page": "glossary"}),
        link(words.word("progress"), {"page": "progress"}),
    ]
    yield blocks.group("across centred", others)


def _today(visit: Visit, game: str) -> Iterator[Block]:
    record, words, named = visit.keeper.record, visit.words, visit.words.word(f"game-{game}")
    yield lesson_link(visit, game) | {"about": named}
    for each in GAMES:
        if due := to_review(record.rules, own_rules(record, each), now()):
            label, about = words.word("practice-review", rules=len(due)), words.word(f"game-{each}")
            yield link(label, {"drill": f"{each}/{REVIEW}"}, "row begun", about=about)
    daily = puzzle_of_the_day(game, visit.today)
    state = "done" if is_solved(record, daily) else "new"
    yield link(words.word("puzzles-daily"), {"puzzle": daily}, f"row {state}", about=named)


def _game(visit: Visit, game: str) -> Block:
    forms = visit.words.forms(fact(f"game-{game}"))
    told = blocks.group("", [blocks.heading(str(forms[""])), blocks.text(str(forms["-about"]))])
    card = blocks.group("game", [blocks.cards(cards_in(LAYOUTS[game].emblem), "emblem"), told])
    return blocks.group("baize", [card, lesson_link(visit, game), game_tabs(game, visit.words)])
