"""The grid of pupils by rule, and one pupil's wrong tries."""

from collections.abc import Sequence
from functools import partial
from html import escape

import streamlit as st

from engine import loads
from engine.facts import fact
from engine.rulebook import rule_fact
from engine.words import Voice
from tutorial.classroom.access import RETURN_HOURS, spaced
from tutorial.classroom.polls import poll_of
from tutorial.classroom.results import UNDERSTOOD, Column, Results, Tally
from tutorial.classroom.rows import Enrolled, Kind
from tutorial.classroom.teachers import Teacher
from tutorial.classroom.work import title_of
from tutorial.together import in_class
from tutorial.together.tries import deal_of_step
from tutorial.web.buttons import ask_twice, button, link
from tutorial.web.downloads import file_saver
from tutorial.web.host import visit
from tutorial.web.markup import heading, paragraph, prose, tag
from tutorial.web.tappable import tap_button, tappable

_MOST_TO_TEACH_AGAIN = 3


def results_section(teacher: Teacher, game: str, words: Voice) -> None:
    results = Results.of(teacher)
    asked_for = visit().address.get("pupil")
    if pupil := next((p for p in results.pupils if str(p.id) == asked_for), None):
        _one_pupil(teacher, results, pupil, game, words)
        return
    if not results.pupils:
        paragraph(words.word("results-nobody"))
        return
    by_rule = results.by_rule(words)
    if weak := [column for column in by_rule if column.whole.share < UNDERSTOOD]:
        heading(words.word("results-again"))
        with st.container(horizontal=True):
            for column in weak[:_MOST_TO_TEACH_AGAIN]:
                link(f"{column.title} ›", f"again-{column.key}", {"demo": column.key})
    paragraph(words.word("results-about"), "soft")
    grids = {"results-by-rule": by_rule, "results-by-work": results.by_work(words)}
    shown = {title: columns for title, columns in grids.items() if columns}
    for title, columns in (shown or {"results-by-rule": []}).items():
        heading(words.word(title))
        tappable(title, _grid(results.pupils, columns, words), _open_pupil)
    with st.container(horizontal=True):
        sheet = partial(results.as_csv, words)
        with st.container(width="content"):
            file_saver(words.word("results-export"), "csv", "results.csv", sheet)
        button(words.word("results-refresh"), "refresh", lambda: None)


def _open_pupil(pupil: str) -> None:
    """With none, the grid. Each is a step that Back undoes."""
    others = {field: value for field, value in visit().address.items() if field != "pupil"}
    visit().go(others | {"pupil": pupil} if pupil else others)


def _grid(pupils: Sequence[Enrolled], columns: Sequence[Column], words: Voice) -> str:
    def cell(tally: Tally, text: str = "") -> str:
        if not tally.tried:
            return "<td></td>"
        style = "known" if tally.share >= UNDERSTOOD else "weak"
        return tag("td", text or f"{words.number(tally.right)}/{words.number(tally.tried)}", style)

    def share(tally: Tally) -> str:
        return cell(tally, words.word("per-cent", share=round(100 * tally.share)))

    heads = "".join(f'<th scope="col">{escape(column.title)}</th>' for column in columns)
    whole = tag("th", words.word("results-whole")) + "".join(share(c.whole) for c in columns)
    rows = "".join(
        f'<tr data-tap="{pupil.id}"><th scope="row">{tag("button", pupil.called(words))}</th>'
        f"{''.join(cell(column.of(pupil)) for column in columns)}</tr>"
        for pupil in pupils
    )
    table = f"<table><tr><td></td>{heads}</tr><tr>{whole}</tr>{rows}</table>"
    return f'<div class="results">{table}</div>'


def _one_pupil(
    teacher: Teacher, results: Results, pupil: Enrolled, game: str, words: Voice
) -> None:
    button(f"‹ {words.word('results-back')}", "all-pupils", partial(_open_pupil, ""))
    heading(pupil.called(words))
    _acts_on(teacher, pupil, words)
    rows = []
    for attempt in reversed(results.attempts):
        if attempt.pupil == pupil.id and not attempt.is_right:
            task = results.tasks[attempt.task]
            step = words.word("results-step", step=attempt.step + 1) if attempt.step else ""
            if task.kind == Kind.TABLES:
                deal = fact("tables-deal", deal=deal_of_step(attempt.step))
                step = words.tell((deal, loads(attempt.scenario).heading()), " · ")
            rule = words.tell(map(rule_fact, attempt.rules.split()[:1]))
            said = ""
            if task.kind == Kind.QUESTION:
                said = words.word("coach-the-move", move=poll_of(task.body).worded(attempt.given))
            text = " · ".join(filter(None, (title_of(task, words.lang), step, rule, said)))
            where = f"{game}/{pupil.id}/{task.id}/{attempt.step}"
            rows.append(tap_button(where, prose(text), "wrong-try"))
    paragraph(words.word("results-wrong-tries", tries=len(rows)))
    tappable("wrong-tries", "".join(rows), lambda pick: visit().go({"attempt": pick}))


def _acts_on(teacher: Teacher, pupil: Enrolled, words: Voice) -> None:
    # The code is a secret, so the record never has it.
    scratch, whose = visit().scratch, f"return-code-{teacher.topic}-{pupil.id}"

    def new_code() -> None:
        scratch[whose] = teacher.return_code(pupil.id)

    def remove() -> None:
        in_class.remove(teacher, pupil.id)
        _open_pupil("")

    with st.container(horizontal=True):
        button(words.word("return-heading"), "return", new_code)
        ask_twice(words.word("remove-pupil"), words.word("remove-sure"), "remove", remove)
    if code := scratch.get(whose):
        paragraph(spaced(str(code), words), "code announced")
        paragraph(words.word("return-about", hours=RETURN_HOURS), "soft")
