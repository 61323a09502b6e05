"""A match as the table shows it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine import Game, Move, Verdict
from engine.advice import Advice, adviser_of
from engine.facts import Fact, Facts, fact
from engine.words import Voice
from tutorial.play import example, table_names
from tutorial.play.analysis import Moment
from tutorial.play.match import SEAT, Help, Match
from tutorial.play.stepping import news
from tutorial.table import blocks
from tutorial.table.layouts.base import Json, codes
from tutorial.table.offers import what_is_asked
from tutorial.table.positions import deal_of, finished, position
from tutorial.table.scenes import Painter
from tutorial.table.sitting import Control

_MOST_LOGGED = 20
LEVEL_NAMES = {
    "beginner": fact("level-beginner"),
    "club": fact("level-club"),
    "strong": fact("level-strong"),
}
_HELP_NAMES = {
    Help.MEMORY: fact("help-memory"),
    Help.WARNINGS: fact("help-warnings"),
    Help.EVERY_OFFER: fact("help-every-offer"),
}


@dataclass(frozen=True)
class Remarks:
    """What a tap that made no move has brought."""

    verdict: Verdict | None = None
    advice: Advice | None = None
    warning: Moment | None = None
    is_asking: bool = False
    """The next move that is tried is to be compared with the coach's, and not played."""
    asked: Move | None = None
    """The move that the `advice` is about, in place of the coach's."""
    file: str = ""


def match_screen(
    match: Match, seen: Game | None, remarks: Remarks, words: Voice, exits: Sequence[Control]
) -> Json:
    game = match.game
    view, paint = game.view(SEAT), Painter(game, words, SEAT)
    number = len(match.entries) + 1
    recalled = adviser_of(view).memory(view) if Help.MEMORY in match.helps else ()
    shown = position(game, paint, match.awaits_learner) | _lately(game, seen, paint)
    shown |= {
        "phase": "over" if game.result else "play",
        "deal": deal_of(game),
        "title": words.word("match-title", level=LEVEL_NAMES[match.level]),
        "step": words.word("match-hand", hand=number, game=game.name),
        "notes": list(_notes(match, remarks, paint)),
        "aid": [] if game.result else blocks.remembered(recalled, words),
        "menu": list(_menu(match, paint, exits)),
        "more": match.runs_on,
        "thinks": True,
    }
    if advice := remarks.advice:
        shown["look"] = codes((*advice.move.cards, *(remarks.asked.cards if remarks.asked else ())))
        chart = [blocks.chances(advice.chances, words)] if advice.chances else []
        shown["blocks"] = [*chart, *example.offer(advice.comparison, paint)]
    if remarks.file:
        shown["file"] = {"name": f"{game.name}-{number}.toml", "text": remarks.file}
    return finished(paint, shown, _controls(match, remarks))


def _lately(game: Game, seen: Game | None, paint: Painter) -> Json:
    """The last moves in words, and as frames those made since the last screen."""
    line = game.history()[-2 * _MOST_LOGGED - 1 :]
    first_unseen = next((n + 1 for n, earlier in enumerate(line) if earlier is seen), len(line))
    heard = [(n, told) for n, later in enumerate(line) if (told := news(later, SEAT))]
    lately = heard[-_MOST_LOGGED:]
    return {
        "log": [paint.told(told) for _, told in lately],
        "frames": [paint.frame(line[n]) for n, _ in lately if n >= first_unseen],
    }


def _notes(match: Match, remarks: Remarks, paint: Painter) -> Iterator[Json]:
    game = match.game
    if match.awaits_learner and not match.entries and not match.undone():
        table = table_names.in_a_sentence(game.view(SEAT).house_rules)
        yield paint.told((*table, fact("match-welcome")), "say")
    if advice := remarks.advice:
        if advice.plan:
            yield paint.told(advice.plan, "info")
        question: Facts = ()
        if remarks.asked:
            label = paint.layout.label(game.view(SEAT), remarks.asked)
            question = (fact("coach-why-not", move=label),)
        yield paint.told((*question, *advice.reasons), "advice")
    elif remarks.is_asking:
        yield paint.told((fact("coach-which-move"),), "task")
    elif warning := remarks.warning:
        view = warning.view
        wait = fact("coach-warning", move=paint.layout.label(view, warning.move))
        yield paint.told((wait, adviser_of(view).cost(view, warning.size)), "mistake")
    elif match.awaits_learner:
        yield paint.told(what_is_asked(game, SEAT), "task")
    if remarks.verdict is not None:
        yield paint.verdict(remarks.verdict)
    if remarks.file:
        yield paint.told((fact("match-saved"),), "info")


def _controls(match: Match, remarks: Remarks) -> list[Control]:
    undo = [("undo", fact("control-undo"))] if match.undone() else []
    if match.game.result:
        deal = fact("control-new-match" if match.is_over else "control-next-hand")
        return [*undo, ("review", fact("control-review")), ("deal", deal)]
    coach, why_not = ("coach", fact("control-coach")), ("why-not", fact("control-why-not"))
    anyway = "anyway", fact("control-anyway")
    if remarks.is_asking:
        return [("cancel", fact("control-never-mind"))]
    if remarks.asked:
        return [*undo, anyway, why_not]
    if remarks.warning:
        return [*undo, anyway, ("why", fact("control-why"))]
    return [*undo, why_not if remarks.advice and match.game.legal_moves()[1:] else coach]


def _menu(match: Match, paint: Painter, exits: Sequence[Control]) -> Iterator[Json]:
    view, layout, words = match.game.view(SEAT), paint.layout, paint.words
    if trick := layout.last_trick(view, words):
        yield blocks.heading(words.word("match-last-trick"))
        yield blocks.labelled_cards((card, words.say(who), took) for card, who, took in trick)
    columns = layout.columns(view, words)

    def row(label: str, scores: Sequence[int]) -> list[str]:
        return [label, *(str(words.forms(layout.figure(score))[""]) for score in scores)]

    yield blocks.heading(words.word("sheet"))
    yield blocks.grid(
        [
            ["", *(words.say(column.name) for column in columns)],
            *(
                row(words.number(number), [entry[column.place] for column in columns])
                for number, entry in enumerate(match.sheet, 1)
            ),
            row(words.word("sheet-total"), [column.total for column in columns]),
        ]
    )
    if match.sheet and (notes := layout.sheet_notes(view)):
        yield blocks.remark(words.tell(notes))
    yield table_names.in_full(view.house_rules, words)
    for help_, label in _HELP_NAMES.items():
        yield blocks.action("switch", words.say(label), help_, on=help_ in match.helps)
    actions: list[tuple[str, Fact]] = [("save", fact("control-save-hand")), *exits]
    yield from (blocks.action(do, words.say(label)) for do, label in actions)
