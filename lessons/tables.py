"""One lesson file serves many tables: `only_if` and `instead` say what each is taught."""

from collections.abc import Iterator, Mapping
from typing import Any

from engine.facts import fact
from engine.fields import Fields, key_name
from engine.house_rules import Condition, HouseRules

Data = Mapping[str, Any]
Tables = tuple[Condition, ...]
"""Those that meet any one of these conditions."""
EVERY_TABLE: Tables = ({},)

LEFT_OUT: Data = {}
"""Keeps the place of a section that is for other tables, so that a defect has its right number."""

_ONLY_IF, _INSTEAD = "only_if", "instead"
_LISTS = ("step", "wrong")
_TAKE_OPTIONS = ("scenario", "ask")


def includes(tables: Tables, table: HouseRules) -> bool:
    return any(map(table.meets, tables))


def nearest_of(tables: Tables, table: HouseRules) -> HouseRules:
    """The table itself if it is one of them. If there are none, the default table."""
    if includes(tables, table):
        return table
    return table.meeting(tables[0]) if tables else type(table)()


class Tailor:
    """Makes a file's data into that of one table. What it cannot read is noted in `fields`."""

    def __init__(self, kind: type[HouseRules], fields: Fields) -> None:
        self._kind, self._fields = kind, fields

    def tables(self, section: Data, place: str = "") -> Tables:
        """Those that a lesson, or a part of one, is for."""
        stated = _get(section, _ONLY_IF)
        if stated is None:
            return EVERY_TABLE
        listed = stated if isinstance(stated, list) else [stated]
        return tuple(self._condition(place + _ONLY_IF, each) for each in listed)

    def _condition(self, key: str, stated: object) -> Condition:
        section, condition = self._fields.nested(key, stated), {}
        for name, choices in self._kind.choices().items():
            if (values := section.get(name)) is not None:
                listed = values if isinstance(values, list) else [values]
                each = (self._fields.nested(key, {name: value}) for value in listed or [""])
                condition[name] = tuple(one.choice(name, choices[0], choices) for one in each)
        section.refuse_unknown()
        return condition

    def mentioned(self, section: Data, place: str = "") -> Iterator[Condition]:
        """Every condition in a section and in its parts."""
        yield from self.tables(section, place)
        for key in (_INSTEAD, *_LISTS):
            for number, part in enumerate(_parts(section, key), 1):
                yield from self.mentioned(part, f"{place}{key}[{number}].")

    def edition(self, section: Data, table: HouseRules) -> dict[str, Any]:
        others, data = _parts(section, _INSTEAD), dict(section)
        if _get(section, _INSTEAD) is not None and not others:
            self._fields.complain(_INSTEAD, fact("lesson-needs-double-brackets"))
        for other in others:
            if includes(self.tables(other), table):
                data = _overlaid(data, other)
        data = {k: value for k, value in data.items() if key_name(k) not in (_ONLY_IF, _INSTEAD)}
        for key, value in data.items():
            if key_name(key) in _LISTS and (parts := _parts(data, key_name(key))):
                kept = [n for n, part in enumerate(parts) if includes(self.tables(part), table)]
                seated = zip(kept, _seated(key, [parts[n] for n in kept]), strict=True)
                made = {n: self.edition(part, table) for n, part in seated}
                data[key] = [made.get(n, LEFT_OUT) for n in range(len(parts))]
            elif key_name(key) in _TAKE_OPTIONS and isinstance(value, Mapping) and table.changed():
                own = _get(value, "options") or {}
                if isinstance(own, Mapping):
                    data[key] = _overlaid(value, {"options": _overlaid(table.changed(), own)})
        return data


def _get(section: Data, name: str) -> Any:
    return next((value for key, value in section.items() if key_name(key) == name), None)


def _parts(section: Data, name: str) -> list[Data]:
    """None unless it is a list of sections. The lesson's reader says what else is wrong."""
    parts = _get(section, name)
    is_sound = isinstance(parts, list) and all(isinstance(part, Mapping) for part in parts)
    return parts if is_sound else []


def _seated(key: str, parts: list[Data]) -> list[Data]:
    """The first step has a table even if it names none, and that too takes the house rules."""
    if key_name(key) != "step" or not parts or _get(parts[0], "scenario") is not None:
        return parts
    return [{"scenario": {}, **parts[0]}, *parts[1:]]


def _overlaid(section: Data, other: Data) -> dict[str, Any]:
    replaced = set(map(key_name, other))
    return {k: value for k, value in section.items() if key_name(k) not in replaced} | dict(other)
