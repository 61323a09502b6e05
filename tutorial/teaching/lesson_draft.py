"""A lesson in progress. It is a file's own data, so keys that no page edits are kept."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from engine import BadFile, Game
from engine.facts import Facts, fact
from engine.game import FORMAT
from engine.notation import plain
from engine.scenario import replay
from lessons import Lesson
from lessons.reading import MOST_STEPS, from_data, holds_a_lesson, loads, read_data
from tutorial.learning.proofs.lessons import problems
from tutorial.packing import pack, unpack
from tutorial.teaching.editable_files import Table, dumps, scenario_of
from tutorial.teaching.plain_problems import plainly
from tutorial.teaching.writing import in_each_language
from tutorial.voices import BadInput

MOST_KILOBYTES = 150
"""It shares the browser's storage with the record of progress."""


@dataclass(frozen=True)
class LessonDraft:
    """A change that would make it unreadable or too large raises `BadFile`."""

    data: Table

    @classmethod
    def blank(cls, game: str) -> "LessonDraft":
        return cls({"format": FORMAT, "game": game, "title": {}, "step": []})

    @classmethod
    def from_file(cls, text: str) -> "LessonDraft":
        data = read_data(text)
        if not holds_a_lesson(data):
            raise BadInput([fact("write-not-a-lesson")])
        return cls.blank(from_data(data).game.name)._with(**_with_plain_keys(data))

    @classmethod
    def unpacked(cls, game: str, kept: str) -> "LessonDraft":
        """A blank one if what was kept is damaged."""
        with suppress(BadFile, KeyError, TypeError):
            data = read_data(unpack(kept))
            draft = cls.blank(game)._with(**data)
            if draft.steps:
                return draft if draft.lesson.game.name == game else cls.blank(game)
            if all(isinstance(text, str) for text in dict.values(draft.data["title"])):
                return cls.blank(game)._with(title=draft.data["title"])
        return cls.blank(game)

    def packed(self) -> str:
        return pack(dumps(self.data))

    @property
    def steps(self) -> list[Table]:
        return list(self.data["step"])

    @property
    def is_blank(self) -> bool:
        return not (self.steps or self.data["title"])

    @property
    def file(self) -> str:
        title = self.data["title"] or in_each_language(fact("write-untitled-lesson"))
        return dumps(self.data | {"title": title})

    @property
    def lesson(self) -> Lesson:
        """Only once it has a step."""
        return _read(self.file)

    @property
    def tables(self) -> list[Game]:
        """The position at which each step begins."""
        openings, game = [], None
        for step in self.lesson.steps if self.steps else ():
            if game := step.scenario or game:
                openings.append(game)
                game = replay(game, step.script).game
        return openings

    def problems(self) -> Facts:
        return _problems(self.file)

    def titled(self, lang: str, text: str) -> "LessonDraft":
        return self._with(title=_worded(self.data["title"], lang, text))

    def with_task(self, file: str, title: Mapping[str, str] | None = None) -> "LessonDraft":
        """`file` is a lesson of that one task. A step has no title, so that opens its text."""
        if len(self.steps) == MOST_STEPS:
            raise BadInput([fact("write-lesson-full", steps=MOST_STEPS, size=MOST_KILOBYTES)])
        (step,) = tomllib.loads(file)["step"]
        for lang, text in (title or {}).items():
            said = step.setdefault("say", {})
            said[lang] = f"{text}: {said[lang]}" if lang in said else text
        return self._with(step=[*self.steps, step])

    def reworded(self, index: int, key: str, lang: str, text: str) -> "LessonDraft":
        steps = self.steps
        step = steps[index] = steps[index] | {key: _worded(steps[index].get(key, {}), lang, text)}
        if not step[key]:
            del step[key]
        if "say" not in step and "ask" not in step:
            raise BadInput([fact("write-needs-say")])
        return self._with(step=steps)

    def moved(self, index: int, to: int) -> "LessonDraft":
        order = list(range(len(self.steps)))
        order.insert(to, order.pop(index))
        return self._in_order(order)

    def without(self, index: int) -> "LessonDraft":
        return self._in_order([n for n in range(len(self.steps)) if n != index])

    def _in_order(self, order: Sequence[int]) -> "LessonDraft":
        """A step that went on from another is given its own table when the two are parted."""
        steps, lesson, arranged = self.steps, self.lesson, []
        tables = self.tables
        for before, index in zip([-1, *order], order, strict=False):
            own: Table = {}
            if "scenario" not in steps[index] and before != index - 1:
                own = {"scenario": scenario_of(tables[index]), "seat": lesson.steps[index].seat}
            arranged.append(own | steps[index])
        return self._with(step=arranged)

    def _with(self, /, **keys: object) -> "LessonDraft":
        draft = LessonDraft(self.data | keys)
        if len(draft.file.encode()) > MOST_KILOBYTES * 1024:
            raise BadInput([fact("write-lesson-full", steps=MOST_STEPS, size=MOST_KILOBYTES)])
        # An edit finds its step by number, so none may be left out at the default table.
        if draft.steps and len(_read(draft.file).steps) != len(draft.steps):
            raise BadInput([fact("write-other-tables")])
        return draft


_read = lru_cache(maxsize=8)(loads)


@lru_cache(maxsize=8)
def _problems(file: str) -> Facts:
    return plainly(problems(_read(file)), numbered=True)


def _worded(texts: Table, lang: str, text: str) -> Table:
    changed = texts | {lang: text}
    return {key: value for key, value in changed.items() if str(value).strip()}


def _with_plain_keys(value: Any) -> Any:
    """The reader takes `Say.EN` for `say.en`, so an edit must find it too."""
    if isinstance(value, dict):
        return {
            "_".join(re.findall(r"[^\s_-]+", plain(key))): _with_plain_keys(inner)
            for key, inner in value.items()
        }
    return list(map(_with_plain_keys, value)) if isinstance(value, list) else value
