"""Writing a lesson or a puzzle in the layout that the docs teach, so that it can be edited."""

import tomllib
from collections.abc import Iterator, Mapping
from typing import Any

import tomli_w

from engine import Game
from tutorial.teaching.links import shortest_file

Table = dict[str, Any]


def scenario_of(position: Game) -> Table:
    keys = tomllib.loads(shortest_file(position))
    return {key: value for key, value in keys.items() if key not in ("format", "game")}


def dumps(data: Mapping[str, object]) -> str:
    return "\n".join(_table(data, "")) + "\n"


def _table(data: Mapping[str, Any], path: str) -> Iterator[str]:
    sections = [key for key, value in data.items() if _is_sections(value)]
    for key, value in data.items():
        if key not in sections:
            yield from _dotted(key, value)
    for key in sections:
        for section in data[key]:
            yield f"\n[[{path}{key}]]"
            yield from _table(section, f"{path}{key}.")


def _is_sections(value: object) -> bool:
    return isinstance(value, list) and {isinstance(item, Mapping) for item in value} == {True}


def _dotted(key: str, value: object) -> Iterator[str]:
    if isinstance(value, Mapping) and value:
        for name, inner in value.items():
            yield from _dotted(f"{key}.{name}", inner)
    else:
        yield f"{key} = {_value(value)}"


def _value(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, Mapping):
        return "{}"
    return tomli_w.dumps({"": value}).partition(" = ")[2].removesuffix("\n")
