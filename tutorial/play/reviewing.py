"""The review of a hand: all cards open, the prospects, and the decisions that mattered."""

from collections.abc import Container, Iterator, Sequence
from time import monotonic

from engine import Game
from engine.advice import adviser_of
from engine.facts import Fact, Facts, Who, fact
from engine.history import declined_an_offer
from engine.notation import read_number
from tutorial.play import example, mistakes, table_names
from tutorial.play.analysis import MOST_MOVES, Analysis, Kind, Moment
from tutorial.play.stepping import STEPS, news, stop_after, stop_before
from tutorial.progress.keepers import Keeper
from tutorial.table import blocks
from tutorial.table.layouts.base import Json, codes
from tutorial.table.positions import STEPPING_KEYS, deal_of, finished, position
from tutorial.table.scenes import Painter
from tutorial.table.sitting import Control, Sitting
from tutorial.voices import BadInput

_SECONDS_A_SCREEN = 0.4
_TONES = {Kind.MISTAKE: "mistake", Kind.BAD_LUCK: "luck", Kind.WELL_PLAYED: "good"}
_NAMES = {
    Kind.MISTAKE: fact("review-mistake"),
    Kind.BAD_LUCK: fact("review-bad-luck"),
    Kind.WELL_PLAYED: fact("review-well-played"),
}


def must_be_reviewable(game: Game, if_empty: Fact | None = None) -> None:
    if not game.moves:
        raise BadInput([if_empty or fact("review-no-moves")])
    if len(game.moves) > MOST_MOVES:
        raise BadInput([fact("review-too-long", found=len(game.moves), most=MOST_MOVES)])


class Reviewing(Sitting):
    def __init__(
        self,
        game: Game,
        seat: int,
        keeper: Keeper,
        exits: Sequence[Control],
        is_own: bool = True,
        automatic: Container[int] = (),
    ) -> None:
        """Unless the play `is_own`, no mistake is kept until the learner says that it was."""
        super().__init__(exits)
        self._is_own = is_own
        self.analysis = Analysis(game, seat, automatic)
        self._line, self._seat, self._keeper = game.history(), seat, keeper
        self._at: int | None = None
        """The position on show. With none, the findings are listed beside the first."""
        self._revealed: set[int | None] = set()
        """A mistake's better move is held back, so that the learner can first look for it."""

    @property
    def game(self) -> Game:
        return self._line[self._at or 0]

    @property
    def bookmark(self) -> str:
        return "" if self._at is None else str(self._at)

    def open_at(self, bookmark: str) -> None:
        if (place := read_number(bookmark)) in range(len(self._line)):
            self._at = place

    @property
    def _moment(self) -> Moment | None:
        return next((m for m in self.analysis.moments if m.place == self._at), None)

    def _stops(self) -> list[int]:
        """Every position but those in the middle of a round of passes."""
        passing = {place for place, game in enumerate(self._line[1:]) if declined_an_offer(game)}
        passing -= {moment.place for moment in self.analysis.moments}
        return [place for place in range(len(self._line)) if place not in passing]

    def _take(self, action: str, value: str) -> None:
        at, stops = self._at or 0, self._stops()
        if not self.analysis.prospects:
            self._analyse()
        elif action == "forward" and self._at is None:
            self._at = stops[0]
        elif action == "forward":
            self._at = stop_after(stops, at)
        elif action == "back":
            self._at = max((stop for stop in stops if stop < at), default=None)
        elif action == "go" and (place := read_number(value)) is not None:
            self._at = min(stops, key=lambda stop: abs(stop - place))
        elif action == "reveal":
            self._revealed.add(self._at)
        elif action == "example" and (moment := self._moment) and self._at in self._revealed:
            self.inner = example.example_of(moment.comparison)
        elif action == "findings":
            self._at = None
        elif action == "mine":
            self._is_own = True
            self._keep_the_mistakes()
        elif action == "retry" and (moment := self._moment) and moment.kind is Kind.MISTAKE:
            self._revealed.add(self._at)
            way_out = ("done", fact("control-back-to-review"))
            self.inner = mistakes.Retrying(moment, self._keeper, way_out, self._is_own)

    def _analyse(self) -> None:
        deadline = monotonic() + _SECONDS_A_SCREEN
        while not self.analysis.prospects and monotonic() < deadline:
            self.analysis.advance()
        if self._is_own:
            self._keep_the_mistakes()

    def _keep_the_mistakes(self) -> None:
        for moment in self.analysis.moments:
            if moment.kind is Kind.MISTAKE and not mistakes.is_kept(self._keeper.record, moment):
                self._keeper.keep(mistakes.with_mistake(self._keeper.record, moment))

    def _screen(self, lang: str) -> Json:
        game, analysis, moment = self.game, self.analysis, self._moment
        words = self.voice(lang, self._seat)
        paint = Painter(game, words, self._seat, open_hands=True)
        shown = position(game, paint, may_move=False) | {
            "phase": "review",
            "allOpen": True,
            "keys": STEPPING_KEYS,
            "deal": deal_of(game),
            "title": words.word("review-title"),
        }
        if not analysis.prospects:
            working = blocks.work(words.word("review-working"), analysis.share_done)
            shown |= {"blocks": [working], "more": True}
            return finished(paint, shown, ())
        flags = {m.place: _TONES[m.kind] for m in analysis.moments}
        shown |= {
            "chart": blocks.curve(analysis.prospects, self._at or 0, flags, words),
            "progress": (self._at or 0) / max(len(self._line) - 1, 1),
        }
        if self._at is None:
            shown |= self._findings(paint) | {"deadEnd": "back"}
            return finished(paint, shown, [*STEPS, *self._exits])
        if game is self._line[-1]:
            shown["deadEnd"] = "forward"
        if moment:
            shown |= self._at_a_moment(moment, paint)
        elif game.previous:
            frames = [paint.frame(game)] if self._stepped_on() else []
            shown |= {"log": [paint.told(self._events())], "frames": frames}
        else:
            shown["notes"] = [paint.told((fact("review-start"),), "say")]
        controls = [*STEPS, ("findings", fact("review-findings"))]
        if moment and moment.kind is Kind.MISTAKE:
            controls.append(("retry", fact("control-replay")))
        return finished(paint, shown | {"step": words.say(self._heading())}, controls)

    def _heading(self) -> Fact:
        """A finding is about the next move. Any other stop shows the move that was just made."""
        if self._moment:
            return _when(self._moment)
        return (self.game if self.game.result else self._line[self._last_stop()]).heading()

    def _last_stop(self) -> int:
        return stop_before(self._stops(), self._at or 0)

    def _stepped_on(self) -> bool:
        return self._seen is self.game.previous

    def _events(self) -> Facts:
        """All that has happened since the last stop."""
        before, at = self._last_stop(), self._at or 0
        return (
            tuple(event for game in self._line[before + 1 : at + 1] for event in news(game))
            or self.game.events()
        )

    def _findings(self, paint: Painter) -> Json:
        moments, words = self.analysis.moments, paint.words
        blamed = sum(moment.kind is Kind.MISTAKE for moment in moments)
        told = [fact("review-summary", mistakes=blamed, decisions=len(self.analysis.decisions))]
        listed = [
            blocks.action("go", words.say(_listed(moment, paint)), str(moment.place))
            | {"tone": _TONES[moment.kind]}
            for moment in moments
        ]
        if blamed and self._is_own:
            told.append(fact("review-kept", mistakes=blamed))
        elif blamed:
            listed.append(blocks.action("mine", words.word("review-mine", mistakes=blamed)))
        if slips := self.analysis.lesser_slips:
            listed.append(blocks.remark(words.word("review-lesser", slips=slips)))
        if (rules := self.game.view(self._seat).house_rules).changed():
            listed.append(table_names.in_full(rules, words))
        return {"phase": "findings", "notes": [paint.told(tuple(told), "say")], "blocks": listed}

    def _at_a_moment(self, moment: Moment, paint: Painter) -> Json:
        is_open = moment.kind is not Kind.MISTAKE or self._at in self._revealed
        names_both = is_open and moment.kind is not Kind.WELL_PLAYED
        told = tuple(_explained(moment, self._line[-1], paint, is_open))
        return {
            "scene": paint.scene(self.game, swept=True),
            "notes": [paint.told(told, _TONES[moment.kind])],
            "look": codes((*moment.move.cards, *(moment.other.cards if names_both else ()))),
            "blocks": self._offers(moment, paint),
        }

    def _offers(self, moment: Moment, paint: Painter) -> list[Json]:
        if moment.kind is not Kind.MISTAKE:
            return []
        if self._at in self._revealed:
            return example.offer(moment.comparison, paint)
        return [blocks.action("reveal", paint.words.word("review-show"))]


def _headline(moment: Moment, paint: Painter) -> Fact:
    move = paint.layout.label(moment.view, moment.move)
    return fact("review-headline", kind=_NAMES[moment.kind], move=move)


def _when(moment: Moment) -> Fact:
    """A heading names whoever has the turn, and a claim is made in another player's."""
    when = moment.before.heading()
    turn, mover = dict(when.details), Who(moment.move.seat)
    if turn.get("seat", mover) != mover:
        return fact("review-out-of-turn", number=turn["number"], seat=mover)
    return when


def _listed(moment: Moment, paint: Painter) -> Fact:
    return fact("review-listed", when=_when(moment), what=_headline(moment, paint))


def _explained(moment: Moment, end: Game, paint: Painter, is_open: bool) -> Iterator[Fact]:
    view = moment.view
    adviser, other = adviser_of(view), paint.layout.label(view, moment.other)
    match moment.kind:
        case Kind.MISTAKE:
            yield _headline(moment, paint)
            yield from adviser.sequel(moment.before, end, moment.comparison)
            if is_open:
                yield from (fact("review-next-time"), *adviser.reasons(view, moment.other))
                yield from moment.comparison.why()
            else:
                yield adviser.cost(view, moment.size)
        case Kind.BAD_LUCK:
            yield _headline(moment, paint)
            yield from moment.ill_luck
            yield fact("review-luckier", move=other)
        case Kind.WELL_PLAYED:
            yield fact("review-praise", kind=_NAMES[moment.kind])
            yield from (*adviser.reasons(view, moment.move), *moment.comparison.why())
