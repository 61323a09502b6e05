"""A learner at a match: their moves, the computer's, the coach, and saving after each."""

from collections.abc import Sequence
from time import monotonic

from engine import BadFile, Game, Move, Verdict, advise
from engine.advice import Advice
from engine.facts import fact
from engine.opponents import why_not
from tutorial.play import saving
from tutorial.play.analysis import mistake_in
from tutorial.play.example import example_of
from tutorial.play.match import SEAT, Help, Match
from tutorial.play.match_screens import Remarks, match_screen
from tutorial.play.reviewing import Reviewing
from tutorial.progress.keepers import Keeper
from tutorial.table.layouts.base import Json
from tutorial.table.sitting import Control, Sitting

_SECONDS_A_SCREEN = 0.03
"""A computer that thinks for longer has its move shown while it thinks of the next."""


def begin(match: Match, keeper: Keeper) -> Match:
    """In place of any match of that game, whose helps it takes over."""
    saved = saving.SavedMatch(match.game.name)
    try:
        earlier = saved.of(keeper.fresh()) or match
    except BadFile:
        earlier = match
    match = Match(match.game, match.level, earlier.helps)
    saved.keep(keeper, match)
    return match


class Playing(Sitting):
    def __init__(self, match: Match, keeper: Keeper, exits: Sequence[Control] = ()) -> None:
        super().__init__(exits)
        self.match, self._keeper = match, keeper
        self._writer, self._draft = saving.Writer(), saving.SavedMatch(match.game.name)
        self._saved = self._draft.text_in(keeper.record)
        self._remarks = Remarks()
        self._advised: tuple[Game, Advice] | None = None

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def bookmark(self) -> str:
        return (
            f"review.{self.inner.bookmark}".rstrip(".") if self.game.result and self.inner else ""
        )

    def open_at(self, bookmark: str) -> None:
        if self.game.result:
            action, _, within = bookmark.partition(".")
            if action == "review":
                self._after_the_hand(action)
            if self.inner:
                self.inner.open_at(within)

    def _screen(self, lang: str) -> Json:
        return match_screen(
            self.match, self._seen, self._remarks, self.voice(lang, SEAT), self._exits
        )

    def _take(self, action: str, value: str) -> None:
        last, self._remarks = self._remarks, Remarks()
        if self._has_moved_on_elsewhere():
            return
        match = self.match
        if action == "more":
            self._run_on()
        elif action == "undo":
            self.match = match.undone() or match
        elif action == "switch" and value in tuple(Help):
            self.match = match.switching(Help(value))
        elif action == "save":
            self._remarks = Remarks(file=saving.scenario_of(self.game))
        elif self.game.result:
            self._after_the_hand(action)
        elif match.awaits_learner:
            self._decide(action, value, last)
        if self.match is not match:
            self._saved = self._writer.dumps(self.match)
            self._draft.keep_text(self._keeper, self._saved)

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

    def _after_the_hand(self, action: str) -> None:
        if action == "review":
            self.inner = Reviewing(self.game, SEAT, self._keeper, [("done", fact("review-done"))])
        elif action == "deal":
            self.match = self.match.next_hand()

    def _decide(self, action: str, value: str, last: Remarks) -> None:
        held_back = last.warning.move if last.warning else last.asked
        if action == "coach":
            self._remarks = Remarks(advice=self._advice())
        elif action == "why-not":
            self._remarks = Remarks(is_asking=True)
        elif action == "why" and held_back:
            self._compare(held_back)
        elif action == "example" and last.advice:
            self._remarks, self.inner = last, example_of(last.advice.comparison)
        elif action == "anyway" and held_back:
            self._play(held_back)
        elif isinstance(tried := self._tried(SEAT, action, value), Verdict):
            self._remarks = Remarks(verdict=tried, is_asking=last.is_asking)
        elif tried and tried.seat == SEAT:
            self._try(tried, held_back, last.is_asking)

    def _try(self, move: Move, held_back: Move | None, is_asking: bool) -> None:
        if not (verdict := self.game.check(move)):
            self._remarks = Remarks(verdict=verdict, is_asking=is_asking)
            return
        move = self.game.canonical(move)
        is_open = Help.WARNINGS in self.match.helps and move != held_back
        if is_asking:
            self._compare(move)
        elif is_open and (mistake := mistake_in(self.game, move, self._advice().move)):
            self._remarks = Remarks(warning=mistake)
        else:
            self._play(move)

    def _compare(self, move: Move) -> None:
        answer = why_not(self.game.view(SEAT), self._advice().move, move)
        self._remarks = Remarks(advice=answer, asked=move if answer.comparison else None)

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

    def _advice(self) -> Advice:
        if not self._advised or self._advised[0] is not self.game:
            self._advised = self.game, advise(self.game.view(SEAT))
        return self._advised[1]
