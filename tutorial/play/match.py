"""A whole game: who plays each seat, the hand in progress, and the score of those before it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from secrets import randbits

from engine import Game, Move, choose
from engine.history import declined_an_offer
from engine.moves import Pass
from engine.scenario import DEALT_BY_THE_SEED, replay_data
from tutorial.table.offers import going_round, passes_by_itself

SEAT = 1
"""The learner's, when they play alone."""


class Help(StrEnum):
    MEMORY = "memory"
    WARNINGS = "warnings"
    EVERY_OFFER = "every-offer"


def secret_seed() -> int:
    return randbits(63)


def keys_of_the_deal(game: Game) -> dict[str, object]:
    """Those of a scenario that deals this hand from its seed."""
    keys = game.history()[0].scenario_keys()
    if len(game.table_sizes) > 1:
        keys["players"] = game.players
    return {key: value for key, value in keys.items() if key not in DEALT_BY_THE_SEED}


@dataclass(frozen=True)
class Match:
    game: Game
    level: str
    helps: frozenset[Help] = frozenset({Help.MEMORY})
    entries: tuple[tuple[int, ...], ...] = ()
    """What each earlier hand added to the score sheet."""
    names: tuple[str, ...] = ()
    """Each seat's nickname, which is empty for a computer. A learner alone has none."""
    away: frozenset[int] = frozenset()
    """The people for whom a computer is playing."""
    has_coach: bool = True
    said: tuple[Move, ...] = ()
    """Answers to the offer that is going round. No other seat learns of them until all are in."""
    automatic: frozenset[int] = frozenset()
    """At a table with names, the places in this hand of the moves that no person chose."""

    @classmethod
    def dealt(cls, name: str, level: str, keys: Mapping[str, object]) -> "Match":
        """`keys` are those of a scenario. Raises `BadFile`."""
        return cls(replay_data({"game": name, "seed": randbits(48), **keys}).whole(), level)

    @property
    def is_over(self) -> bool:
        return self.game.ends_the_match

    @property
    def sheet(self) -> tuple[tuple[int, ...], ...]:
        """With this hand too, once it is over."""
        entry = self.game.sheet_entry
        return (*self.entries, entry) if entry else self.entries

    @property
    def people(self) -> set[int]:
        return {seat for seat, name in enumerate(self.names, 1) if name} if self.names else {SEAT}

    @property
    def present(self) -> set[int]:
        return self.people - self.away

    @property
    def is_shared(self) -> bool:
        return len(self.people) > 1

    @property
    def asks_all(self) -> bool:
        """Whether an offer is being put to the people all at once, whatever they hold."""
        return self.is_shared and bool(self.game.on_offer)

    @cached_property
    def awaited(self) -> Mapping[int, Game]:
        """The people who have something to decide, each with the position that is put to them."""
        if not self.asks_all:
            return {seat: self.game for seat in self.present if self._asks(self.game, seat)}
        silent = self.present - {move.seat for move in self.said}
        return {seat: game for seat, game in going_round(self.game).items() if seat in silent}

    @property
    def runs_on(self) -> bool:
        """Whether the next move makes itself."""
        return self.game.to_move is not None and not self.awaited

    def play(self, move: Move) -> "Match":
        """A legal move of someone who is awaited."""
        if self.asks_all:
            return replace(self, said=(*self.said, move))
        return replace(self, game=self.game.play(move), said=())

    def run_on(self) -> "Match":
        """The next move that no person chooses, or all of an offer, where silence is a pass."""
        if not self.asks_all:
            return self._moved_for()
        match, said = replace(self, said=()), {move.seat: move for move in self.said}
        while match.game.on_offer == self.game.on_offer:
            move = said.get(match.game.to_move or 0)
            match = replace(match, game=match.game.play(move)) if move else match._moved_for()
        return match

    def all_passed(self) -> "Match":
        """Whoever has not answered the offer passes."""
        return self.run_on() if self.asks_all else self

    def undone(self, seat: int = SEAT) -> "Match | None":
        """At a person's last decision in this hand."""
        line = self.game.history()
        for place in reversed(range(len(line) - 1)):
            # Among people everyone answers every offer, so a pass on one is not what is regretted.
            is_idle = self.is_shared and declined_an_offer(line[place + 1])
            if place not in self.automatic and not is_idle and self._asks(line[place], seat):
                automatic = frozenset(earlier for earlier in self.automatic if earlier < place)
                return replace(self, game=line[place], said=(), automatic=automatic)
        return None

    def disowning(self, seat: int) -> "Match":
        """For someone who takes over a seat, and chose none of its moves."""
        places = {place for place, move in enumerate(self.game.moves) if move.seat == seat}
        return replace(self, automatic=self.automatic | places)

    def next_hand(self, seed: int | None = None) -> "Match":
        """With no `seed` of its own, the deal can be worked out from this one's."""
        game = self.game.next_hand()
        if seed is not None:
            game = replay_data({**keys_of_the_deal(game), "game": game.name, "seed": seed}).whole()
        entries = () if self.is_over else self.sheet
        return replace(self, game=game, entries=entries, automatic=frozenset())

    @property
    def helps_on_offer(self) -> tuple[Help, ...]:
        if not self.has_coach:
            return ()
        return tuple(h for h in Help if not (h is Help.EVERY_OFFER and self.names))

    def has(self, help_: Help) -> bool:
        return help_ in self.helps and help_ in self.helps_on_offer

    def switching(self, help_: Help) -> "Match":
        return replace(self, helps=self.helps ^ {help_})

    def _asks(self, game: Game, seat: int) -> bool:
        asks_always = self.is_shared or self.has(Help.EVERY_OFFER)
        return game.to_move == seat and not passes_by_itself(game, asks_always)

    def _moved_for(self) -> "Match":
        game, seat = self.game, self.game.to_move or 0
        automatic = self.automatic | {len(game.moves)} if self.names else self.automatic
        move = Pass(seat) if seat in self.present else choose(game.view(seat), self.level)
        return replace(self, game=game.play(move), said=(), automatic=automatic)
