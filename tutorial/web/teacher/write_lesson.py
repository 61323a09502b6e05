"""The lesson in progress: its title and steps, and its way in and out as a file."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from engine import BadFile
from engine.facts import Fact, fact
from engine.text_files import decode
from engine.words import Voice
from lessons.model import Step
from tutorial.teaching.drafts import LessonInProgress
from tutorial.teaching.handover import sharing
from tutorial.teaching.lesson_draft import LessonDraft
from tutorial.web.buttons import ask_twice, button
from tutorial.web.choices import choose, chosen
from tutorial.web.downloads import file_saver
from tutorial.web.host import keeper, visit
from tutorial.web.markup import good_news, heading, paragraph, trouble
from tutorial.web.teacher.write_controls import text_boxes
from tutorial.web.uploads import file_chooser

Change = Callable[[LessonDraft], LessonDraft]


def _kept(game: str) -> LessonDraft:
    return LessonInProgress(game).of(keeper().record)


def _change(game: str, change: Change) -> bool:
    try:
        LessonInProgress(game).keep(keeper(), change(_kept(game)))
    except BadFile as error:
        visit().scratch["lesson-trouble"] = error
        return False
    visit().scratch["lesson-trouble"] = None
    return True


def add_task(game: str, file: str, title: dict[str, str]) -> bool:
    return _change(game, lambda lesson: lesson.with_task(file, title))


def reword(game: str, index: int | None, key: str, lang: str, text: str) -> None:
    """A text of a step, or with no step the title."""
    if index is None:
        _change(game, lambda lesson: lesson.titled(lang, text))
    elif 0 <= index < len(_kept(game).steps):
        _change(game, lambda lesson: lesson.reworded(index, key, lang, text))


def _rearrange(game: str, change: Change) -> None:
    _change(game, change)
    choose(f"lesson-step-{game}", "")


def lesson_section(game: str, words: Voice) -> None:
    lesson = _kept(game)
    with st.container(key="write-lesson"):
        heading(words.word("write-lesson", steps=len(lesson.steps)))

        keep = partial(reword, game, None)
        text_boxes(f"lesson-{game}", {"title": lesson.data["title"]}, keep, words)
        if not lesson.steps:
            paragraph(words.word("write-lesson-empty"), "soft")
        for index, step in enumerate(lesson.lesson.steps if lesson.steps else ()):
            with st.container(key=f"lesson-step-{index + 1}", border=True, gap="xsmall"):
                _step(game, lesson, index, step, words)
        with st.container():
            if isinstance(error := visit().scratch.get("lesson-trouble"), BadFile):
                trouble(f"{error.text(words.lang)}\n{words.word('write-unchanged')}")
        with st.container():
            if lesson.steps:
                _pass_on(game, lesson, words)
        file_chooser(words.word("write-upload"), "lesson-upload", _upload)
        _offer_to_replace(words)


def _step(game: str, lesson: LessonDraft, index: int, step: Step, words: Voice) -> None:
    name, last = f"lesson-{index + 1}", len(lesson.steps) - 1
    said = step.say(words.lang) or words.say(_question(lesson, index))
    paragraph(f"{words.number(index + 1)}. {said}", "written-step")
    is_open = chosen(f"lesson-step-{game}") == str(index)
    with st.container(horizontal=True, gap="xsmall"):
        for key, label, to in (
            ("up", words.word("write-up"), index - 1),
            ("down", words.word("write-down"), index + 1),
        ):
            move = partial(_rearrange, game, partial(LessonDraft.moved, index=index, to=to))
            button(label, f"{name}-{key}", move, disabled=not 0 <= to <= last)
        toggle = partial(choose, f"lesson-step-{game}", "" if is_open else index)
        label = words.word("write-reworded" if is_open else "write-reword")
        button(label, f"{name}-reword", toggle)
    if not is_open:
        return

    keys = ("say", "hint", "then") if step.is_task else ("say",)
    texts = {key: lesson.steps[index].get(key, {}) for key in keys}
    text_boxes(f"{name}-{game}", texts, partial(reword, game, index), words)
    remove = partial(_rearrange, game, partial(LessonDraft.without, index=index))
    button(words.word("write-remove"), f"{name}-remove", remove)


def _question(lesson: LessonDraft, index: int) -> Fact:
    step = lesson.lesson.steps[index]
    view = lesson.tables[index].view(step.seat)
    return step.ask(view).prompt if step.ask else fact("write-untitled-task")


def _pass_on(game: str, lesson: LessonDraft, words: Voice) -> None:
    with st.container(), st.spinner(words.word("write-proving")):
        problems = lesson.problems()
    if problems:
        trouble(words.tell(problems, "\n"))
    else:
        good_news(words.word("write-lesson-sound"))
    with st.container(horizontal=True):
        label = words.word("write-share-lesson")
        button(label, "lesson-share", partial(_share, game), main=True, disabled=bool(problems))
        with st.container(width="content"):
            label, name = words.word("write-download"), f"{game}-lesson.toml"
            file_saver(label, "lesson-download", name, lesson.file.encode)
        wipe = partial(_rearrange, game, lambda _: LessonDraft.blank(game))
        ask_twice(words.word("write-new"), words.word("write-new-sure"), "lesson-new", wipe)


def _share(game: str) -> None:
    if (lesson := _kept(game)).steps and not lesson.problems():
        visit().go(sharing(keeper(), game, lesson.file))


def _offer(lesson: LessonDraft | None) -> None:
    visit().scratch["lesson-offered"] = lesson


def _upload(data: bytes) -> None:
    _offer(None)
    try:
        offered = LessonDraft.from_file(decode(data))
    except BadFile as error:
        visit().scratch["lesson-trouble"] = error
        return
    visit().scratch["lesson-trouble"] = None
    if _kept(offered.lesson.game.name).is_blank:
        _take(offered)
    else:
        _offer(offered)


def _take(offered: LessonDraft) -> None:
    game = offered.lesson.game.name
    _rearrange(game, lambda _: offered)
    _offer(None)
    visit().go({"write": game})


def _offer_to_replace(words: Voice) -> None:
    if not isinstance(offered := visit().scratch.get("lesson-offered"), LessonDraft):
        return
    lesson = offered.lesson
    game = fact(f"game-{lesson.game.name}")
    trouble(words.word("write-replace", title=lesson.title(words.lang), game=game))
    with st.container(horizontal=True):
        button(words.word("write-replace-yes"), "lesson-replace", partial(_take, offered))
        keep = partial(_offer, None)
        button(words.word("write-replace-no"), "lesson-keep", keep)
