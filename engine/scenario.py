"""Scenarios: a start, and the moves made since."""

import gc
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike

from engine.catalogue import GAMES
from engine.facts import Fact, fact
from engine.fields import LARGEST_NUMBER, Fields
from engine.game import FORMAT, Game
from engine.moves import Move
from engine.text_files import read_text, read_toml
from engine.verdicts import BadFile, IllegalMove, Verdict

MOST_MOVES = 20_000
DEALT_BY_THE_SEED = ("hands", "discard", "stock", "table")
"""The keys that a fresh deal can do without."""


@dataclass(frozen=True, slots=True)
class Refused:
    index: int
    move: Move
    verdict: Verdict

    def told(self, message: str) -> Fact:
        return fact(message, index=self.index, move=str(self.move), why=self.verdict.facts[0])


@dataclass(frozen=True, slots=True)
class Replay:
    """As much of a scenario as was legal."""

    game: Game
    refused: Refused | None = None

    def whole(self) -> Game:
        if self.refused:
            raise IllegalMove(self.refused.verdict)
        return self.game


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Python would search a growing history for garbage again and again, and it holds none."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


@_without_collecting()
def replay(game: Game, moves: Iterable[Move]) -> Replay:
    """Play moves as a file lists them, with the passes that it leaves out."""
    for index, move in enumerate(moves, 1):
        game = game.passed_up_to(move)
        try:
            game = game.play(move)
        except IllegalMove as error:
            return Replay(game, Refused(index, move, error.verdict))
    return Replay(game)


def read_kind(fields: Fields) -> type[Game] | None:
    """The game that a file names, unless it names none or its format is too new."""
    if (version := fields.number("format", FORMAT, 1, LARGEST_NUMBER)) > FORMAT:
        fields.complain("format", fact("file-newer", found=version, known=FORMAT))
        return None
    names = {name: kind for kind in GAMES.values() for name in (kind.name, *kind.aliases)}
    if fields.get("game") is None:
        fields.complain("game", fact("file-names-no-game", games=tuple(GAMES)))
        fields.refuse_misspelt("game")
    return names.get(fields.choice("game", "", names))


def read_position(kind: type[Game], fields: Fields) -> tuple[Game, list[Move]]:
    """The start and the moves. Sound only if `fields` noted no defect."""
    listed = fields.get("moves")
    if isinstance(listed, list | tuple) and len(listed) > MOST_MOVES:
        raise BadFile([fact("file-too-many-moves", found=len(listed), most=MOST_MOVES)])
    seed = fields.number("seed", 0, -LARGEST_NUMBER, LARGEST_NUMBER)
    options = fields.section("options")
    start = kind.set_up(fields, options, seed)
    moves = fields.each("moves", kind.read_move, MOST_MOVES)
    fields.refuse_unknown(inner=options)
    options.refuse_unknown(fields)
    return start, moves


def replay_data(data: Mapping[str, object]) -> Replay:
    fields = Fields(data)
    kind = read_kind(fields)
    if kind is None:
        raise BadFile(fields.defects)
    start, moves = read_position(kind, fields)
    if fields.defects:
        raise BadFile(fields.defects)
    return replay(start, moves)


def replay_file(path: str | PathLike[str]) -> Replay:
    return replay_data(read_toml(read_text(path), mend=True))


def load(path: str | PathLike[str]) -> Game:
    """The position after a scenario file's moves. Raises `BadFile` or `IllegalMove`."""
    return replay_file(path).whole()


def loads(text: str) -> Game:
    """`load`, for the text of a scenario."""
    return replay_data(read_toml(text, mend=True)).whole()


def new_game(game: str, seed: int = 0, **keys: object) -> Game:
    """A fresh deal. Any key of a scenario file may be given: `round`, `players`, `options`…"""
    return replay_data({"game": game, "seed": seed, **keys}).whole()
