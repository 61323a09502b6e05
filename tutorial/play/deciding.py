"""A person in one seat of a match: the moves that they try, and the coach."""

from abc import abstractmethod
from collections.abc import Sequence

from engine import Game, Move, Verdict, advise
from engine.advice import Advice
from engine.facts import fact
from engine.opponents import why_not
from tutorial.play.analysis import mistake_in
from tutorial.play.example import example_of
from tutorial.play.log import Log
from tutorial.play.match import Help, Match
from tutorial.play.match_screens import Remarks
from tutorial.play.reviewing import Reviewing
from tutorial.progress.keepers import Keeper
from tutorial.table.layouts.base import Json
from tutorial.table.scenes import Painter
from tutorial.table.sitting import Control, Sitting


class Deciding(Sitting):
    def __init__(self, match: Match, seat: int, keeper: Keeper, exits: Sequence[Control]) -> None:
        super().__init__(exits)
        self.match, self.seat, self._keeper = match, seat, keeper
        self._remarks, self._log = Remarks(), Log()
        self._advised: tuple[Game, Advice] | None = None

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def names(self) -> tuple[str, ...]:
        return self.match.names

    @abstractmethod
    def _play(self, move: Move) -> None:
        """The move is legal and canonical."""

    def _refused(self, move: Move) -> None:
        """For a table that keeps count."""

    def _lately(self, paint: Painter) -> Json:
        return self._log.parts(self.game, self._seen, paint)

    def _review(self, hand: Match, seat: int, is_own: bool = True) -> None:
        done = [("done", fact("review-done"))]
        self.inner = Reviewing(hand.game, seat, self._keeper, done, is_own, hand.automatic)

    def _decide(self, action: str, value: str, last: Remarks) -> None:
        held_back = last.warning.move if last.warning else last.asked
        asked = self.match.awaited.get(self.seat)
        # Cards can be sorted into groups while the others play.
        if isinstance(tried := self._tried(self.seat, action, value), Verdict):
            self._remarks = Remarks(verdict=tried, is_asking=last.is_asking)
        elif not asked:
            return
        elif tried and tried.seat == self.seat:
            self._try(asked, tried, held_back, last.is_asking)
        elif not self.match.has_coach:
            return
        elif action == "coach":
            self._remarks = Remarks(advice=self._advice(asked))
        elif action == "why-not":
            self._remarks = Remarks(is_asking=True)
        elif action == "why" and held_back:
            self._compare(asked, held_back)
        elif action == "example" and last.advice:
            self._remarks, self.inner = last, example_of(last.advice.comparison)
        elif action == "anyway" and held_back:
            self._play(held_back)

    def _try(self, asked: Game, move: Move, held_back: Move | None, is_asking: bool) -> None:
        if not (verdict := asked.check(move)):
            self._remarks = Remarks(verdict=verdict, is_asking=is_asking)
            self._refused(move)
            return
        move = asked.canonical(move)
        is_open = self.match.has(Help.WARNINGS) and move != held_back
        if is_asking:
            self._compare(asked, move)
        elif is_open and (mistake := mistake_in(asked, move, self._advice(asked).move)):
            self._remarks = Remarks(warning=mistake)
        else:
            self._play(move)

    def _compare(self, asked: Game, move: Move) -> None:
        answer = why_not(asked.view(self.seat), self._advice(asked).move, move)
        self._remarks = Remarks(advice=answer, asked=move if answer.comparison else None)

    def _advice(self, asked: Game) -> Advice:
        if not self._advised or self._advised[0] is not asked:
            self._advised = asked, advise(asked.view(self.seat))
        return self._advised[1]
