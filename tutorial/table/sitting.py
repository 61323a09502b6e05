"""Someone at the table: taps come in as plain data, and screens go out."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import randrange

from engine import Game, Move, Verdict
from engine.cards import Cards, without
from engine.facts import Fact
from engine.notation import cards_in
from engine.verdicts import Unreadable
from engine.words import Voice
from tutorial.table.company import at_the_table
from tutorial.table.layouts import LAYOUTS
from tutorial.table.layouts.base import Json, codes

Control = tuple[str, Fact]
"""An action and the label of its button."""


class Sitting(ABC):
    def __init__(self, exits: Sequence[Control] = ()) -> None:
        self.rules_page = ""
        self.has_company = False
        """Whether the other seats have names and faces in place of numbers."""
        self._outer_names: tuple[str, ...] = ()
        self.serial = randrange(10**12)
        """A tap names the screen that it was made on, so a repeated one does nothing."""
        self.inner: Sitting | None = None
        """Another sitting, which has the table until one of its exits is taken."""
        self._exits = exits
        self._seen: Game | None = None
        """The position on the last screen."""
        self._arranged: Cards = ()

    @property
    @abstractmethod
    def game(self) -> Game: ...

    @abstractmethod
    def _screen(self, lang: str) -> Json: ...

    @abstractmethod
    def _take(self, action: str, value: str) -> None:
        """Any tap but an exit."""

    @property
    def bookmark(self) -> str:
        """Where this stands, for the address, if the record does not keep that."""
        return ""

    def open_at(self, bookmark: str) -> None:  # noqa: B027
        """Before the first screen. The bookmark may be any text."""

    @property
    def names(self) -> tuple[str, ...]:
        """The seats' nicknames, if people sit in them."""
        return self._outer_names

    def voice(self, lang: str, seat: int | None) -> Voice:
        return at_the_table(lang, seat, self.has_company, self.names)

    def still_takes(self, serial: int, action: str) -> bool:
        """Whether a tap on an earlier screen means the same now. Only news makes that so."""
        return False

    def screen(self, lang: str) -> Json:
        if self.inner:
            self.inner.has_company, self.inner._outer_names = self.has_company, self.names
            return self.inner.screen(lang) | {"rulesPage": self.rules_page}
        return self._screen(lang) | {
            "serial": self.serial,
            "rulesPage": self.rules_page,
            "arranged": codes(self._arranged),
            **({"hasNicknames": True} if self.names else {}),
        }

    def act(self, tap: object) -> str | None:
        """Take one tap. If it is one of the host's own exits, return that."""
        if self.inner:
            if way_out := self.inner.act(tap):
                self.inner, self.serial = None, self.serial + 1
                self._back_from_inner(way_out)
            return None
        if not isinstance(tap, Mapping) or tap.get("serial") != self.serial:
            return None
        action = str(tap.get("do"))
        self.serial += 1
        self._seen, self._arranged = self.game, ()
        if action in dict(self._exits):
            return action
        with suppress(Unreadable):  # No table of ours sends such a thing.
            self._take(action, str(tap.get("value")))
        return None

    def _back_from_inner(self, way_out: str) -> None:
        self._seen = self.game

    def _tried(self, seat: int, action: str, value: str) -> Move | Verdict | None:
        """The move that a tap on the cards tries, or the engine's word on a group of them."""
        if action == "move":
            return self.game.read_move(value)
        view, layout = self.game.view(seat), LAYOUTS[self.game.name]
        groups = [cards_in(group) for group in value.split(",")]
        if not all(groups) or without((c for group in groups for c in group), view.hand):
            return None
        if action == "group" and (weighed := layout.weigh(view, groups[0])):
            self._arranged = weighed[1]
            return weighed[0]
        return layout.lay(view, groups) if action == "lay" else None
