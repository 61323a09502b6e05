"""The heading and the tabs that the pages of one game share."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from engine.facts import Fact, fact
from engine.words import Voice
from tutorial.visit import blocks
from tutorial.visit.blocks import Block

LAN_VARIABLE = "PATHSHALA_LAN"
"""Set while the app serves the local network."""
MINE = "mine"
"""In an address, in place of a class's code."""
LOBBY = {"class": MINE}
_TABS = {
    "course": fact("tab-course"),
    "practice": fact("tab-practice"),
    "puzzles": fact("tab-puzzles"),
    "play": fact("tab-play"),
    "rules": fact("tab-rules"),
    "referee": fact("tab-referee"),
    "guide": fact("tab-guide"),
    "table": fact("tab-table"),
}
TEACHERS_TABS = {
    "teach": fact("tab-teach"),
    "edit": fact("tab-edit"),
    "write": fact("tab-write"),
    "paper": fact("tab-paper"),
    "room": fact("tab-room"),
}


def is_this_computer(address: str) -> bool:
    return urlsplit(address).hostname in ("127.0.0.1", "localhost", "::1")


def game_tabs(game: str, words: Voice, current: str = "", tabs: dict[str, Fact] = _TABS) -> Block:
    links = (
        blocks.link(words.say(label), {page: game}, "current" * (page == current))
        for page, label in tabs.items()
    )
    return blocks.tabs(words.word(f"game-{game}"), links)


def game_heading(game: str, current: str, words: Voice) -> Iterator[Block]:
    yield blocks.heading(words.word(f"game-{game}"), 1)
    yield game_tabs(game, words, current)
