"""Choosing what to show a class, and the projector."""

from secrets import randbits

import streamlit as st
import tomli_w

from engine import new_game
from engine.facts import fact
from engine.rulebook import rule_fact
from engine.words import Voice
from lessons.demos.catalogue import demo_data, demo_of
from tutorial.table.sitting import Sitting
from tutorial.teaching.opening import sit_down_to
from tutorial.teaching.projector import Projector
from tutorial.web import address
from tutorial.web.classroom.projecting import projector_table
from tutorial.web.rules_pages import rules_searched_for
from tutorial.web.table_pages import coming_back_to
from tutorial.web.teacher import bench
from tutorial.web.teacher.open_pages import open_a_file, own_list


def teach_page(game: str, words: Voice) -> None:
    bench.teacher_heading(game, "teach", words)
    with st.container(key="showing", horizontal=True, gap="xsmall"):
        if bench.position_in_hand(game):
            address.link(words.word("teach-in-hand"), "in-hand", desk=game)
        st.button(words.word("teach-new-deal"), "new-deal", on_click=_deal, args=(game,))
        open_a_file(words)
    found = rules_searched_for(game, words.word("teach-search"), words)
    with st.container(key="demos", horizontal=True, gap="xsmall"):
        for rule in found:
            address.link(words.say(rule_fact(rule)), f"demo-{rule}", demo=rule)
    own_list(words)


def _deal(game: str) -> None:
    bench.hold(new_game(game, randbits(32)))
    address.go(desk=game)


def demo_page(rule: str, words: Voice) -> None:
    file = tomli_w.dumps(demo_data()[rule])
    exits = [*bench.PROJECTOR_EXITS, ("share-all", fact("control-share-demo"))]
    places = {
        **bench.projector_places(),
        "share-all": lambda: bench.sharing(demo_data()[rule]["game"], file),
    }
    key = f"demo/{rule}"
    projector_table(
        key, lambda: coming_back_to(key) or Projector(demo_of(rule), exits), words, places
    )


def desk_page(game: str, words: Voice) -> None:
    def sit_down() -> Sitting | None:
        position = bench.position_in_hand(game)
        return sit_down_to(position, 0, (), bench.PROJECTOR_EXITS) if position else None

    projector_table(f"desk/{game}", sit_down, words, bench.projector_places(), {"teach": game})
