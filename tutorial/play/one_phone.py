"""One phone passed round. Between turns it shows only what everyone may see."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine import Move
from engine.facts import Fact, Who, fact
from engine.notation import read_number
from tutorial.play.log import NOBODY
from tutorial.play.match import Match
from tutorial.play.match_screens import Extras, Remarks, deal_label, match_screen, undo_question
from tutorial.play.playing import Playing
from tutorial.progress.keepers import Keeper
from tutorial.table.layouts.base import Json
from tutorial.table.offers import offer_to_all
from tutorial.table.sitting import Control

_TITLE = fact("one-phone-title")


class PassingRound(Playing):
    def __init__(self, match: Match, keeper: Keeper, exits: Sequence[Control] = ()) -> None:
        super().__init__(match, keeper, exits)
        self.seat, self._is_covered = min(match.people), True
        self._asking = ""
        """The action about which the cover has a question."""

    @property
    def bookmark(self) -> str:
        if self.game.result and self.inner:
            return f"{self.seat}.{self.inner.bookmark}".rstrip(".")
        return ""

    def open_at(self, bookmark: str) -> None:
        seat, _, within = bookmark.partition(".")
        self._do("review", seat, Remarks())
        if self.inner:
            self.inner.open_at(within)

    def _do(self, action: str, value: str, last: Remarks) -> None:
        match, seat = self.match, read_number(value) or 0
        asked, self._asking = self._asking, ""
        if action == "look":
            self._uncover(seat)
        elif action == "nobody":
            self.match = match.all_passed()
            self._run_on()
        elif action == "undo" and self._last_to_decide():
            self._is_covered, self._asking = True, action
        elif action == "agree" and asked == "undo":
            self.match = match.undone(self._last_to_decide()) or match
        elif action == "review" and self.game.result and seat in match.people:
            self.seat = seat
            # The phone has one queue of mistakes, and they may not be its owner's.
            self._review(match, seat, is_own=False)
        elif action == "review":
            self._asking = action
        elif action in ("more", "switch") or self.game.result:
            super()._do(action, value, last)
        elif not self._is_covered:
            self._decide(action, value, last)

    def _uncover(self, seat: int) -> None:
        if seat in self.match.awaited:
            self.seat, self._is_covered = seat, False

    def _play(self, move: Move) -> None:
        super()._play(move)
        self._is_covered = self.match.asks_all or self.seat not in self.match.awaited

    def _has_moved_on_elsewhere(self) -> bool:
        has_moved_on = super()._has_moved_on_elsewhere()
        self._is_covered |= has_moved_on
        return has_moved_on

    def _screen(self, lang: str) -> Json:
        viewer = None if self._is_covered else self.seat
        extras = self._on_the_cover() if self._is_covered else Extras(self._undo())
        saving = [("save", fact("control-save-hand"))] if self.game.result else []
        parts: Json = {"holder": viewer or 0, "amongPeople": True}
        extras = replace(extras, title=_TITLE, menu=[*saving, *self._exits], parts=parts)
        words = self.voice(lang, viewer)
        return match_screen(self.match, self.seat, self._lately, self._remarks, words, extras)

    def _last_to_decide(self) -> int:
        """0 if there is nothing to undo."""
        undone = {seat: self.match.undone(seat) for seat in self.match.people}
        places = {seat: len(match.game.moves) for seat, match in undone.items() if match}
        return 0 if self.game.result else max(places, key=places.__getitem__, default=0)

    def _undo(self) -> list[Control]:
        return [("undo", fact("control-undo"))] if self._last_to_decide() else []

    def _on_the_cover(self) -> Extras:
        match, awaited = self.match, list(self.match.awaited)
        if self._asking == "undo":
            question = undo_question(match, self._last_to_decide(), NOBODY)
            answers = [("refuse", fact("control-refuse")), ("agree", fact("control-all-agree"))]
            return Extras(answers, notes=[(question, "task")])
        if self.game.result:
            deal = "deal", deal_label(match)
            if self._asking != "review":
                return Extras([("review", fact("control-review")), deal])
            whose = (fact("review-whose"),)
            return Extras([deal], notes=[(whose, "task")], actions=_by_name("review", match.people))
        if not awaited:
            return Extras()
        if match.asks_all:
            told = (offer_to_all(self.game), fact("one-phone-offer"))
            label = fact("control-rest-pass" if match.said else "control-all-pass-offer")
            controls = [*self._undo(), ("nobody", label)]
            return Extras(controls, notes=[(told, "task")], actions=_by_name("look", awaited))
        hand_over = (fact("one-phone-pass", seat=Who(awaited[0])),)
        # Not among the controls, where a second tap on the last button would show the cards.
        look = "look", fact("control-look", seat=Who(awaited[0])), awaited[0]
        return Extras(self._undo(), notes=[(hand_over, "task")], actions=[look])


def _by_name(action: str, seats: Iterable[int]) -> list[tuple[str, Fact, int]]:
    return [(action, fact("one-phone-name", seat=Who(seat)), seat) for seat in sorted(seats)]
