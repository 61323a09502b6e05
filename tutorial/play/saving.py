"""A match as the progress record keeps it: a seed and moves, with no hidden card."""

import json
from collections.abc import Iterable, Set
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

import tomli_w

from engine import BadFile, Game
from engine.facts import fact
from engine.game import FORMAT as SCENARIO_FORMAT
from engine.opponents import LEVELS
from engine.scenario import MOST_MOVES, replay_data
from engine.text_files import read_json
from tutorial.play.match import Help, Match, keys_of_the_deal
from tutorial.progress.drafts import DraftKind
from tutorial.table.offers import going_round
from tutorial.voices import BadInput

FORMAT = 1
_SEALED = "#"


def scenario_of(game: Game) -> str:
    """A match's hand as a file. It names secret moves too, so it is sent only on request."""
    heading = {"format": SCENARIO_FORMAT, "game": game.name}
    return tomli_w.dumps(
        heading | keys_of_the_deal(game) | {"moves": [str(move) for move in game.moves]}
    )


def _seal(move: object, deal: dict[str, object]) -> str:
    return _SEALED + sha256(f"{deal['seed']}/{move}".encode()).hexdigest()[:12]


def _is_secret(game: Game, people: Set[int]) -> bool:
    """Whether the last move names something that a person was not told, such as the trump."""
    return any(game.events(seat)[0] != game.events()[0] for seat in people)


def as_text(match: Match, moves: Iterable[str]) -> str:
    data = {
        "format": FORMAT,
        "deal": keys_of_the_deal(match.game),
        "moves": list(moves),
        "level": match.level,
        "helps": sorted(match.helps),
        "entries": match.entries,
    }
    among_people = {
        "names": match.names,
        "no_coach": not match.has_coach,
        "said": [str(move) for move in match.said],
        "automatic": sorted(match.automatic),
    }
    data |= {key: value for key, value in among_people.items() if value}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def read_match(game: str, text: str) -> Match:
    """Raises `BadFile`."""
    try:
        data = read_json(text)
        if (version := int(data["format"])) <= FORMAT:
            return _match(game, data)
    except (ArithmeticError, BadFile, LookupError, RecursionError, TypeError, ValueError):
        raise BadInput([fact("match-damaged")]) from None
    raise BadInput([fact("file-newer", found=version, known=FORMAT)])


class Writer:
    """Remembers how each move was written, because a match is saved at every tap."""

    def __init__(self) -> None:
        self._written: list[tuple[Game, str]] = []

    def dumps(self, match: Match) -> str:
        deal, known = keys_of_the_deal(match.game), {id(game): text for game, text in self._written}

        def written(game: Game) -> str:
            is_secret = _is_secret(game, match.people)
            return _seal(game.last_move, deal) if is_secret else str(game.last_move)

        line = match.game.history()[1:]
        self._written = [(game, known.get(id(game)) or written(game)) for game in line]
        return as_text(match, (text for _, text in self._written))


@dataclass(frozen=True)
class SavedMatch(DraftKind[Match | None]):
    game: str

    @property
    def name(self) -> str:
        return f"match/{self.game}"

    def read(self, text: str) -> Match | None:
        """Raises `BadFile`."""
        match = read_match(self.game, text) if text else None
        if match and not self._is_its_kind(match):
            raise BadInput([fact("match-damaged")])
        return match

    def _is_its_kind(self, match: Match) -> bool:
        return not match.names

    def write(self, value: Match | None) -> str:
        return Writer().dumps(value) if value else ""


class SavedOnOnePhone(SavedMatch):
    """Apart from the game against the computer, so that neither replaces the other."""

    @property
    def name(self) -> str:
        return f"one-phone/{self.game}"

    def _is_its_kind(self, match: Match) -> bool:
        return match.is_shared


def _match(name: str, data: dict[str, Any]) -> Match:
    deal = data["deal"]
    game = replay_data({**deal, "game": name}).whole()
    for text in map(str, data["moves"][:MOST_MOVES]):
        sealed = game.legal_moves() if text.startswith(_SEALED) else ()
        game = game.play(next((move for move in sealed if _seal(move, deal) == text), text))
    width = len(game.totals)
    entries = tuple(tuple(int(entry[place]) for place in range(width)) for entry in data["entries"])
    level = LEVELS[LEVELS.index(data["level"])]
    said = tuple(map(game.read_move, map(str, data.get("said", ()))))
    for move in said:
        going_round(game)[move.seat].play(move)
    return Match(
        game,
        level,
        frozenset(map(Help, data["helps"])),
        entries,
        tuple(map(str, data.get("names", ())))[: game.players],
        has_coach=not data.get("no_coach"),
        said=said,
        automatic=frozenset(map(int, data.get("automatic", ()))),
    )
