"""Writing a lesson or a puzzle in the layout that the docs teach, so that it can be edited."""

import tomllib
from collections.abc import Iterator, Mapping
from typing import Any

import tomlkit
from tomlkit import items

from engine import Game
from tutorial.teaching.links import shortest_file

Table = dict[str, Any]


def scenario_of(position: Game) -> Table:
    keys = tomllib.loads(shortest_file(position))
    return {key: value for key, value in keys.items() if key not in ("format", "game")}


def dumps(data: Mapping[str, object]) -> str:
    """A list of tables becomes `[[step]]` sections, and any other table becomes dotted keys."""
    return _table(data).as_string()


def _table(data: Mapping[str, Any]) -> items.Table:
    table = tomlkit.table()
    sections = [key for key, value in data.items() if _is_sections(value)]
    for path, value in _dotted({key: data[key] for key in data if key not in sections}):
        table.append(tomlkit.key(path), _inline(value))
    for key in sections:
        table.append(key, items.AoT([_table(section) for section in data[key]]))
    return table


def _inline(value: Any) -> Any:
    """After a dotted key there is no room for a section."""
    if value == {}:
        return tomlkit.inline_table()
    if not _is_sections(value):
        return value
    tables = tomlkit.array()
    tables.extend(value)
    return tables


def _is_sections(value: object) -> bool:
    return isinstance(value, list) and {isinstance(item, Mapping) for item in value} == {True}


def _dotted(data: Mapping[str, Any], *path: str) -> Iterator[tuple[list[str], Any]]:
    for key, value in data.items():
        if isinstance(value, Mapping) and value:
            yield from _dotted(value, *path, key)
        else:
            yield [*path, key], value
