"""Proving a lesson sound, by playing it to its end as a learner would."""

from collections.abc import Iterator
from itertools import permutations

from engine import Game, Move
from engine.cards import DECK, JOKER, Card, without, written
from engine.facts import Fact, cited, fact
from engine.history import since
from engine.notation import cards_in, quoted
from engine.questions import Form, Question
from engine.scenario import replay
from engine.words import LANGUAGES
from lessons.model import Lesson, Text
from tutorial.learning.proofs.judgement import judgement_problems
from tutorial.learning.runner import Phase, Run
from tutorial.learning.scripts import seen_cards
from tutorial.table.layouts import LAYOUTS

_CARDS = {str(card): card for card in (*DECK, JOKER)}
_NUMBERS_TRIED = 500


def problems(lesson: Lesson) -> Iterator[Fact]:
    for key, text in (("title", lesson.title), ("about", lesson.about), ("recap", lesson.recap)):
        yield from in_both_languages(key, text)
    if broken := unplayable(lesson):
        yield broken
        return
    run = Run.begin(lesson)
    for number in range(1, len(lesson.steps) + 1):
        # The last hint of each task is what `solved` does, so this proves those hints too.
        *decisions, end = run.solved()
        found = [*_in_the_words(run), *(_in_the_task(decisions, end) if decisions else ())]
        yield from (fact("check-in-step", step=number, problem=problem) for problem in found)
        run = end.forward()


def unplayable(lesson: Lesson) -> Fact | None:
    """Only what would stop a learner, which is much quicker to find."""
    if broken := _refused_script(lesson):
        return broken
    run = Run.begin(lesson)
    for number in range(1, len(lesson.steps) + 1):
        if (end := run.solved()[-1]).phase not in (Phase.READ, Phase.RIGHT):
            return fact("check-in-step", step=number, problem=fact("check-goal-not-met"))
        run = end.forward()
    return None


def _refused_script(lesson: Lesson) -> Fact | None:
    game: Game | None = None
    for number, step in enumerate(lesson.steps, 1):
        if game := step.scenario or game:
            played = replay(game, step.script)
            if refused := played.refused:
                why = refused.verdict.facts[0]
                problem = fact("check-script-refused", move=str(refused.move), why=why)
                return fact("check-in-step", step=number, problem=problem)
            game = played.game
    return None


def in_both_languages(key: str, text: Text) -> Iterator[Fact]:
    for lang in LANGUAGES:
        if text and lang not in text.by_language:
            yield fact("check-language-missing", key=f"{key}.{lang}")
    named = [set(text.cards(lang)) for lang in LANGUAGES]
    if odd := set.union(*named) - set.intersection(*named):
        yield fact("check-languages-differ", key=key, cards=tuple(sorted(odd)))


def _in_sight(run: Run) -> set[Card]:
    if run.at_a_table:
        return seen_cards([run.game], run.step.seat)
    if question := run.question:
        return {*question.cards, *(card for _, row in question.rows for card in row)}
    return {card for row in run.step.show for card in row}


def _in_the_words(run: Run) -> Iterator[Fact]:
    step, in_sight = run.step, _in_sight(run)
    for key, text in step.texts():
        yield from in_both_languages(key, text)
        # Before a move, a card that is named but not seen may give a hand away.
        comes_first = run.at_a_table and key in ("say", "hint")
        if comes_first and (unseen := text.every_card - seen_cards(run.game.history(), step.seat)):
            yield fact("check-card-unseen", key=key, cards=tuple(sorted(unseen)))
    if unseen := set(step.hint_cards) - in_sight:
        yield fact("check-card-unseen", key="hint.cards", cards=tuple(sorted(unseen)))
    if unheld := without((card for cards in step.picked for card in cards), run.view.hand):
        yield fact("check-card-unseen", key="picked", cards=unheld)
    places = LAYOUTS[run.lesson.game.name].places if run.at_a_table else ("hand",)
    for word in step.look:
        if word not in places and _CARDS.get(word) not in in_sight:
            yield fact("check-nothing-to-look-at", text=quoted(word), places=places)


def _in_the_task(decisions: list[Run], end: Run) -> Iterator[Fact]:
    step, start = end.step, decisions[0]
    if question := end.question:
        yield from _in_the_question(start, question)
        tried = [start.answer(answer) for answer in _wrong_answers(question)]
        met = set(question.rules)
        needed = cards_in(question.right[0]) if question.form is Form.PICK else ()
    else:
        tried = [run.play(move) for run in decisions for move in run.game.legal_moves()]
        met = {
            rule for game in since(end.start, end.game) for rule in cited(game.events(step.seat))
        }
        met |= {r for run in decisions for move in _tries(run) for r in run.game.check(move).rules}
        met |= set(end.game.result.rules if end.game.result else ())
        needed = tuple(card for run in decisions for card in run.script[0].cards)
    if step.judgement:
        yield from judgement_problems(start)
    for reply in step.replies:
        if not any(run.reply is reply and run.phase is not Phase.RIGHT for run in tried):
            yield fact("check-reply-unused", when=quoted(reply.when))
    if idle := tuple(rule for rule in step.rules if rule not in met):
        yield fact("check-rule-idle", rules=idle)
    if step.hint_cards and needed and not set(step.hint_cards) & set(needed):
        yield fact("check-hint-astray", cards=step.hint_cards)


def _in_the_question(run: Run, question: Question) -> Iterator[Fact]:
    if run.step.answer and not question.accepts(run.step.answer):
        stated = quoted(run.step.answer)
        yield fact("check-answer-differs", stated=stated, answer=question.right[0])
    if not question.is_worth_asking:
        yield fact("check-already-in-order")


def _wrong_answers(question: Question) -> Iterator[str]:
    """Every number and choice, and every answer of cards that is one slip from the right one."""
    if question.form is Form.NUMBER:
        yield from map(str, range(_NUMBERS_TRIED))
    elif question.form is Form.CHOICE:
        yield from dict(question.options)
    elif question.form is Form.PICK:
        right = cards_in(question.right[0])
        for card in question.cards:
            yield from map(written, ((card,), (*right, card), without(right, [card])))
    else:
        right = cards_in(question.right[0])
        for source, target in permutations(range(len(right)), 2):
            rest = [*right[:source], *right[source + 1 :]]
            yield written([*rest[:target], right[source], *rest[target:]])


def _tries(run: Run) -> list[Move]:
    """Whatever the table lets the learner try, legal or not."""
    layout = LAYOUTS[run.lesson.game.name]
    by_card = [move for card in run.view.hand for move in layout.card_moves(run.view, card)]
    return [run.script[0], *run.view.candidates(), *by_card]
