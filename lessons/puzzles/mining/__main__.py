"""Write the mined puzzle files. The same code always finds the same puzzles."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice

from lessons.puzzles.catalogue import FOLDER
from lessons.puzzles.mining import continental, twenty_nine
from lessons.puzzles.mining.finds import Find
from lessons.puzzles.model import level_of

WANTED = {"twenty-nine": 270, "continental": 340}
_MOST_OPEN = 165
MINERS: dict[str, Callable[[int, bool], Iterator[Find]]] = {
    "twenty-nine": twenty_nine.finds,
    "continental": continental.finds,
}


def mined(game: str) -> Iterator[dict[str, object]]:
    """At most one puzzle from each seed and of each shape, spread over themes and levels."""
    taken: Counter[object] = Counter()
    a_theme, a_level = WANTED[game] * 2 // 9, WANTED[game] // 3
    for seed in count(1):
        found = MINERS[game](seed, taken["open"] < _MOST_OPEN)
        for find in sorted(found, key=lambda find: (find.prover.open_hands, taken[find.theme])):
            level = level_of(find.prover)
            limits = {find.shape: 1, find.theme: a_theme, level: a_level}
            limits |= {"open": _MOST_OPEN} if find.prover.open_hands else {}
            if all(taken[key] < most for key, most in limits.items()):
                taken.update(limits.keys())
                yield {"id": f"m{seed}", "theme": find.theme, "level": level} | find.keys
                break


def _toml(value: object) -> str:
    """On one line, which `tomli_w` will not do, so that a diff shows which puzzles changed."""
    if isinstance(value, dict):
        return "{" + ",".join(f"{key}={_toml(part)}" for key, part in value.items()) + "}"
    return json.dumps(value, separators=(",", ":"))


def file_text(game: str, puzzles: int) -> str:
    lines = (f"{_toml(keys)}," for keys in islice(mined(game), puzzles))
    head = ("# Written by `python -m lessons.puzzles.mining`.", "format = 1", f'game = "{game}"')
    return "\n".join((*head, "puzzle = [", *lines, "]", ""))


if __name__ == "__main__":
    for name in MINERS:
        (FOLDER / f"{name}-mined.toml").write_text(
            file_text(name, WANTED[name]), encoding="utf-8", newline="\n"
        )
