"""The progress record as text: the same in the browser, in the data folder and in an export."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from engine.facts import fact
from engine.text_files import MOST_BYTES, read_json
from tutorial.progress.memory import Memory
from tutorial.progress.record import (
    LATEST_TIME,
    MASTERED,
    MOST_STARS,
    Draft,
    Mistake,
    Place,
    Record,
    Sheet,
    Skill,
)
from tutorial.voices import BadInput

T = TypeVar("T")

FORMAT = 1
KIND = "tasher-pathshala-progress"
_LARGEST = 10**6
_LEAST_STABILITY = 0.001


def dumps(record: Record) -> str:
    return json.dumps(as_data(record), sort_keys=True, separators=(",", ":"))


def as_data(record: Record) -> dict[str, Any]:
    parts = {
        name: {key: value._asdict() for key, value in getattr(record, name).items()}
        for name in ("sheets", "drafts")
    }
    parts["lessons"] = {key: _place_data(value) for key, value in record.lessons.items()}
    for name in ("rules", "puzzles"):
        parts[name] = {key: _skill_data(value) for key, value in getattr(record, name).items()}
    parts["mistakes"] = {
        key: value._asdict() | {"skill": _skill_data(value.skill)}
        for key, value in record.mistakes.items()
    }
    return {"kind": KIND, "format": FORMAT, "tests": dict(record.tests), **parts}


def _place_data(place: Place) -> dict[str, object]:
    more = {"stars": place.stars, "missed": place.missed, "finished": place.finished}
    usual = {"at": place.at, "step": place.step, "done": place.done}
    return usual | {key: value for key, value in more.items() if value}


def _skill_data(skill: Skill) -> dict[str, object]:
    earlier = {"earlier": skill.earlier._asdict()} if skill.earlier.stability else {}
    return {"level": skill.level, "tries": skill.tries, **earlier}


def loads(text: str) -> Record:
    """Raises `BadFile`."""
    if len(text) > MOST_BYTES:
        raise BadInput([fact("file-too-large")])
    try:
        data = read_json(text)
    except ValueError:
        cause = fact("progress-damaged") if KIND in text else fact("progress-is-none")
        raise BadInput([cause]) from None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise BadInput([fact("progress-is-none")])
    try:
        if (version := _whole(data["format"], 1, _LARGEST)) <= FORMAT:
            return _record(data)
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise BadInput([fact("progress-damaged")]) from None
    raise BadInput([fact("file-newer", found=version, known=FORMAT)])


def _record(data: dict[str, Any]) -> Record:
    data = {"drafts": {}, "mistakes": {}} | data  # The first records had neither.

    def each(part: str, read: Callable[[Any], T]) -> dict[str, T]:
        return {key: read(value) for key, value in data[part].items()}

    return Record(
        each("lessons", _place),
        each("rules", _skill),
        each("tests", lambda best: _whole(best, 0, 100)),
        each("sheets", _sheet),
        each("puzzles", _skill),
        each("drafts", _draft),
        each("mistakes", _mistake),
    )


def _exactly(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise TypeError(value)
    return value


def _whole(value: object, low: int, high: int) -> int:
    if not low <= (number := _exactly(int, value)) <= high:
        raise ValueError(value)
    return number


def _time(value: object) -> int:
    return _whole(value, 0, LATEST_TIME)


def _place(data: Any) -> Place:
    return Place(
        _time(data["at"]),
        _whole(data["step"], 0, _LARGEST),
        _exactly(bool, data["done"]),
        _whole(data.get("stars", 0), 0, MOST_STARS),
        tuple(_whole(step, 0, _LARGEST) for step in data.get("missed", ())),
        _time(data.get("finished", 0)),
    )


def _skill(data: Any) -> Skill:
    tries = tuple((_time(at), _exactly(bool, right)) for at, right in data["tries"])
    earlier = _memory(data["earlier"]) if "earlier" in data else Memory()
    return Skill().merged(Skill(_whole(data["level"], 0, MASTERED), tries, earlier))


def _memory(data: Any) -> Memory:
    stability, difficulty = float(data["stability"]), float(data["difficulty"])
    if not (_LEAST_STABILITY <= stability <= LATEST_TIME and 1 <= difficulty <= 10):
        raise ValueError(data)
    missed_at = _whole(data["missed_at"], -1, LATEST_TIME)
    return Memory(missed_at, stability, _time(data["at"]), difficulty)


def _sheet(data: Any) -> Sheet:
    entries = ((_whole(c, 0, _LARGEST), _whole(n, -_LARGEST, _LARGEST)) for c, n in data["entries"])
    names = tuple(_exactly(str, name) for name in data["names"])
    return Sheet(_time(data["at"]), names, tuple(entries))


def _draft(data: Any) -> Draft:
    return Draft(_time(data["at"]), _exactly(str, data["text"]))


def _mistake(data: Any) -> Mistake:
    scenario, better = (_exactly(str, data[key]) for key in ("scenario", "better"))
    return Mistake(_time(data["at"]), scenario, better, _skill(data["skill"]))
