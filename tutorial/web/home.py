"""The home page: what this is, and a first hand of each game."""

from html import escape

import streamlit as st

from engine.facts import fact
from engine.notation import read_cards, words_of
from engine.words import Voice
from lessons import course
from tutorial.table.layouts import LAYOUTS
from tutorial.web import address


def home_page(words: Voice) -> None:
    st.html(f'<h1 class="lead" lang="{words.lang}">{escape(words.word("app-about"))}</h1>')
    with st.container(key="games", horizontal=True):
        for name, lesson in course().items():
            with st.container(key=f"game-{lesson.game.name}"):
                st.html(_game_card(lesson.game.name, words))
                st.button(
                    words.word("home-start", title=lesson.title(words.lang)),
                    key=f"start-{lesson.game.name}",
                    type="primary",
                    width="stretch",
                    on_click=address.go,
                    kwargs={"lesson": name},
                )


def _game_card(game: str, words: Voice) -> str:
    forms = words.forms(fact(f"game-{game}"))
    fan = "".join(
        f'<span data-card="{card}" data-suit="{card.suit}">{card.rank.code}'
        f"<i>{card.suit.symbol or '★'}\ufe0e</i></span>"
        for card in read_cards(words_of(LAYOUTS[game].emblem))
    )
    return (
        f'<div class="game" lang="{words.lang}"><div class="emblem" aria-hidden="true">{fan}</div>'
        f"<div><h2>{escape(str(forms['']))}</h2><p>{escape(str(forms['-about']))}</p></div></div>"
    )
