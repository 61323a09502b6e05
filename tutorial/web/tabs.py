"""The heading and the tabs that the pages of one game share."""

import streamlit as st

from engine.facts import fact
from engine.words import Voice
from tutorial.web.address import link
from tutorial.web.landmarks import mark_landmarks
from tutorial.web.markup import heading

_TABS = {
    "course": fact("tab-course"),
    "practice": fact("tab-practice"),
    "puzzles": fact("tab-puzzles"),
    "play": fact("tab-play"),
    "rules": fact("tab-rules"),
    "referee": fact("tab-referee"),
}


def game_links(game: str, words: Voice, current: str = "") -> None:
    with st.container(key=f"tabs-{game}", horizontal=True, gap="xxsmall"):
        for page, label in _TABS.items():
            link(words.say(label), f"{page}-{game}", "main" * (page == current), **{page: game})


def game_heading(game: str, current: str, words: Voice) -> None:
    heading(words.word(f"game-{game}"))
    game_links(game, words, current)
    mark_landmarks(words)
