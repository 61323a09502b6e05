"""Choosing what to show a class."""

from collections.abc import Iterator
from functools import partial
from secrets import randbits

from engine import new_game
from engine.catalogue import GAMES
from engine.facts import fact
from engine.rulebook import rule_fact
from engine.text_files import MOST_BYTES
from engine.words import Voice
from tutorial.pages.opened import open_upload
from tutorial.pages.own_list import own_list
from tutorial.pages.rules import searching
from tutorial.pages.tabs import TEACHERS_TABS, game_tabs
from tutorial.teaching.drafts import PositionInHand
from tutorial.teaching.handover import taking_to
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, link
from tutorial.visit.visit import Visit


def teacher_heading(game: str, current: str, words: Voice) -> Iterator[Block]:
    title = blocks.heading(words.word("teacher-desk-of", game=fact(f"game-{game}")), 1)
    page = current if current in TEACHERS_TABS else "teach"
    others = (link(f"{words.word(f'game-{g}')} ›", {page: g}) for g in GAMES if g != game)
    yield blocks.group("across apart", [title, *others])
    yield game_tabs(game, words, current, TEACHERS_TABS)


def teach_page(visit: Visit, game: str) -> Iterator[Block]:
    words, starts = visit.words, []

    def deal() -> None:
        visit.go(taking_to(visit.keeper, "desk", new_game(game, randbits(32))))

    yield from teacher_heading(game, "teach", words)
    if PositionInHand(game).of(visit.keeper.record):
        starts.append(link(words.word("teach-in-hand"), {"desk": game}))
    starts.append(blocks.button(words.word("teach-new-deal"), visit.offer("new-deal", deal)))
    opening = visit.accept_file("open-file", partial(open_upload, visit))
    starts.append(blocks.file(words.word("teach-open"), opening, MOST_BYTES))
    yield blocks.group("across shared", starts)
    found = yield from searching(visit, game, words.word("teach-search"))
    demos = (link(words.say(rule_fact(rule)), {"demo": rule}, "panel") for rule in found)
    yield blocks.listed(demos, "across shared")
    yield from own_list(words)
