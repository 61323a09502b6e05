"""A game's course map, and its drills with how each rule is going."""

import streamlit as st

from engine.catalogue import GAMES
from engine.rulebook import rule_fact
from engine.words import Voice
from lessons import course
from lessons.catalogue import OPENING, lessons_of
from lessons.chapters import chapters
from lessons.drills import DRILLS
from tutorial.learning.activities import REVIEW
from tutorial.progress.record import MASTERED, Skill, now
from tutorial.progress.schedule import next_lesson, to_review
from tutorial.web.address import link
from tutorial.web.markup import heading, paragraph, tag
from tutorial.web.play_pages import mistakes_link
from tutorial.web.storage import keeper
from tutorial.web.tabs import game_heading


def lesson_link(game: str, words: Voice) -> None:
    """To what comes next in a game's course."""
    record, key = keeper().record, f"start-{game}"
    name = next_lesson(record, lessons_of(game))
    if name is None:
        link(words.word("test-title"), key, "main wide", test=game)
        return
    message = "course-continue" if record.place(name).step else "course-start"
    label = words.word(message, title=course()[name].title(words.lang))
    link(label, key, "main wide", lesson=name)


def course_page(game: str, words: Voice) -> None:
    game_heading(game, "course", words)
    record, names = keeper().record, lessons_of(game)
    done = sum(record.place(name).done for name in names)
    count = words.word("course-count", done=done, lessons=len(names))
    # The sentence says it all, and a screen reader would add a figure in its own language.
    bar = f'<progress value="{done}" max="{len(names)}" aria-hidden="true"></progress>'
    st.html(tag("p", count) + bar)
    lesson_link(game, words)
    upcoming = next_lesson(record, names)
    for chapter in (*chapters(OPENING), *chapters(game)):
        heading(chapter.title(words.lang), 2)
        for name in chapter.lessons:
            _lesson_row(name, name == upcoming, words)
    heading(words.word("test-title"), 2)
    best = record.tests.get(game)
    about = words.word("test-about") if best is None else words.word("test-best", best=best)
    link(f"**{words.word('test-take')}**  \n{about}", "row-test", "wide", test=game)


def _lesson_row(name: str, is_next: bool, words: Voice) -> None:
    lesson, place = course()[name], keeper().record.place(name)
    if place.done:
        state, note = "done", words.word("course-done")
    elif place.step:
        state, note = "begun", words.word("step-of", step=place.step + 1, steps=len(lesson.steps))
    else:
        state, note = "new", words.word("course-next") if is_next else ""
    title = f"**{lesson.title(words.lang)}**" + (f" · {note}" if note else "")
    key = f"row-{'next' if is_next else state}-{name}"
    link(f"{title}  \n{lesson.about(words.lang)}", key, "wide", lesson=name)


def practice_page(game: str, words: Voice) -> None:
    game_heading(game, "practice", words)
    record, rules = keeper().record, list(map(str, GAMES[game].rule_ids))
    waiting = to_review(record.rules, rules, now())
    label = words.word("practice-review", rules=len(waiting))
    link(label, "review", "main wide", drill=f"{game}/{REVIEW}")
    mistakes_link(game, words)
    heading(words.word("practice-drills"), 2)
    for drill in DRILLS[game]:
        link(words.say(drill.title), f"drill-{drill.name}", "wide", drill=f"{game}/{drill.name}")
    heading(words.word("practice-mastery"), 2)
    paragraph(words.word("practice-mastery-about", run=MASTERED), "soft")
    rows = (_mastery(r, record.rules.get(r, Skill()), r in waiting, words) for r in rules)
    st.html(f'<table class="figures mastery">{"".join(rows)}</table>')


def _mastery(rule: str, skill: Skill, waiting: bool, words: Voice) -> str:
    dots = "●" * skill.level + "○" * (MASTERED - skill.level)
    spoken = words.word("practice-level", level=skill.level, most=MASTERED)
    flag = tag("mark", words.word("practice-waiting")) if waiting else ""
    return (
        f'<tr data-rule="{rule}">{tag("th", words.say(rule_fact(rule)))}'
        f'<td>{flag} <span role="img" aria-label="{spoken}">{dots}</span></td></tr>'
    )
