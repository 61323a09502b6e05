"""The learner's own mistakes: keeping them, and sitting down to one again."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha256

from engine import BadFile, Game, IllegalMove, Move, loads, new_game
from engine.advice import adviser_of, dice_for
from engine.facts import Fact, fact
from engine.history import since
from engine.verdicts import Unreadable
from engine.words import LANGUAGES
from lessons.model import NO_TEXT, Lesson, Reply, Step, Text
from tutorial.learning.activities import Graded
from tutorial.learning.runner import Phase, Run
from tutorial.packing import pack, unpack
from tutorial.play import table_names
from tutorial.play.analysis import Kind, Moment
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import Mistake, Record, Skill, now
from tutorial.progress.schedule import to_review
from tutorial.table import blocks
from tutorial.table.layouts import LAYOUTS
from tutorial.table.layouts.base import Json
from tutorial.table.positions import finished
from tutorial.table.questions import notice
from tutorial.table.scenes import Painter
from tutorial.table.sitting import Control, Sitting
from tutorial.voices import voice


def _scenario(moment: Moment) -> str:
    return moment.before.play(moment.move).to_toml()


def _name(moment: Moment) -> str:
    return f"{moment.before.name}/{sha256(_scenario(moment).encode()).hexdigest()[:10]}"


def with_mistake(record: Record, moment: Moment, right: bool = False) -> Record:
    """After the mistake itself, or another try at it."""
    name, at = _name(moment), now()
    skill = record.mistakes[name].skill if name in record.mistakes else Skill()
    kept = Mistake(at, pack(_scenario(moment)), str(moment.other), skill.tried(right, at))
    return record.merged(Record(mistakes={name: kept}))


def is_kept(record: Record, moment: Moment) -> bool:
    return _name(moment) in record.mistakes


def waiting(record: Record, game: str) -> list[str]:
    """Those that have not been put right, or have fallen due again."""
    skills = {name: mistake.skill for name, mistake in record.mistakes.items()}
    return to_review(skills, [name for name in skills if name.startswith(f"{game}/")], now())


def next_mistake(record: Record, game: str, after: Moment | None = None) -> Moment | None:
    """The most overdue one that can be read, or the one behind a mistake that was skipped."""
    names = waiting(record, game)
    if after and _name(after) in names:
        place = names.index(_name(after)) + 1
        names = names[place:] + names[:place]
    return next(filter(None, (_read(record.mistakes[name]) for name in names)), None)


def _read(mistake: Mistake) -> Moment | None:
    try:
        after = loads(unpack(mistake.scenario))
        better = after.read_move(mistake.better)
    except (BadFile, IllegalMove, Unreadable):
        return None
    if after.previous and after.last_move and after.previous.check(better):
        return Moment(Kind.MISTAKE, after.previous, after.last_move, better, 0)
    return None


def _as_a_lesson(moment: Moment, is_own: bool) -> Lesson:
    view, better = moment.view, moment.other
    adviser, layout = adviser_of(view), LAYOUTS[moment.before.name]

    @cache
    def is_sound(move: Move) -> bool:
        if move.is_like(better) or move.is_like(moment.move):
            return move.is_like(better)
        weighing = adviser.weigh(view, dice_for(view, "again"), (better, move))
        return not weighing.loss(move, better).exceeds(adviser.slight)

    def goal(start: Game, game: Game, seat: int) -> bool | None:
        made = [later.last_move for later in since(start, game)]
        return is_sound(made[0]) if made and made[0] else None

    def told(*facts: Fact) -> Text:
        return Text({lang: voice(lang, view.seat).tell(facts) for lang in LANGUAGES})

    made = layout.label(view, moment.move)
    task = fact("retry-task" if is_own else "retry-others-task", move=made)
    step = Step(
        say=told(*table_names.in_a_sentence(view.house_rules), task),
        scenario=moment.before,
        seat=view.seat,
        script=(better,),
        goal=goal,
        hint=NO_TEXT,
        replies=(Reply("any", told(fact("retry-wrong"))),),
        then=told(fact("retry-right"), *adviser.reasons(view, better), *moment.comparison.why()),
    )
    title = fact("retry-title" if is_own else "retry-others-title")
    return Lesson(type(moment.before), told(title), NO_TEXT, NO_TEXT, (step,))


class Retrying(Graded):
    """Any move that is as good as the better one is right."""

    def __init__(
        self, moment: Moment, keeper: Keeper, way_out: Control, is_own: bool = True
    ) -> None:
        """A try at someone else's mistake leaves nothing in the record."""
        super().__init__(Run.begin(_as_a_lesson(moment, is_own)), keeper, [way_out])
        self._moment, self._is_own = moment, is_own

    def _screen(self, lang: str) -> Json:
        shown, view = super()._screen(lang), self._moment.view
        words = self.voice(lang, view.seat)
        way_out, retry, hint = (
            {"do": do, "label": words.say(label)}
            for do, label in (
                self._exits[0],
                ("retry", fact("control-retry")),
                ("hint", fact("control-show-me")),
            )
        )
        controls = {Phase.RIGHT: [way_out], Phase.WRONG: [way_out, retry]}
        return shown | {
            "step": "",
            "thinks": True,
            "aid": blocks.remembered(adviser_of(view).memory(view), words),
            "controls": controls.get(self.run.phase, [way_out, hint][: 1 + (not self.run.hints)]),
        }

    def _noted(self, record: Record, rules: Sequence[str], right: bool) -> Record:
        return with_mistake(record, self._moment, right) if self._is_own else record


class NoneWaiting(Sitting):
    """Says that a game's queue is empty."""

    def __init__(self, game: str, exits: Sequence[Control] = ()) -> None:
        super().__init__(exits)
        self._game = new_game(game)

    @property
    def game(self) -> Game:
        return self._game

    def _take(self, action: str, value: str) -> None:
        """There is nothing to do here but leave."""

    def _screen(self, lang: str) -> Json:
        words = voice(lang)
        paint = Painter(self.game, words, 1)
        shown = notice(words.word("play-no-mistakes"), paint) | {
            "phase": "read",
            "deal": "",
            "title": words.word("mistakes-title"),
            "notes": [paint.told((fact("mistakes-whence"),), "say")],
        }
        return finished(paint, shown, self._exits)
