"""What the coach says at each point of a lesson, and the controls that go with it."""

from collections.abc import Iterator, Sequence

from engine import Game, Move
from engine.cards import Cards
from engine.facts import Detail, Fact, Facts, fact
from engine.questions import Question
from lessons.model import PARAGRAPH
from tutorial.learning.runner import Hint, Phase, Run
from tutorial.table.layouts.base import Json, codes
from tutorial.table.offers import what_is_asked
from tutorial.table.questions import in_words
from tutorial.table.scenes import Painter
from tutorial.table.sitting import Control


def lit(run: Run) -> list[str]:
    """The cards and the parts of the table to light up."""
    if run.phase not in (Phase.READ, Phase.TASK):
        return []
    if Hint.MOVE in run.hints and run.script and run.script[0].cards:
        return codes(run.script[0].cards)
    return codes(_hinted_cards(run)) if Hint.CARDS in run.hints else list(run.step.look)


def notes(run: Run, paint: Painter, findings: Facts) -> Iterator[Json]:
    step, words = run.step, paint.words
    match run.phase:
        case Phase.READ:
            yield paint.note(step.say(words.lang), step.rules, "say")
        case Phase.TASK:
            # A link to the rule would be a hint.
            yield paint.note(_task(run, paint), () if run.lesson.strict else step.rules, "task")
            if run.hints:
                yield paint.note(_hint(run, paint), tone="hint")
        case Phase.RIGHT | Phase.WRONG if run.question:
            yield _judged(run, run.question, paint)
        case Phase.RIGHT if run.detour and run.fork:
            move = paint.layout.label(run.fork.view, run.fork.script[0])
            yield paint.told((fact("coach-detour", move=move),), "right")
        case Phase.RIGHT if step.unaided:
            yield paint.note(step.then(words.lang) or words.word("coach-played-out"), tone="say")
        case Phase.RIGHT:
            first, *more = (step.then(words.lang) or words.word("coach-right")).split(PARAGRAPH)
            yield paint.note(first, tone="right")
            yield from (paint.note(paragraph, tone="say") for paragraph in more)
        case Phase.WRONG if run.slip and step.prover:
            missed = *step.prover.shortfall(run.game), _slip(run, *run.slip, paint)
            yield paint.told(missed, "wrong")
            if beaten := step.prover.what_beats(*run.slip):
                yield paint.told(beaten, "say")
        case Phase.WRONG:
            said = run.reply.say(words.lang) if run.reply else words.word("coach-wrong")
            yield paint.note(said, step.rules, "wrong")
        case Phase.FREE if not run.game.result:
            yield paint.told(what_is_asked(run.game, run.step.seat), "task")
        case Phase.END if findings:
            yield from (
                paint.told((item,), "link" if item.rules else "say") for item in findings[1:]
            )
        case Phase.END:
            done = words.word("coach-end", title=run.lesson.title(words.lang))
            yield paint.note(run.lesson.recap(words.lang) or done, tone="right")
    if run.remark is not None:
        yield paint.verdict(run.remark)


def _slip(run: Run, game: Game, move: Move, paint: Painter) -> Fact:
    played_on = run.game.last_move != move
    label = paint.layout.label(game.view(move.seat), move)
    return fact("coach-slip" if played_on else "coach-last-slip", move=label)


def _task(run: Run, paint: Painter) -> str:
    question, said = run.question, [run.step.say(paint.words.lang)]
    if question and not question.on_table:
        # The question itself lies on the felt, beside its cards.
        return said[0] or paint.words.word("coach-how", form=question.form.value)
    if question:
        said += map(paint.words.say, (*question.givens, question.prompt))
        if question.move:
            label = paint.layout.label(run.view, question.move)
            said.append(paint.words.word("coach-the-move", move=label))
    return " ".join(filter(None, said))


def _judged(run: Run, question: Question, paint: Painter) -> Json:
    words = paint.words
    if run.reply:
        return paint.note(run.reply.say(words.lang), run.step.rules, "wrong")
    if run.phase is Phase.RIGHT:
        said = [words.tell(question.reasons), run.step.then(words.lang)]
    else:
        said = [words.word("coach-answer", answer=_answer(question)), words.tell(question.reasons)]
    return paint.note(" ".join(filter(None, said)), question.rules, run.phase)


def _answer(question: Question) -> Detail:
    return in_words(question, question.right[0])


def _hinted_cards(run: Run) -> Cards:
    """Those that the learner has not parted with since the task began."""
    gone = set(run.start.view(run.step.seat).hand) - set(run.view.hand)
    return tuple(card for card in run.step.hint_cards if card not in gone) or run.step.hint_cards


def _hint(run: Run, paint: Painter) -> str:
    words = paint.words
    match run.hints[-1]:
        case Hint.IDEA if run.is_under_way:
            return words.word("hint-move", move=paint.layout.label(run.view, run.suggestion))
        case Hint.IDEA:
            return run.step.hint(words.lang)
        case Hint.CARDS if run.step.later_hints:
            return run.step.later_hints[0](words.lang)
        case Hint.CARDS:
            return words.word("hint-cards", cards=_hinted_cards(run))
        case Hint.MOVE if run.question:
            return words.word("coach-answer", answer=_answer(run.question))
    move = words.word("hint-move", move=paint.layout.label(run.view, run.script[0]))
    return " ".join((*(text(words.lang) for text in run.step.later_hints[1:]), move)).strip()


def _hint_label(run: Run) -> Fact:
    if run.next_hint is Hint.MOVE and run.fork:
        return fact("control-start-over")
    if run.next_hint is Hint.MOVE:
        return fact("control-show-me")
    return fact("control-more-hint" if run.hints else "control-hint")


def controls(run: Run, exits: Sequence[Control]) -> list[Control]:
    """The main one comes last."""
    back = [("back", fact("control-back"))] if run.may_go_back else []
    onward = ("next", fact("control-next"))
    # Free play has every rule.
    deal, explore = (
        [] if run.step.later else [("explore", label)]
        for label in (fact("control-new-deal"), fact("control-play-on"))
    )
    match run.phase:
        case Phase.TASK:
            return [*back, *([("hint", _hint_label(run))] if run.next_hint else [])]
        case Phase.WRONG if not run.lesson.strict:
            may_play_on = not (run.question or run.step.prover or run.game.result)
            return [*(explore if may_play_on else []), ("retry", fact("control-retry"))]
        case Phase.FREE:
            return [("retry", fact("control-return")), *(deal if run.game.result else [])]
        case Phase.END:
            return [*back, *(deal if run.at_a_table and run.game.result else []), *exits]
    return [*back, *(explore if run.detour and not run.game.result else []), onward]
