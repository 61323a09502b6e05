"""A run of a lesson as the table shows it."""

from collections.abc import Sequence

from engine import Game
from engine.advice import adviser_of
from engine.facts import Facts
from engine.history import since
from engine.odds import OddsProver
from engine.words import Voice
from tutorial.learning.runner import Phase, Run
from tutorial.table import blocks, coaching, questions
from tutorial.table.layouts.base import Json, codes
from tutorial.table.positions import deal_of, finished, position
from tutorial.table.scenes import Painter
from tutorial.table.sitting import Control

_MOST_LOGGED = 24


def screen(
    run: Run, seen: Game | None, words: Voice, exits: Sequence[Control], findings: Facts = ()
) -> Json:
    """`seen` is the position on the last screen, and `findings` are told at the end."""
    prover, lang = run.step.prover, words.lang
    later = frozenset() if run.phase is Phase.FREE else run.step.later
    paint = Painter(
        run.game, words, words.viewer or 1, bool(prover and prover.open_hands), later=later
    )
    done = run.index + (run.phase in (Phase.RIGHT, Phase.END))
    shown: Json = {
        "phase": run.phase,
        "deal": deal_of(run.game) if run.at_a_table else str(id(run.step)),
        "title": run.lesson.title(lang),
        "progress": done / len(run.lesson.steps),
        "step": paint.words.word("step-of", step=run.index + 1, steps=len(run.lesson.steps)),
        "notes": list(coaching.notes(run, paint, findings)),
        "look": coaching.lit(run),
        "question": questions.answer_form(run, paint),
        "aim": prover.aim if prover else "",
        "bare": run.lesson.known == frozenset(),
        "trueFaces": run.lesson.true_faces,
    }
    if run.phase is Phase.FREE:
        shown |= {"title": paint.words.word("free-play"), "step": ""}
    shown |= _table(run, seen, paint) if run.at_a_table else questions.spread(run, paint, findings)
    return finished(paint, shown, coaching.controls(run, exits))


def _table(run: Run, seen: Game | None, paint: Painter) -> Json:
    view, game, line = run.view, run.game, _line(run)
    prover = run.step.prover
    # A prover may have moved the hidden cards, which makes the same play a new game.
    if prover and seen:
        seen = next((same for same in line if same.moves == seen.moves), seen)
    places = [place for place, earlier in enumerate(line) if earlier is seen]
    background = (
        [paint.note(paint.words.say(item)) for item in prover.background()] if prover else []
    )
    fresh = line[places[0] + 1 :] if places else line[1:] if game is run.start else []
    heard = [(later, events) for later in line[1:] if (events := _heard(run, later, paint))]
    reminders = paint.layout.reminders(view) if run.question else ()
    log = background + [_logged(run, events, paint) for _, events in heard]
    shown = position(game, paint, run.may_move) | {
        "opening": paint.scene(line[-len(fresh) - 1]) if fresh and not places else None,
        "frames": [paint.frame(later) for later, _ in heard if any(later is new for new in fresh)],
        "log": log + [paint.told((item,)) for item in reminders],
    }
    if run.step.picked and run.may_move and game is run.start:
        shown["picked"] = [codes(cards) for cards in run.step.picked]
    if isinstance(prover, OddsProver):
        shown["aid"] = blocks.remembered(adviser_of(view).memory(view), paint.words)
    if run.question:
        shown["scene"] = paint.scene(game, swept=True) | questions.marked(run)
        shown["cards"] = {str(card): paint.named(card) for card in view.hand}
    return shown


def _heard(run: Run, game: Game, paint: Painter) -> Facts:
    """A card that was played is told of, whatever rules that touches."""
    events = game.events(paint.seat)
    played = events[: bool(game.last_move and game.last_move.cards)]
    dull = paint.layout.routine if run.step.unaided and run.phase is not Phase.FREE else ()
    return (*played, *(e for e in paint.taught(events[len(played) :]) if e.message not in dull))


def _logged(run: Run, events: Facts, paint: Painter) -> Json:
    if run.lesson.strict and run.phase is Phase.TASK:
        # Only what was done: the reasons would answer the question.
        seen = (events[0], *(item for item in events if item.message in paint.layout.outcomes))
        return paint.note(paint.words.tell(seen))
    return paint.told(events)


def _line(run: Run) -> list[Game]:
    """The positions of this step, from its opening."""
    if run.phase is Phase.END:
        return [run.game]
    if run.phase is Phase.FREE:
        return run.game.history()[-_MOST_LOGGED - 1 :]
    return [run.opening, *since(run.opening, run.game)]
