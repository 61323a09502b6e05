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
from tutorial.progress.schedule import next_lesson
from tutorial.table.layouts import LAYOUTS
from tutorial.web.address import link
from tutorial.web.cards import faces
from tutorial.web.classroom.membership import pupil_of
from tutorial.web.classroom.pupil_page import MINE
from tutorial.web.course_pages import lesson_link
from tutorial.web.landmarks import mark_landmarks
from tutorial.web.markup import tag
from tutorial.web.storage import keeper
from tutorial.web.tabs import game_links
from tutorial.web.teacher.open_pages import own_list


def home_page(words: Voice) -> None:
    st.html(tag("h1", words.word("app-about"), "lead"))
    above = st.container(key="first-steps")
    _games(words)
    in_a_class = pupil_of(keeper())
    to_class = words.word("my-class" if in_a_class else "join-heading")
    class_comes_first = in_a_class or os.environ.get(LAN_VARIABLE)
    with above:
        if opening := next_lesson(keeper().record, lessons_of(OPENING)):
            label = words.word("home-opening", title=course()[opening].title(words.lang))
            link(label, "opening", "wide", lesson=opening)
        if class_comes_first:
            link(to_class, "class", "main wide", **{"class": MINE})
    if not keeper().heard:
        return
    own_list(words)
    with st.container(horizontal=True, horizontal_alignment="center"):
        if not class_comes_first:
            link(to_class, "class", **{"class": MINE})
        link(words.word("teacher-desk"), "teacher", teach=next(iter(GAMES)))
        link(words.word("glossary"), "glossary", page="glossary")
        link(words.word("progress"), "progress", page="progress")
    mark_landmarks(words)


def _games(words: Voice) -> None:
    """The cards are sent before any button, because the buttons wait for the course to be read."""
    with st.container(key="games", horizontal=True):
        panels = {game: st.container(key=f"game-{game}", gap="xsmall") for game in GAMES}
    for game, panel in panels.items():
        panel.html(_game_card(game, words))
    for game, panel in panels.items():
        with panel:
            lesson_link(game, words)
            # A browser takes longer over a dozen buttons than over the cards, so they follow.
            if keeper().heard:
                game_links(game, words)


def _game_card(game: str, words: Voice) -> str:
    forms = words.forms(fact(f"game-{game}"))
    fan = faces(cards_in(LAYOUTS[game].emblem), words)
    return (
        f'<div class="game"><div class="emblem" aria-hidden="true">{fan}</div>'
        f"<div>{tag('h2', str(forms['']))}{tag('p', str(forms['-about']))}</div></div>"
    )
