"""Write the mined puzzle files, or those named. The same code always finds the same puzzles."""

import json
import sys
import tomllib
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from itertools import count
from typing import Any

from lessons.puzzles.catalogue import FOLDER, puzzles
from lessons.puzzles.mining import continental, twenty_nine
from lessons.puzzles.mining.finds import Seam
from lessons.puzzles.model import level_of

SEAMS = twenty_nine.SEAMS | continental.SEAMS
"""By the name of the file."""

Keys = dict[str, Any]


def mined(seam: Seam) -> Iterator[Keys]:
    """At most one puzzle from each seed and of each shape, until every theme is full."""
    taken: Counter[Hashable] = Counter()

    def wanted(theme: str, sort: Hashable = None) -> bool:
        quota = seam.quotas.get(theme, 0)
        return taken[theme] < quota and taken[theme, sort] < quota * seam.share_of_a_sort.get(
            theme, 1
        )

    for seed in count(seam.first_seed):
        if not any(map(wanted, seam.quotas)):
            return
        for find in seam.finds(seed, wanted):
            keys = {"id": f"{seam.prefix}{seed}", "theme": find.theme}
            if (
                wanted(find.theme, find.sort)
                and not taken[find.shape]
                and _is_free(seam, keys | find.keys)
            ):
                taken.update((find.theme, (find.theme, find.sort or ""), find.shape))
                yield keys | {"level": level_of(find.prover)} | find.keys
                break


def _is_free(seam: Seam, keys: Keys) -> bool:
    """An id stays with its position for good, because links and progress name it."""
    known = puzzles().get(f"{seam.game}/{keys['id']}")
    return not known or (known.keys["scenario"] == keys["scenario"] and not known.retired)


def _toml(value: object) -> str:
    """On one line, which `tomli_w` will not do, so that a diff shows which puzzles changed."""
    if isinstance(value, dict):
        return "{" + ",".join(f"{key}={_toml(part)}" for key, part in value.items()) + "}"
    return json.dumps(value, separators=(",", ":"))


def _read(name: str) -> list[Keys]:
    path = FOLDER / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))["puzzle"] if path.exists() else []


def _write(name: str, game: str, found: Iterable[Keys], *more: str) -> None:
    head = ("# Written by `python -m lessons.puzzles.mining`.", "format = 1", f'game = "{game}"')
    lines = (*head, *more, "puzzle = [", *(f"{_toml(keys)}," for keys in found), "]", "")
    (FOLDER / f"{name}.toml").write_text("\n".join(lines), encoding="utf-8", newline="\n")


def rewrite(name: str, found: list[Keys]) -> None:
    """Whatever the file had that is not found again is retired."""
    game, ids = SEAMS[name].game, {keys["id"] for keys in found}
    if dropped := [keys for keys in _read(name) if keys["id"] not in ids]:
        retired = f"{game}-retired"
        _write(retired, game, (*_read(retired), *dropped), "retired = true")
    _write(name, game, found)


if __name__ == "__main__":
    for file in sys.argv[1:] or SEAMS:
        rewrite(file, list(mined(SEAMS[file])))
