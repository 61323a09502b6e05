"""A match that this device keeps: the computer's moves, and saving after each."""

from collections.abc import Sequence
from dataclasses import replace
from time import monotonic

from engine import BadFile, Move, Verdict
from engine.facts import fact
from tutorial.play import saving
from tutorial.play.deciding import Deciding
from tutorial.play.match import SEAT, Help, Match
from tutorial.play.match_screens import Extras, Remarks, deal_label, match_screen
from tutorial.progress.keepers import Keeper
from tutorial.table.layouts.base import Json
from tutorial.table.sitting import Control

_SECONDS_A_SCREEN = 0.03
"""A computer that thinks for longer has its move shown while it thinks of the next."""


def _draft_for(match: Match) -> saving.SavedMatch:
    return (saving.SavedOnOnePhone if match.names else saving.SavedMatch)(match.game.name)


def begin(match: Match, keeper: Keeper) -> Match:
    """In place of any match of that game, whose helps it takes over."""
    saved = _draft_for(match)
    try:
        earlier = saved.of(keeper.fresh()) or match
    except BadFile:
        earlier = match
    match = replace(match, helps=earlier.helps)
    saved.keep(keeper, match)
    return match


class Playing(Deciding):
    def __init__(self, match: Match, keeper: Keeper, exits: Sequence[Control] = ()) -> None:
        super().__init__(match, SEAT, keeper, exits)
        self._writer, self._draft = saving.Writer(), _draft_for(match)
        self._saved = self._draft.text_in(keeper.record)

    @property
    def bookmark(self) -> str:
        return (
            f"review.{self.inner.bookmark}".rstrip(".") if self.game.result and self.inner else ""
        )

    def open_at(self, bookmark: str) -> None:
        if self.game.result:
            action, _, within = bookmark.partition(".")
            if action == "review":
                self._review(self.match, SEAT)
            if self.inner:
                self.inner.open_at(within)

    def _screen(self, lang: str) -> Json:
        words = self.voice(lang, self.seat)
        return match_screen(
            self.match, self.seat, self._lately, self._remarks, words, self._extras()
        )

    def _extras(self) -> Extras:
        match = self.match
        controls = [("undo", fact("control-undo"))] if match.undone(self.seat) else []
        if self.game.result:
            controls += [("review", fact("control-review")), ("deal", deal_label(match))]
        return Extras(controls, [("save", fact("control-save-hand")), *self._exits])

    def _take(self, action: str, value: str) -> None:
        last, self._remarks = self._remarks, Remarks()
        if self._has_moved_on_elsewhere():
            return
        match = self.match
        self._do(action, value, last)
        if self.match is not match:
            self._saved = self._writer.dumps(self.match)
            self._draft.keep_text(self._keeper, self._saved)

    def _do(self, action: str, value: str, last: Remarks) -> None:
        match = self.match
        if action == "more":
            self._run_on()
        elif action == "undo":
            self.match = match.undone(self.seat) or match
        elif action == "switch" and value in tuple(Help):
            self.match = match.switching(Help(value))
        elif action == "save":
            self._remarks = Remarks(file=saving.scenario_of(self.game))
        elif not self.game.result:
            self._decide(action, value, last)
        elif action == "review":
            self._review(match, self.seat)
        elif action == "deal":
            self.match = match.next_hand()

    def _has_moved_on_elsewhere(self) -> bool:
        """Another tab or notebook has played on. Its game is never written over."""
        record = self._keeper.fresh()
        if self._draft.text_in(record) == self._saved:
            return False
        self._saved = self._draft.text_in(record)
        try:
            self.match = self._draft.of(record) or self.match
        except BadFile as error:
            self._saved, self._remarks = "", Remarks(verdict=Verdict(False, error.defects))
            return True
        self._remarks = Remarks(verdict=Verdict(True, (fact("match-moved-on"),)))
        return True

    def _play(self, move: Move) -> None:
        self.match = self.match.play(move)
        # The learner's own card never waits for a search.
        if self.match.level != "strong":
            self._run_on()

    def _run_on(self) -> None:
        deadline = monotonic() + _SECONDS_A_SCREEN
        while self.match.runs_on:
            self.match = self.match.run_on()
            if monotonic() > deadline:
                break
