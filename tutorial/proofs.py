"""Proving a lesson sound, by playing it to its end as a learner would."""

from collections.abc import Iterator

from engine import Game, Move
from engine.cards import DECK, JOKER
from engine.facts import Fact, cited, fact
from engine.notation import quoted
from engine.scenario import replay
from engine.words import LANGUAGES
from lessons.model import Lesson, Text
from tutorial.runner import Phase, Run
from tutorial.scripts import seen_cards, since
from tutorial.table.layouts import LAYOUTS

_CARDS = {str(card): card for card in (*DECK, JOKER)}


def problems(lesson: Lesson) -> Iterator[Fact]:
    yield from _lacking_a_language("title", lesson.title)
    yield from _lacking_a_language("about", lesson.about)
    if broken := _refused_script(lesson):
        yield broken
        return
    run = Run.begin(lesson)
    for number in range(1, len(lesson.steps) + 1):
        decisions, end = _main_line(run)
        found = [*_in_the_words(run, end), *(_in_the_task(decisions, end) if decisions else ())]
        if end.phase not in (Phase.READ, Phase.RIGHT):
            yield fact("check-in-step", step=number, problem=fact("check-goal-not-met"))
            return
        yield from (fact("check-in-step", step=number, problem=problem) for problem in found)
        run = end.forward()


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


def _main_line(run: Run) -> tuple[list[Run], Run]:
    """The run at each of the learner's scripted moves, and after the last."""
    decisions = []
    while run.phase is Phase.TASK and run.script:
        decisions.append(run)
        run = run.play(run.script[0])
    return decisions, run


def _lacking_a_language(key: str, text: Text) -> Iterator[Fact]:
    for lang in LANGUAGES:
        if text and lang not in text.by_language:
            yield fact("check-language-missing", key=f"{key}.{lang}")


def _in_the_words(run: Run, end: Run) -> Iterator[Fact]:
    step = run.step
    before, after = (seen_cards(r.game.history(), step.seat) for r in (run, end))
    for key, text in step.texts():
        yield from _lacking_a_language(key, text)
        named = [set(text.cards(lang)) for lang in LANGUAGES]
        if odd := set.union(*named) - set.intersection(*named):
            yield fact("check-languages-differ", key=key, cards=tuple(sorted(odd)))
        if unseen := set.union(*named) - (after if key == "then" else before):
            yield fact("check-card-unseen", key=key, cards=tuple(sorted(unseen)))
    on_the_table = seen_cards([run.game], step.seat)
    if unseen := set(step.hint_cards) - on_the_table:
        yield fact("check-card-unseen", key="hint.cards", cards=tuple(sorted(unseen)))
    places = LAYOUTS[run.lesson.game.name].places
    for word in step.look:
        if word not in places and _CARDS.get(word) not in on_the_table:
            yield fact("check-nothing-to-look-at", text=quoted(word), places=places)


def _in_the_task(decisions: list[Run], end: Run) -> Iterator[Fact]:
    step = end.step
    tried = [run.play(move) for run in decisions for move in run.game.legal_moves()]
    for reply in step.replies:
        if not any(run.reply is reply and run.phase is not Phase.RIGHT for run in tried):
            yield fact("check-reply-unused", when=quoted(reply.when))
    met = {rule for game in since(end.start, end.game) for rule in cited(game.events(step.seat))}
    met |= {
        rule for run in decisions for move in _tries(run) for rule in run.game.check(move).rules
    }
    if idle := tuple(rule for rule in step.rules if rule not in met):
        yield fact("check-rule-idle", rules=idle)


def _tries(run: Run) -> list[Move]:
    """Whatever the table lets the learner try, legal or not."""
    layout = LAYOUTS[run.lesson.game.name]
    by_card = [move for card in run.view.hand for move in layout.card_moves(run.view, card)]
    return [run.script[0], *run.view.candidates(), *by_card]
