"""A teacher at the projector: stepping, moving for any seat, and choosing what the class sees."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Protocol

from engine import Game, Move, Verdict, choose
from engine.moves import Pass
from engine.notation import read_number
from engine.verdicts import UserError
from engine.words import Voice
from lessons.demos.model import Demo
from tutorial.table.layouts.base import Json
from tutorial.table.sitting import Control, Sitting
from tutorial.teaching.bookmarks import at_bookmark, bookmark_of
from tutorial.teaching.comparing import other_rules
from tutorial.teaching.projection import ALL, NONE, Projection, Switch
from tutorial.teaching.projector_screens import projected
from tutorial.teaching.walk import Walk
from tutorial.voices import voice


class Audience(Protocol):
    """A class whose phones can be asked. Each method but `menu` may raise `UserError`."""

    def menu(self, shown: Projection, words: Voice) -> Iterable[Json]: ...

    def ask(self, shown: Projection, number: int) -> Sitting | None: ...

    def resume(self) -> Sitting | None: ...

    def asked_at(self, rule: str) -> int | None: ...

    def finish(self) -> None: ...


class Projector(Sitting):
    def __init__(
        self, demo: Demo, exits: Sequence[Control] = (), at: int = 0, only_seat: int = 0
    ) -> None:
        """With `only_seat`, all that can be done is to step through that seat's view."""
        super().__init__(exits)
        walk = Walk(demo.stops).step(at)
        self.shown = Projection(demo, walk, only_seat or demo.seat or ALL, locked=bool(only_seat))
        self._opening = self.shown
        self._audience: Audience | None = None

    def face(self, audience: Audience) -> None:
        """A question that is still on the phones comes back to the screen."""
        if not self.shown.locked:
            self._audience = audience
            with self._remarking_on_trouble():
                self.inner = audience.resume()
                if (at := audience.asked_at(self.shown.demo.rule)) is not None:
                    self._walk(Walk(self.shown.walk.main).step(at))

    @contextmanager
    def _remarking_on_trouble(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.shown = replace(self.shown, remark=Verdict(False, error.defects), revealed=True)

    def _back_from_inner(self, way_out: str) -> None:
        super()._back_from_inner(way_out)
        if self._audience:
            with self._remarking_on_trouble():
                self._audience.finish()

    @property
    def game(self) -> Game:
        return self.shown.walk.stop.game

    @property
    def bookmark(self) -> str:
        return bookmark_of(self.shown, self._opening)

    def open_at(self, bookmark: str) -> None:
        self.shown = at_bookmark(self._opening, bookmark)

    def _screen(self, lang: str) -> Json:
        asking = self._audience.menu(self.shown, voice(lang)) if self._audience else ()
        return projected(self.shown, self._seen, lang, self._exits, asking)

    def _take(self, action: str, value: str) -> None:
        shown, number = self.shown, read_number(value)
        if action in ("forward", "reveal") and shown.is_held_back:
            self.shown = replace(shown, revealed=True)
        elif action in ("forward", "back"):
            by = 1 if action == "forward" else 0 if shown.tried else -1
            self._walk(shown.walk.step(by))
        elif shown.locked:
            return
        elif action == "main":
            self._walk(shown.walk.main_line())
        elif (
            action == "sight"
            and number is not None
            and number in (ALL, NONE, *range(1, self.game.players + 1))
        ):
            self.shown = replace(shown, sight=number, seat=0, remark=None)
        elif action == "seat" and number and 1 <= number <= self.game.players:
            self.shown = replace(shown, seat=number)
        elif action == "switch" and value in tuple(Switch):
            self.shown = replace(shown, switches=shown.switches ^ {Switch(value)}, revealed=True)
        elif action == "ask" and self._audience and number is not None:
            with self._remarking_on_trouble():
                self.inner = self._audience.ask(shown, number)
        elif action == "compare":
            others = {f"{name} {option}": (name, option) for name, option in other_rules(self.game)}
            self.shown = replace(shown, other_rule=others.get(value), revealed=True)
        else:
            self._move(action, value)

    def _move(self, action: str, value: str) -> None:
        game = self.game
        if action == "computer" and game.to_move:
            game = game.play(choose(game.view(game.to_move), "club"))
        elif action == "all-pass":
            offer = game.on_offer
            while offer and game.on_offer == offer and game.to_move:
                game = game.play(Pass(game.to_move))
        elif isinstance(tried := self._tried(self.shown.bottom, action, value), Verdict):
            self.shown = replace(self.shown, remark=tried)
        elif isinstance(tried, Move) and game.check(tried):
            game = game.play(tried)
        elif tried and 1 <= tried.seat <= game.players:
            self.shown = replace(self.shown, tried=tried, remark=None, revealed=False)
        if game is not self.game:
            self._walk(self.shown.walk.on_to(game))

    def _walk(self, walk: Walk) -> None:
        goes_back = walk.at <= self.shown.walk.at
        self.shown = replace(
            self.shown, walk=walk, tried=None, remark=None, seat=0, revealed=goes_back
        )
