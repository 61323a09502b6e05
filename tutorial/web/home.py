"""The home page: what this is, and the next lesson of each game in one tap."""

import os

import streamlit as st

from engine.catalogue import GAMES
from engine.facts import fact
from engine.notation import cards_in
from engine.words import Voice
from lessons import course
from lessons.catalogue import OPENING, lessons_of
from tutorial.commands.network import LAN_VARIABLE
from tutorial.progress.review import next_lesson
from tutorial.table.layouts import LAYOUTS
from tutorial.web.address import link
from tutorial.web.classroom.membership import pupil_of
from tutorial.web.classroom.pupil_page import MINE
from tutorial.web.course_pages import lesson_link
from tutorial.web.markup import tag
from tutorial.web.storage import keeper
from tutorial.web.tabs import game_links
from tutorial.web.teacher.open_pages import own_list


def home_page(words: Voice) -> None:
    st.html(tag("h1", words.word("app-about"), "lead"))
    if opening := next_lesson(keeper().record, lessons_of(OPENING)):
        label = words.word("home-opening", title=course()[opening].title(words.lang))
        link(label, "opening", "wide", lesson=opening)
    is_pupil, in_a_room = pupil_of(keeper()), os.environ.get(LAN_VARIABLE)
    to_class = words.word("my-class" if is_pupil else "join-heading")
    if is_pupil or in_a_room:
        link(to_class, "class", "main wide", **{"class": MINE})
    with st.container(key="games", horizontal=True):
        for game in GAMES:
            with st.container(key=f"game-{game}", gap="xsmall"):
                st.html(_game_card(game, words))
                lesson_link(game, words)
                game_links(game, words)
    own_list(words)
    with st.container(horizontal=True, horizontal_alignment="center"):
        if not (is_pupil or in_a_room):
            link(to_class, "class", **{"class": MINE})
        link(words.word("teacher-desk"), "teacher", teach=next(iter(GAMES)))
        link(words.word("glossary"), "glossary", page="glossary")
        link(words.word("progress"), "progress", page="progress")


def _game_card(game: str, words: Voice) -> str:
    forms = words.forms(fact(f"game-{game}"))
    fan = "".join(
        f'<span data-card="{card}" data-suit="{card.suit}">{card.rank.code}'
        f"<i>{card.suit.symbol or '★'}\ufe0e</i></span>"
        for card in cards_in(LAYOUTS[game].emblem)
    )
    return (
        f'<div class="game"><div class="emblem" aria-hidden="true">{fan}</div>'
        f"<div>{tag('h2', str(forms['']))}{tag('p', str(forms['-about']))}</div></div>"
    )
