"""The referee: keeping a real table's score, and settling its arguments and mistakes."""

from collections.abc import Iterator
from typing import Any

from tutorial.pages.forms import Form
from tutorial.pages.referee import continental, twenty_nine
from tutorial.pages.referee.desk import MATTER, Desk, Matters, address
from tutorial.pages.tabs import game_heading
from tutorial.visit import blocks
from tutorial.visit.blocks import Block
from tutorial.visit.visit import Visit

_DESKS: dict[str, Desk[Any]] = {desk.game: desk for desk in (twenty_nine.DESK, continental.DESK)}
_PARTS = {"": "referee-score", "arguments": "referee-arguments", "mistakes": "referee-mistakes"}


def referee_page(visit: Visit, game: str) -> Iterator[Block]:
    """The matter is in the address, so that Back leaves it and the page opens at the score."""
    form, words, desk = Form(visit, f"referee/{game}"), visit.words, _DESKS[game]
    rules, options = form.rules_fold(desk.own_rules(visit.keeper.record))
    lists: dict[str, Matters[Any]] = {"arguments": desk.arguments, "mistakes": desk.mistakes}
    asked = visit.address.get(MATTER, "")
    part = next((name for name, matters in lists.items() if asked in (name, *matters)), "")
    parts = (
        blocks.link(words.word(label), address(game, name), "current" * (name == part))
        for name, label in _PARTS.items()
    )
    tabs = blocks.group("referee-parts", [blocks.tabs(words.word("referee-what"), parts)])
    if part and asked != part:
        # With no room given to the game's tabs, the pack is on a phone's first screen.
        title, ask = lists[part][asked]
        yield tabs
        yield blocks.heading(words.word(title), 1, "matter-title")
        yield blocks.group(f"panel matter matter-{asked}", ask(form, options))
    else:
        yield from game_heading(game, "referee", words)
        yield tabs
        yield from _menu(form, game, lists[part]) if part else desk.keep_score(form, options)
    yield rules


def _menu(form: Form, game: str, matters: Matters[Any]) -> Iterator[Block]:
    yield blocks.listed(
        (
            blocks.link(form.words.word(title), address(game, name), "panel")
            for name, (title, _) in matters.items()
        ),
        "matters",
    )
