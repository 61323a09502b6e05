"""The referee: settling an argument at a real table, and keeping its score."""

import streamlit as st

from engine.words import Voice
from tutorial.web.choices import one_of
from tutorial.web.referee import continental, twenty_nine
from tutorial.web.tabs import game_heading

_DESKS = {
    "twenty-nine": (twenty_nine.MATTERS, twenty_nine.score_sheet),
    "continental": (continental.MATTERS, continental.score_sheet),
}


def referee_page(game: str, words: Voice) -> None:
    game_heading(game, "referee", words)
    matters, score_sheet = _DESKS[game]
    titles = {name: words.say(title) for name, (title, _) in matters.items()}
    chosen = one_of(words.word("referee-what"), f"matter-{game}", titles)
    with st.container(key="card-matter"):
        matters[chosen][1](words)
    score_sheet(words)
