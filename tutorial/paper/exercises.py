"""Positions, puzzles, lessons and demonstrations as exercises, each with its answer."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise, takewhile

from engine import Game, Move
from engine.facts import Fact, fact
from engine.history import since
from engine.questions import Form, Question
from engine.scenario import replay
from engine.solving import Unsolvable
from engine.words import Voice
from lessons.demos.model import Demo
from lessons.model import NO_TEXT, Lesson, Step
from lessons.puzzles.model import Puzzle
from tutorial.learning.proofs.lessons import unplayable
from tutorial.learning.runner import Phase, Run
from tutorial.paper import pictures
from tutorial.paper.games import PAPERS
from tutorial.paper.moves import in_order, label
from tutorial.table.layouts import LAYOUTS
from tutorial.table.questions import in_words
from tutorial.teaching.materials import Material
from tutorial.voices import BadInput, voice

MOST_EXERCISES = 500
# These two prompts speak of tapping.
_ON_PAPER = {"q-t-strength": fact("paper-by-strength"), "q-c-run-order": fact("paper-as-a-run")}


class Unanswerable(BadInput):
    """It was read, but no true answer can be given for it."""


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """`picture` is HTML, and all the rest is text."""

    title: str = ""
    picture: str
    givens: tuple[str, ...] = ()
    task: str
    options: tuple[str, ...] = ()
    lines: int = 3
    """To write on."""
    answer: str
    reasons: tuple[str, ...] = ()


def exercises_of(materials: Iterable[Material], lang: str) -> list[Exercise]:
    """At least one. Raises `Unanswerable`."""
    every = (exercise for material in materials for exercise in _of(material, lang))
    found = list(islice(every, MOST_EXERCISES + 1))
    if len(found) > MOST_EXERCISES:
        raise Unanswerable([fact("paper-too-many", most=MOST_EXERCISES)])
    if not found:
        raise Unanswerable([fact("paper-no-task")])
    return found


def _of(material: Material, lang: str) -> Iterator[Exercise]:
    match material:
        case Lesson():
            yield from _lesson(material, lang)
        case Puzzle():
            yield _puzzle(material, lang)
        case Demo():
            yield from _demo(material, lang)
        case _:
            yield _position(material, lang)


def _givens(game: Game, seat: int, words: Voice) -> tuple[str, ...]:
    facts = (*game.view(seat).house_rules.described(), *PAPERS[game.name].past(game, seat))
    return tuple(map(words.say, facts))


def _position(game: Game, lang: str) -> Exercise:
    seat = game.to_move or 1
    view, words = game.view(seat), voice(lang, seat)
    if game.result:
        task = fact("paper-what-score")
        answer, reasons = "", [words.line(line) for line in game.result.lines]
    else:
        task, (answer, *reasons) = PAPERS[game.name].question(game, words)
    return Exercise(
        picture=pictures.table(game.name, view, words, swept=not game.result),
        givens=_givens(game, seat, words),
        task=words.say(task),
        lines=4,
        answer=answer,
        reasons=tuple(reasons),
    )


def _puzzle(puzzle: Puzzle, lang: str) -> Exercise:
    def refuse(problem: Fact) -> Unanswerable:
        return Unanswerable([fact("check-in-puzzle", name=puzzle.name, problem=problem)])

    start = puzzle.start
    try:
        prover = puzzle.prover
        if len(prover.main_line) < 2:
            raise refuse(fact("check-unsolvable"))
        (step,) = puzzle.lesson().steps
    except Unsolvable as error:
        raise refuse(error.fact) from None
    except RecursionError:
        raise refuse(fact("prove-too-deep")) from None
    words = voice(lang, prover.seat)
    view = (start.open_view if prover.open_hands else start.view)(prover.seat)
    first, *others = prover.right_moves(start)
    is_long = any(move.seat != prover.seat for move in step.script)
    to_write = fact("paper-write-first" if is_long else "paper-write-moves")
    level = words.word("puzzles-level", level=puzzle.level)
    return Exercise(
        title=" · ".join(filter(None, (puzzle.title(lang), level))),
        picture=pictures.table(start.name, view, words),
        givens=tuple(map(words.say, (*view.house_rules.described(), *prover.background()))),
        task=f"{step.say(lang)} {words.say(to_write)}",
        answer=words.say(label(start, first)) if others else _own(start, step.script, words),
        reasons=(
            _also(start, others, words),
            words.word("paper-line", moves=in_order(start, step.script, words))
            if others or is_long
            else "",
            step.then(lang),
        ),
    )


def _own(start: Game, line: Iterable[Move], words: Voice) -> str:
    """The pupil's moves up to the first of anyone else's."""
    return in_order(start, takewhile(lambda move: move.seat == words.viewer, line), words)


def _also(game: Game, moves: Iterable[Move], words: Voice) -> str:
    labels = tuple(label(game, move) for move in moves)
    return words.word("paper-also", moves=labels) if labels else ""


def _lesson(lesson: Lesson, lang: str) -> Iterator[Exercise]:
    if problem := unplayable(lesson):
        raise Unanswerable([problem])
    carried = None
    for number, step in enumerate(lesson.steps, 1):
        alone = replace(step, scenario=step.scenario or carried)
        try:
            exercise = task_of(alone, lang) if step.is_task else None
            carried = alone.scenario and replay(alone.scenario, step.script).whole()
        except Unanswerable as error:
            problem = error.defects[0]
            raise Unanswerable([fact("check-in-step", step=number, problem=problem)]) from None
        if exercise:
            yield replace(exercise, title=lesson.title(lang))


def task_of(step: Step, lang: str) -> Exercise:
    """Of a step that has a task and a scenario of its own."""
    assert step.scenario
    run = Run.begin(Lesson(type(step.scenario), NO_TEXT, NO_TEXT, NO_TEXT, (step,)))
    words = voice(lang, step.seat)
    if run.question:
        return _question(run, run.question, words)
    start, end = run.game, run.solved()[-1]
    if end.phase is not Phase.RIGHT or not step.goal:
        raise Unanswerable([fact("check-goal-not-met")])
    line: list[Move] = []
    for game in since(start, end.game):
        line += game.moves[-1:]
        if step.goal(start, game, step.seat):
            break
    others = (
        move
        for move in start.legal_moves()
        if not move.is_like(line[0]) and step.goal(start, start.play(move), step.seat)
    )
    is_long = any(move.seat != step.seat for move in line)
    return Exercise(
        picture=pictures.table(start.name, run.view, words),
        givens=_givens(start, step.seat, words),
        task=step.say(lang) or words.word("paper-write-moves"),
        answer=_own(start, line, words),
        reasons=(
            _also(start, others, words),
            words.word("paper-line", moves=in_order(start, line, words)) if is_long else "",
            step.then(lang),
        ),
    )


def _question(run: Run, question: Question, words: Voice) -> Exercise:
    if not any(question.right):
        raise Unanswerable([fact("paper-no-answer")])
    game, step = run.game, run.step
    prompt = _ON_PAPER.get(question.prompt.message, question.prompt)
    givens, asked = tuple(map(words.say, question.givens)), [words.say(prompt)]
    picture = pictures.spread(question, words)
    if question.on_table:
        picture = pictures.table(game.name, run.view, words)
        givens = tuple(dict.fromkeys((*givens, *_givens(game, step.seat, words))))
    if question.move:
        move = LAYOUTS[game.name].label(run.view, question.move)
        asked.append(words.word("coach-the-move", move=move))
    if question.form is Form.PICK:
        asked.append(words.word("paper-circle"))
    first, *others = (in_words(question, right) for right in question.right)
    score = question.score.lines if question.score else ()
    return Exercise(
        picture=picture,
        givens=givens,
        task=" ".join(filter(None, (step.say(words.lang), *asked))),
        options=tuple(words.say(option) for _, option in question.options),
        lines=1,
        answer=str(words.forms(first)[""]),
        reasons=(
            words.word("paper-also", moves=tuple(others)) if others else "",
            words.tell(question.reasons),
            *map(words.line, score),
            step.then(words.lang),
        ),
    )


def _demo(demo: Demo, lang: str) -> Iterator[Exercise]:
    """Just one, because a later position would give an earlier answer away."""
    tries = []
    for before, stop in pairwise((demo.stops[0], *demo.stops)):
        game = stop.game
        if stop.tried:
            tries.append((game, stop.tried))
        elif stop.say and before.game is not game and game.previous and game.last_move:
            tries.append((game.previous, game.last_move))
    title = demo.title(lang)
    refused = [(game, move) for game, move in tries if not game.check(move)]
    for game, move in (refused or tries)[-1:]:
        yield replace(_tried(game, move, lang), title=title)
    if not tries:
        yield replace(_position(demo.stops[-1].game, lang), title=title)


def _tried(game: Game, move: Move, lang: str) -> Exercise:
    seat = move.seat if 1 <= move.seat <= game.players else 1
    view, words, verdict = game.view(seat), voice(lang, seat), game.check(move)
    outcome = game.play(move).events(seat) if verdict else verdict.facts
    return Exercise(
        picture=pictures.table(game.name, view, words),
        givens=_givens(game, seat, words),
        task=words.word("paper-try", move=LAYOUTS[game.name].label(view, move)),
        options=(words.word("q-yes"), words.word("q-no")),
        answer=words.word("q-yes" if verdict else "q-no"),
        reasons=(words.tell(outcome),),
    )
