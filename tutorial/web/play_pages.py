"""Choosing a game against the computer, its table, and the review of a saved hand."""

import streamlit as st

from engine import BadFile
from engine.catalogue import GAMES
from engine.facts import fact
from engine.text_files import decode
from engine.words import Voice
from tutorial.play import mistakes
from tutorial.play.match import Match
from tutorial.play.match_screens import LEVEL_NAMES
from tutorial.play.playing import Playing, begin
from tutorial.play.reviewing import Reviewing
from tutorial.play.saved_hands import SavedHand, read_hand
from tutorial.play.saving import saved_match
from tutorial.table.sitting import Sitting
from tutorial.web import address
from tutorial.web.choices import chosen, house_rules, one_of, some_text
from tutorial.web.markup import heading, paragraph, trouble
from tutorial.web.storage import keeper
from tutorial.web.table_pages import table
from tutorial.web.tabs import game_heading
from tutorial.web.uploads import file_chooser

_EXAMPLE = 'game = "twenty-nine"\nseed = 7\nmoves = ["1 bid 17", "2 pass", "3 pass"]'


def play_page(game: str, words: Voice) -> None:
    game_heading(game, "play", words)
    try:
        in_progress = saved_match(keeper().record, game)
    except BadFile as error:
        trouble(error.text(words.lang))
        in_progress = None
    if in_progress:
        address.link(words.word("play-continue"), "start-match", "main wide", match=game)
        heading(words.word("play-new"), 2)
    with st.container(key="card-setup"):
        _new_game(game, bool(in_progress), words)
    mistakes_link(game, words)
    heading(words.word("review-a-file"), 2)
    _saved_hand(words)


def _new_game(game: str, replaces: bool, words: Voice) -> None:
    names = {level: words.say(name) for level, name in LEVEL_NAMES.items()}
    level = one_of(words.word("play-level"), "level", names)
    paragraph(f"{words.forms(LEVEL_NAMES[level])['-about']} {words.word('play-honest')}", "soft")
    keys: dict[str, object] = {}
    if len(sizes := GAMES[game].table_sizes) > 1:
        opponents = {size: words.number(size - 1) for size in sizes}
        keys["players"] = one_of(words.word("play-opponents"), "players", opponents)
    keys["options"] = house_rules(GAMES[game].house_rules, words).changed()

    def deal() -> None:
        begin(Match.dealt(game, level, keys), keeper())
        address.go(match=game)

    key = "deal" if replaces else "start-deal"
    st.button(words.word("play-start"), key, on_click=deal, width="stretch")
    if replaces:
        paragraph(words.word("play-replaces"), "soft")


def mistakes_link(game: str, words: Voice) -> None:
    if waiting := mistakes.waiting(keeper().record, game):
        label = words.word("play-mistakes", mistakes=len(waiting))
        address.link(label, "mistakes", "wide", mistakes=game)


def _saved_hand(words: Voice) -> None:
    file_chooser(words.word("review-open"), "scenario", _open)
    match st.session_state.get("opened"):
        case BadFile() as error:
            trouble(error.text(words.lang))
        case SavedHand(game, caveat):
            if caveat:
                trouble(words.say(caveat))
            paragraph(words.word("review-whose"), "announced")
            with st.container(horizontal=True):
                for seat in range(1, game.players + 1):
                    label = words.word("seat-other", seat=seat)
                    address.link(label, f"whose-{seat}", "main", review=game.name, seat=str(seat))
    with st.expander(words.word("review-typed")):
        st.html(f'<code class="example">{_EXAMPLE}</code>')
        some_text(words.word("review-typed"), "typed", label_visibility="collapsed", height=160)
        st.button(words.word("review-read"), "read", on_click=_open_typed)


def _open_typed() -> None:
    _open(chosen("typed", "").encode(errors="replace"))


def _open(data: bytes) -> None:
    try:
        st.session_state["opened"] = read_hand(decode(data))
    except BadFile as error:
        st.session_state["opened"] = error


def match_page(game: str, words: Voice) -> None:
    exits = [("new", fact("play-new"))]

    def sit_down() -> Playing | None:
        try:
            match = saved_match(keeper().record, game)
        except BadFile:
            return None  # The page that this leads to says why.
        return Playing(match, keeper(), exits) if match else None

    table(f"match/{game}", sit_down, words, {"new": lambda: {"play": game}}, {"play": game})


def review_page(game: str, words: Voice) -> None:
    opened, seat = st.session_state.get("opened"), st.query_params.get("seat", "1")

    def sit_down() -> Reviewing | None:
        if isinstance(opened, SavedHand) and seat in map(str, range(1, opened.game.players + 1)):
            exits = [("done", fact("review-done"))]
            return Reviewing(opened.game, int(seat), keeper(), exits, is_own=False)
        return None

    table(f"review/{seat}", sit_down, words, {"done": lambda: {"play": game}}, {"play": game})


def mistakes_page(game: str, words: Voice) -> None:
    def sit_down() -> Sitting:
        last = st.session_state.get("mistake")
        moment = st.session_state["mistake"] = mistakes.next_mistake(keeper().record, game, last)
        if moment is None:
            return mistakes.NoneWaiting(game, [("play", fact("tab-play"))])
        return mistakes.Retrying(moment, keeper(), ("on", fact("control-next-mistake")))

    exits = {"on": lambda: {"mistakes": game}, "play": lambda: {"play": game}}
    table(f"mistakes/{game}", sit_down, words, exits)
