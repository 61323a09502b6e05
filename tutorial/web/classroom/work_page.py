"""Setting work for a class."""

from functools import partial

import streamlit as st

from engine.text_files import decode
from engine.words import Voice
from lessons import course
from lessons.catalogue import OPENING, lessons_of
from lessons.puzzles.catalogue import puzzles_of
from lessons.puzzles.model import THEMES, theme_fact
from tutorial.classroom.rows import NOT_WORK, Kind
from tutorial.classroom.teachers import Teacher
from tutorial.classroom.work import lesson_work, title_of, work_in
from tutorial.learning.activities import lesson_for, route_for
from tutorial.progress.my_table import my_table
from tutorial.teaching.folder import own_files
from tutorial.web.buttons import button
from tutorial.web.host import keeper
from tutorial.web.markup import heading, paragraph, tag
from tutorial.web.uploads import file_chooser

_PUZZLES_AT_A_TIME = 3


def work_section(teacher: Teacher, game: str, words: Voice) -> None:
    tasks = [task for task in teacher.tasks() if task.kind not in NOT_WORK]
    on_phones = [task for task in tasks if not task.is_closed]

    def offer(label: str, key: str, work: list[tuple[Kind, str]], is_set: bool = False) -> None:
        button(label, key, partial(teacher.set_work, work), disabled=is_set or not work)

    paragraph(words.word("work-count", tasks=len(on_phones)))
    heading(words.word("work-lessons"))
    record = keeper().record
    paragraph(words.word("work-at-my-table"), "soft")
    with st.container(key="offers-lessons", horizontal=True, gap="xsmall"):
        for name in (*lessons_of(OPENING), *route_for(record, game)):
            work = [lesson_work(name, my_table(record, course()[name].game.name))]
            is_set = any((task.kind, task.body) in work for task in on_phones)
            offer(lesson_for(record, name).title(words.lang), f"set-{name}", work, is_set)

    heading(words.word("work-puzzles", puzzles=_PUZZLES_AT_A_TIME))
    with st.container(key="offers-puzzles", horizontal=True, gap="xsmall"):
        for theme in THEMES[game]:
            listed, used = puzzles_of(game, theme), {task.body for task in tasks}
            easiest = sorted((n for n in listed if n not in used), key=lambda n: listed[n].level)
            work = [(Kind.PUZZLE, name) for name in easiest[:_PUZZLES_AT_A_TIME]]
            offer(words.say(theme_fact(theme)), f"set-theme-{theme}", work)

    heading(words.word("work-own"))
    paragraph(words.word("work-own-about"), "soft")
    file_chooser(words.word("teach-open"), "work", lambda data: set_file(teacher, decode(data)))
    for number, (name, file) in enumerate(own_files().items()):
        if not file.trouble:
            with st.container(key=f"card-own-{number}", horizontal=True):
                st.html(tag("b", file.title(name, words.lang)))
                deed = partial(set_file, teacher, file.text)
                button(words.word("work-set"), f"set-own-{number}", deed)

    # This grows, so it comes last and no button moves under a finger.
    if on_phones:
        heading(words.word("work-on-phones"))
    for task in on_phones:
        with st.container(key=f"card-work-{task.id}", horizontal=True, vertical_alignment="center"):
            st.html(tag("b", title_of(task, words.lang)))
            deed = partial(teacher.withdraw, task.id)
            button(words.word("work-withdraw"), f"withdraw-{task.id}", deed)


def set_file(teacher: Teacher, text: str) -> None:
    # It is proved first, and not while the records are held.
    teacher.set_work(list(work_in(text)))
