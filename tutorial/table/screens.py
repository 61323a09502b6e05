"""A run of a lesson as the table shows it."""

from collections.abc import Sequence

from engine import Game
from engine.facts import Facts
from tutorial.runner import Phase, Run
from tutorial.scripts import since
from tutorial.table import coaching, questions
from tutorial.table.coaching import Control
from tutorial.table.layouts import LAYOUTS
from tutorial.table.layouts.base import Json
from tutorial.table.scenes import Painter
from tutorial.table.vocabulary import vocabulary
from tutorial.voices import voice

_MOST_LOGGED = 24


def screen(
    run: Run, seen: Game | None, lang: str, exits: Sequence[Control], findings: Facts = ()
) -> Json:
    """`seen` is the position on the last screen, and `findings` are told at the end."""
    seat = run.step.seat if run.at_a_table else 1
    prover = run.step.prover
    paint = Painter(
        LAYOUTS[run.game.name], voice(lang, seat), seat, bool(prover and prover.open_hands)
    )
    done = run.index + (run.phase in (Phase.RIGHT, Phase.END))
    controls = coaching.controls(run, exits)
    shown: Json = {
        "lang": lang,
        "words": vocabulary(lang),
        "phase": run.phase,
        "deal": str(id(run.game.history()[0]) if run.at_a_table else id(run.step)),
        "title": run.lesson.title(lang),
        "progress": done / len(run.lesson.steps),
        "step": paint.words.word("step-of", step=run.index + 1, steps=len(run.lesson.steps)),
        "notes": list(coaching.notes(run, paint, findings)),
        "look": coaching.lit(run),
        "question": questions.answer_form(run, paint),
        "aim": prover.aim if prover else "",
        "explained": paint.layout.explained,
        "controls": [{"do": do, "label": paint.words.say(label)} for do, label in controls],
    }
    if run.phase is Phase.FREE:
        shown |= {"title": paint.words.word("free-play"), "step": ""}
    shown |= _table(run, seen, paint) if run.at_a_table else questions.spread(run, paint, findings)
    return shown | {"rules": paint.rules()}


def _table(run: Run, seen: Game | None, paint: Painter) -> Json:
    view, game, line = run.view, run.game, _line(run)
    prover = run.step.prover
    # A prover may have moved the hidden cards, which makes the same play a new game.
    if prover and seen:
        seen = next((position for position in line if position.moves == seen.moves), seen)
    places = [place for place, position in enumerate(line) if position is seen]
    background = (
        [paint.note(paint.words.say(item)) for item in prover.background()] if prover else []
    )
    fresh = line[places[0] + 1 :] if places else line[1:] if game is run.start else []
    buttons = paint.layout.buttons(view) if run.may_move else []
    tapped = paint.layout.place_moves(view) if run.may_move else {}
    scene = paint.scene(game, swept=run.may_move or run.question is not None)
    return {
        "game": game.name,
        "opening": paint.scene(line[-len(fresh) - 1]) if fresh and not places else None,
        "frames": [paint.frame(position) for position in fresh],
        "scene": scene | questions.marked(run),
        "log": background + [_logged(run, position, paint) for position in line[1:]],
        "sheet": game.result.rows(paint.words) if game.result else [],
        "mayMove": run.may_move,
        "mayLay": run.may_move and paint.layout.may_lay(view),
        "buttons": [
            paint.button(view, move) | {"note": paint.verdict(view.verdict(move))}
            for move in buttons
        ],
        "places": {place: str(move) for place, move in tapped.items()},
        "cards": {
            str(card): paint.named(card) if run.question else paint.card(view, card, run.may_move)
            for card in view.hand
        },
    }


def _logged(run: Run, position: Game, paint: Painter) -> Json:
    events = position.events(paint.seat)
    if run.lesson.strict and run.phase is Phase.TASK:
        # Only what was done: the reasons would answer the question.
        return paint.note(paint.words.say(events[0]))
    return paint.told(events)


def _line(run: Run) -> list[Game]:
    """The positions of this step, from its opening."""
    if run.phase is Phase.END:
        return [run.game]
    if run.phase is Phase.FREE:
        return run.game.history()[-_MOST_LOGGED - 1 :]
    return [run.opening, *since(run.opening, run.game)]
