"""A match as the progress record keeps it: a seed and moves, with no hidden card."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

import tomli_w

from engine import BadFile, Game
from engine.facts import fact
from engine.game import FORMAT as SCENARIO_FORMAT
from engine.opponents import LEVELS
from engine.scenario import DEALT_BY_THE_SEED, MOST_MOVES, replay_data
from engine.text_files import read_json
from tutorial.play.match import SEAT, Help, Match
from tutorial.progress.drafts import DraftKind
from tutorial.voices import BadInput

FORMAT = 1
_SEALED = "#"


def _deal(game: Game) -> dict[str, object]:
    keys = game.history()[0].scenario_keys()
    if len(game.table_sizes) > 1:
        keys["players"] = game.players
    return {key: value for key, value in keys.items() if key not in DEALT_BY_THE_SEED}


def scenario_of(game: Game) -> str:
    """A match's hand as a file. It names secret moves too, so it is sent only on request."""
    heading = {"format": SCENARIO_FORMAT, "game": game.name}
    return tomli_w.dumps(heading | _deal(game) | {"moves": [str(move) for move in game.moves]})


def _seal(move: object, deal: dict[str, object]) -> str:
    return _SEALED + sha256(f"{deal['seed']}/{move}".encode()).hexdigest()[:12]


def _is_secret(game: Game) -> bool:
    """Whether the last move names something that the learner was not told, such as the trump."""
    return game.events(SEAT)[0] != game.events()[0]


class Writer:
    """Remembers how each move was written, because a match is saved at every tap."""

    def __init__(self) -> None:
        self._written: list[tuple[Game, str]] = []

    def dumps(self, match: Match) -> str:
        deal, known = _deal(match.game), {id(game): text for game, text in self._written}

        def written(game: Game) -> str:
            return _seal(game.last_move, deal) if _is_secret(game) else str(game.last_move)

        line = match.game.history()[1:]
        self._written = [(game, known.get(id(game)) or written(game)) for game in line]
        data = {
            "format": FORMAT,
            "deal": deal,
            "moves": [text for _, text in self._written],
            "level": match.level,
            "helps": sorted(match.helps),
            "entries": match.entries,
        }
        return json.dumps(data, separators=(",", ":"))


@dataclass(frozen=True)
class SavedMatch(DraftKind[Match | None]):
    game: str

    @property
    def name(self) -> str:
        return f"match/{self.game}"

    def read(self, text: str) -> Match | None:
        """Raises `BadFile`."""
        if not text:
            return None
        try:
            data = read_json(text)
            if (version := int(data["format"])) <= FORMAT:
                return _match(self.game, data)
        except (ArithmeticError, BadFile, LookupError, RecursionError, TypeError, ValueError):
            raise BadInput([fact("match-damaged")]) from None
        raise BadInput([fact("file-newer", found=version, known=FORMAT)])

    def write(self, value: Match | None) -> str:
        return Writer().dumps(value) if value else ""


def _match(name: str, data: dict[str, Any]) -> Match:
    deal = data["deal"]
    game = replay_data({**deal, "game": name}).whole()
    for text in map(str, data["moves"][:MOST_MOVES]):
        sealed = game.legal_moves() if text.startswith(_SEALED) else ()
        game = game.play(next((move for move in sealed if _seal(move, deal) == text), text))
    width = len(game.totals)
    entries = tuple(tuple(int(entry[place]) for place in range(width)) for entry in data["entries"])
    level = LEVELS[LEVELS.index(data["level"])]
    return Match(game, level, frozenset(map(Help, data["helps"])), entries)
