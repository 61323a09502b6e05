"""Turning the position in hand into a task or a puzzle."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from engine import Game
from engine.catalogue import GAMES
from engine.facts import Who
from engine.rulebook import rule_fact
from engine.words import LANGUAGES, Voice
from tutorial.table.layouts import LAYOUTS
from tutorial.teaching.aims import Aim
from tutorial.teaching.drafts import PositionInHand, TaskForm
from tutorial.teaching.handover import sharing
from tutorial.teaching.summary import summary
from tutorial.teaching.write_form import LONGEST, Form
from tutorial.teaching.writing import Writing, Written
from tutorial.voices import Refused
from tutorial.web.buttons import ask_twice, button, link
from tutorial.web.cards import drawn
from tutorial.web.host import keeper, visit
from tutorial.web.markup import heading, paragraph, remark, tag
from tutorial.web.teacher.write_controls import option, text_boxes
from tutorial.web.teacher.write_lesson import add_task, lesson_section, reword

_BOX = re.compile(
    r"(write|lesson)(?:-([0-9]{1,3}))?"
    + "".join(f"-({'|'.join(names)})" for names in (GAMES, LONGEST, LANGUAGES))
)


def write_page(game: str, words: Voice) -> None:
    with st.container(key="write-task"):
        position = PositionInHand(game).of(keeper().record)
        if position:
            _draw(position, words)
        if position and position.to_move:
            paragraph(words.word("write-pupil-sits", seat=Who(position.to_move)))
        else:
            paragraph(words.word("write-hand-over" if position else "write-no-position"))
        with st.container(horizontal=True):
            link(words.word("write-to-editor"), "write-edit", {"edit": game})
            link(words.word("write-to-projector"), "write-desk", {"desk": game})
        if position and position.to_move:
            _compose(Writing(position, _form(game)), words)
    lesson_section(game, words)


def keep_typed(box: str, text: str) -> None:
    if not (found := _BOX.fullmatch(box)):
        return
    owner, step, game, key, lang = found.groups()
    if owner == "write":
        _reword_task(game, key, lang, text)
    else:
        reword(game, int(step) - 1 if step else None, key, lang, text)


def _reword_task(game: str, key: str, lang: str, text: str) -> None:
    _change(game, texts=_form(game).worded(key, lang, text).texts)


def _form(game: str) -> Form:
    return TaskForm(game).of(keeper().record)


def _change(game: str, **parts: Any) -> None:
    TaskForm(game).keep(keeper(), replace(_form(game), **parts))


def _draw(position: Game, words: Voice) -> None:
    rows, rest = summary(position)
    lines = "".join(drawn(item, words) for item, _ in rows) + tag("p", words.tell(rest))
    st.html(f'<div class="felt hands written-position">{lines}</div>')


def _compose(writing: Writing, words: Voice) -> None:
    game, form = writing.position.name, writing.form
    heading(words.word("write-goal"))
    with st.container(horizontal=True, gap="xsmall"):
        for key, label, is_puzzle in (
            ("task", words.word("write-a-task"), False),
            ("puzzle", words.word("write-a-puzzle"), True),
        ):
            pick = partial(_change, game, is_puzzle=is_puzzle)
            option(label, f"write-kind-{key}", form.is_puzzle == is_puzzle, pick)
    paragraph(words.word("write-puzzle-is" if form.is_puzzle else "write-task-is"), "soft")
    with st.container(key="write-choices"), st.spinner(words.word("write-proving")):
        _choices(writing, words)
    verdict = st.container(key="write-verdict")
    heading(words.word("write-words"))
    paragraph(words.word("write-limits", title=LONGEST["title"], most=LONGEST["say"]), "soft")
    keep = partial(_reword_task, game)
    text_boxes(f"write-{game}", {key: form.typed(key) for key in LONGEST}, keep, words)
    with verdict:
        with st.container(), st.spinner(words.word("write-proving")):
            written = writing.written()
        _verdict(writing, written, words)
    _onward(writing, written, words)


def _choices(writing: Writing, words: Voice) -> None:
    game, chosen = writing.position.name, writing.aim
    with st.container(horizontal=True, gap="xsmall"):
        for aim in writing.aims:
            pick = partial(_change, game, aim=aim.name, number=None, moves=())
            is_chosen = chosen is not None and aim.name == chosen.name
            option(words.say(aim.label), f"write-aim-{aim.name}", is_chosen, pick)
    if writing.may_open_hands:
        paragraph(words.word("write-which-hands"))
        with st.container(horizontal=True, gap="xsmall"):
            for key, label, is_open in (
                ("hidden", words.word("write-hidden"), False),
                ("open", words.word("write-open"), True),
            ):
                pick = partial(_change, game, open_hands=is_open)
                option(label, f"write-hands-{key}", writing.form.open_hands == is_open, pick)
    if chosen and chosen.numbers:
        paragraph(words.word("write-how-many"))
        with st.container(horizontal=True, gap="xsmall"):
            for number in sorted(chosen.numbers):
                pick = partial(_change, game, number=number)
                is_it = writing.number(chosen) == number
                option(words.number(number), f"write-number-{number}", is_it, pick)
    if chosen and chosen.moves:
        _moves(writing, chosen, words)


def _moves(writing: Writing, aim: Aim, words: Voice) -> None:
    position, picked = writing.position, set(map(str, writing.moves(aim)))
    paragraph(words.word("write-which-moves" if aim.goal else "write-which-move"))
    with st.container(horizontal=True, gap="xsmall"):
        for move in aim.moves:
            label = words.say(LAYOUTS[position.name].label(position.view(move.seat), move))
            after = picked ^ {str(move)} if aim.goal else {str(move)}
            pick = partial(_change, position.name, moves=tuple(sorted(after)))
            option(label, f"write-move-{move}", str(move) in picked, pick)


def _verdict(writing: Writing, written: Written, words: Voice) -> None:
    if written.problems:
        is_begun = writing.aim or not writing.aims
        paragraph(words.tell(written.problems, "\n"), "trouble announced" if is_begun else "soft")
        return
    told = [words.word("write-puzzle-sound" if writing.form.is_puzzle else "write-task-sound")]
    layout, seat = LAYOUTS[writing.position.name], writing.position.to_move
    own = tuple(
        layout.label(game.previous.view(move.seat), move)
        for game in written.solution
        if game.previous and (move := game.last_move) and move.seat == seat
    )
    if own:
        told.append(words.word("write-solution", moves=words.tell(own, " → ")))
    if written.rules:
        told.append(
            words.word("write-rules", rules=words.tell(map(rule_fact, written.rules), " · "))
        )
    st.html(f'<div class="sound announced">{"".join(tag("p", line) for line in told)}</div>')


def _onward(writing: Writing, written: Written, words: Voice) -> None:
    position, unsound = writing.position, bool(written.problems)
    game = position.name
    with st.container(horizontal=True):
        share, add = partial(_share, position), partial(_add, position)
        button(words.word("write-share"), "write-share", share, main=True, disabled=unsound)
        button(words.word("write-add"), "write-add", add, disabled=unsound, remark_here=True)
        wipe = partial(_change, game, texts={})
        label, sure = words.word("write-wipe"), words.word("write-wipe-sure")
        ask_twice(label, sure, "write-wipe", wipe, disabled=not any(writing.form.texts.values()))
    if unsound:
        paragraph(words.say(written.problems[0]), "soft")
    elif writing.form.is_puzzle:
        paragraph(words.word("write-puzzle-in-lesson"), "soft")
    remark("write-add")


def _share(position: Game) -> None:
    """The form is read again, so that text entered by the same tap counts."""
    if not (written := Writing(position, _form(position.name)).written()).problems:
        visit().go(sharing(keeper(), position.name, written.file))


def _add(position: Game) -> None:
    writing = Writing(position, _form(position.name))
    if (task := writing.as_task().written()).problems:
        raise Refused(task.problems)
    if add_task(position.name, task.file, writing.form.text("title")):
        _change(position.name, aim="", texts={})
