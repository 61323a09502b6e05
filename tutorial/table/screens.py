"""A run of a lesson as the table shows it: the scene, the coach's words and the controls."""

from collections.abc import Iterator, Sequence

from engine import Game
from engine.facts import Fact, fact
from tutorial.runner import Hint, Phase, Run
from tutorial.scripts import since
from tutorial.table.layouts import LAYOUTS
from tutorial.table.layouts.base import Json, codes
from tutorial.table.scenes import Painter
from tutorial.table.vocabulary import vocabulary
from tutorial.voices import voice

_MOST_LOGGED = 24

Control = tuple[str, Fact]
"""An action and the label of its button."""


def screen(run: Run, seen: Game | None, lang: str, exits: Sequence[Control]) -> Json:
    """`seen` is the position on the last screen; the moves since then are played out."""
    seat, view, game = run.step.seat, run.view, run.game
    paint = Painter(LAYOUTS[game.name], voice(lang, seat), seat)
    line = _line(run)
    places = [place for place, position in enumerate(line) if position is seen]
    fresh = line[places[0] + 1 :] if places else line[1:] if run.game is run.start else []
    done = run.index + (run.phase in (Phase.RIGHT, Phase.END))
    buttons = paint.layout.buttons(view) if run.may_move else []
    tapped = paint.layout.place_moves(view) if run.may_move else {}
    shown: Json = {
        "lang": lang,
        "words": vocabulary(lang),
        "game": game.name,
        "phase": run.phase,
        "title": run.lesson.title(lang),
        "progress": done / len(run.lesson.steps),
        "step": paint.words.word("step-of", step=run.index + 1, steps=len(run.lesson.steps)),
        "opening": paint.scene(line[-len(fresh) - 1]) if fresh and not places else None,
        "frames": [paint.frame(position) for position in fresh],
        "scene": paint.scene(game, swept=run.may_move),
        "log": [paint.told(position.events(seat)) for position in line[1:]],
        "sheet": game.result.rows(paint.words) if game.result else [],
        "notes": list(_notes(run, paint)),
        "look": _look(run),
        "mayMove": run.may_move,
        "buttons": [
            paint.button(view, move) | {"note": paint.verdict(view.verdict(move))}
            for move in buttons
        ],
        "places": {place: str(move) for place, move in tapped.items()},
        "cards": {str(card): paint.card(view, card, run.may_move) for card in view.hand},
        "controls": [
            {"do": action, "label": paint.words.say(label)}
            for action, label in _controls(run, exits)
        ],
    }
    return shown | {"rules": paint.rules()}


def _line(run: Run) -> list[Game]:
    """The positions of this step, from its opening."""
    if run.phase is Phase.END:
        return [run.game]
    if run.phase is Phase.FREE:
        return run.game.history()[-_MOST_LOGGED - 1 :]
    return [run.opening, *since(run.opening, run.game)]


def _look(run: Run) -> list[str]:
    if run.phase not in (Phase.READ, Phase.TASK):
        return []
    if Hint.MOVE in run.hints and run.script and run.script[0].cards:
        return codes(run.script[0].cards)
    return codes(run.step.hint_cards) if Hint.CARDS in run.hints else list(run.step.look)


def _notes(run: Run, paint: Painter) -> Iterator[Json]:
    step, words = run.step, paint.words
    match run.phase:
        case Phase.READ:
            yield paint.note(step.say(words.lang), step.rules, "say")
        case Phase.TASK:
            yield paint.note(step.say(words.lang), step.rules, "task")
            if run.hints:
                yield paint.note(_hint(run, paint), tone="hint")
        case Phase.RIGHT if run.detour and run.fork:
            move = paint.layout.label(run.fork.view, run.fork.script[0])
            yield paint.told((fact("coach-detour", move=move),), "right")
        case Phase.RIGHT:
            yield paint.note(step.then(words.lang) or words.word("coach-right"), tone="right")
        case Phase.WRONG:
            said = run.reply.say(words.lang) if run.reply else words.word("coach-wrong")
            yield paint.note(said, step.rules, "wrong")
        case Phase.FREE if not run.game.result:
            yield paint.told((run.game.describe()[-1],), "task")
        case Phase.END:
            yield paint.told((fact("coach-end", title=run.lesson.title(words.lang)),), "right")
    if run.remark is not None:
        yield paint.verdict(run.remark)


def _hint(run: Run, paint: Painter) -> str:
    match run.hints[-1]:
        case Hint.IDEA:
            return run.step.hint(paint.words.lang)
        case Hint.CARDS:
            return paint.words.word("hint-cards", cards=run.step.hint_cards)
        case Hint.MOVE:
            return paint.words.word("hint-move", move=paint.layout.label(run.view, run.script[0]))


def _controls(run: Run, exits: Sequence[Control]) -> list[Control]:
    """The main one comes last."""
    back = [("back", fact("control-back"))] if run.earlier or run.game is not run.start else []
    explore = [] if run.game.result else [("explore", fact("control-play-on"))]
    deal = [("explore", fact("control-new-deal"))]
    match run.phase:
        case Phase.TASK:
            hint = fact("control-more-hint" if run.hints else "control-hint")
            return [*back, *([("hint", hint)] if run.next_hint else [])]
        case Phase.WRONG:
            return [*explore, ("retry", fact("control-retry"))]
        case Phase.FREE:
            return [("retry", fact("control-return")), *(deal if run.game.result else [])]
        case Phase.END:
            return [*back, *(deal if run.game.result else explore), *exits]
    return [*back, *(explore if run.detour else []), ("next", fact("control-next"))]
