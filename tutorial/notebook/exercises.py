"""An exercise as a widget: a picture, a box for the answer, and the engine's word on it."""

from collections.abc import Callable
from functools import partial
from html import escape

import ipywidgets

from engine.pictures import ALLOWED, REFUSED, panel
from lessons.book.catalogue import exercises
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.typed_answers import Examiner, Mark
from tutorial.notebook.host import Page, must_be_one_of
from tutorial.notebook.pictures.tables import of_screen
from tutorial.progress.keepers import FolderKeeper
from tutorial.progress.record import Record, now
from tutorial.voices import voice

_PLACE = "exercise/"
"""How its name begins among the record's lessons."""
_PLAIN = "background:#fdf3d3;color:#22201c"


def is_solved(name: str, record: Record) -> bool:
    return record.place(_PLACE + name).done


def _button(label: str, act: Callable[[], None], style: str = "") -> ipywidgets.Widget:
    button = ipywidgets.Button(description=label, button_style=style, layout={"width": "auto"})
    button.on_click(lambda _button: act())
    return button


class _Sheet:
    def __init__(self, name: str, lang: str) -> None:
        self._name, self._words, self._keeper = name, voice(lang), FolderKeeper()
        self._examiner = Examiner(exercises()[name], lang)
        self._box = ipywidgets.Text(placeholder=self._words.word("exercise-your-answer"))
        self._box.on_msg(self._on_enter)
        self._said = ipywidgets.HTML()
        buttons = [
            _button(self._words.word("exercise-check"), self._check, "success"),
            _button(self._words.word("exercise-hint"), self._hint),
            _button(self._words.word("exercise-solution"), self._solution),
        ]
        choices = [
            _button(label, partial(self._choose, label), "primary")
            for label in self._examiner.choices()
        ]
        picture = of_screen(LessonSitting(self._examiner.run).screen(lang), captioned=False)
        self.page = Page(
            [
                ipywidgets.HTML(f"{picture.tag}<div>{escape(self._examiner.how())}</div>"),
                ipywidgets.HBox(choices, layout={"flex_flow": "wrap"}),
                ipywidgets.HBox([self._box, *buttons], layout={"flex_flow": "wrap"}),
                self._said,
            ]
        )
        self.page.poster = lambda: picture
        if is_solved(name, self._keeper.record):
            self._say(self._words.word("exercise-solved-before"))

    def _on_enter(self, _box: object, message: object, _buffers: object) -> None:
        if message == {"event": "submit"}:
            self._check()

    def _choose(self, label: str) -> None:
        self._box.value = label
        self._check()

    def _check(self) -> None:
        mark, why = self._examiner.mark(self._box.value)
        if mark is Mark.UNREAD:
            self._say(why)
            return
        is_right = mark is Mark.RIGHT
        self._count(is_right)
        headline = self._words.word("exercise-right" if is_right else "exercise-wrong")
        self._say(f"{headline} {why}", ALLOWED if is_right else REFUSED)

    def _hint(self) -> None:
        self._say(self._examiner.hint())

    def _solution(self) -> None:
        self._count(False)
        self._say(self._examiner.solution())

    def _count(self, is_right: bool) -> None:
        """Only the first try ever says how well its rules are known."""
        record, place, step = self._keeper.fresh(), _PLACE + self._name, self._examiner.run.step
        if place not in record.lessons and (is_right or not step.judgement):
            record = record.answered(step.rules, is_right, now())
        self._keeper.keep(record.at_step(place, 0, done=is_right))

    def _say(self, text: str, colours: str = _PLAIN) -> None:
        told = (text, *self._keeper.troubles(self._words))
        self._said.value = panel(
            f'<div role="status">{"<br>".join(map(escape, told))}</div>', colours
        )


def exercise(name: str, lang: str = "bn") -> ipywidgets.Widget:
    """One of the notebooks' exercises, such as `"twenty-nine/whose-trick"`."""
    must_be_one_of(name, exercises(), lang)
    return _Sheet(name, lang).page
