"""A match as the table shows it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from engine import Game, Move, Verdict
from engine.advice import Advice, adviser_of
from engine.facts import Fact, Facts, Who, fact
from engine.words import Voice
from tutorial.play import example, table_names
from tutorial.play.analysis import Moment
from tutorial.play.match import Help, Match
from tutorial.table import blocks
from tutorial.table.layouts.base import Json, codes
from tutorial.table.offers import what_is_asked
from tutorial.table.positions import deal_of, finished, position
from tutorial.table.scenes import Painter
from tutorial.table.sitting import Control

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


@dataclass(frozen=True)
class Extras:
    """What one kind of table adds to the match's screen."""

    controls: Sequence[Control] = ()
    menu: Sequence[Control] = ()
    notes: Sequence[tuple[Facts, str]] = ()
    """Each with its tone. A task takes the place of the match's own."""
    actions: Sequence[tuple[str, Fact, int]] = ()
    """A row of buttons under the notes, each with its value."""
    title: Fact | None = None
    step: Fact | None = None
    parts: Json = field(default_factory=dict)
    keeps_hands_shut: bool = False
    """Cards that were never played stay hidden at the end, since other tables hold the same."""


def deal_label(match: Match) -> Fact:
    return fact("control-new-match" if match.is_over else "control-next-hand")


def undo_question(match: Match, asker: int, viewer: int) -> Facts:
    """What the others are asked to agree to."""
    place = len((match.undone(asker) or match).game.moves)
    taken_back = match.game.history()[place + 1 :]
    made = [event for game in taken_back[:1] for event in game.events(viewer)[:1]]
    more = [fact("undo-later-moves")] if taken_back[1:] else []
    return fact("undo-asks", seat=Who(asker)), *made, *more, fact("undo-do-you-agree")


def match_screen(
    match: Match,
    seat: int,
    log: Callable[[Painter], Json],
    remarks: Remarks,
    words: Voice,
    extras: Extras,
) -> Json:
    """With words that have no viewer it shows no hand, and everyone may look."""
    asked = match.awaited.get(words.viewer or 0)
    game = asked or match.game
    is_shut = bool(extras.keeps_hands_shut and game.result and any(game.hands))
    paint = Painter(game, words, seat, own_hand=bool(words.viewer), keeps_hands_shut=is_shut)
    view, number = paint.view(game), len(match.entries) + 1
    recalls = match.has(Help.MEMORY) and words.viewer and not game.result
    actions = [blocks.action(do, words.say(label), str(n)) for do, label, n in extras.actions]
    shown = position(game, paint, bool(asked)) | log(paint)
    shown |= {
        "phase": "over" if game.result else "offer" if match.asks_all else "play",
        "deal": deal_of(game),
        "title": words.say(extras.title or fact("match-title", level=LEVEL_NAMES[match.level])),
        "step": words.say(extras.step or fact("match-hand", hand=number, game=game.name)),
        "notes": list(_notes(match, asked, remarks, paint, extras)),
        "blocks": [blocks.chips("", actions)] if actions else [],
        "aid": blocks.remembered(adviser_of(view).memory(view), words) if recalls else [],
        "menu": list(_menu(match, paint, extras.menu)),
        "more": match.runs_on,
        "thinks": True,
    }
    if is_shut:
        figures = paint.layout.figures(view, words)
        shown["sheet"] = [(words.say(label), words.forms(figure)[""]) for label, figure in figures]
    if advice := remarks.advice:
        shown["look"] = codes((*advice.move.cards, *(remarks.asked.cards if remarks.asked else ())))
        chart = [blocks.chances(advice.chances, words)] if advice.chances else []
        shown["blocks"] = [*chart, *example.offer(advice.comparison, paint)]
    if remarks.file:
        shown["file"] = {"name": f"{game.name}-{number}.toml", "text": remarks.file}
    controls = [] if remarks.is_asking else list(extras.controls)
    # Alone, the button stays while the computer moves, so that it does not flicker.
    if match.has_coach and (asked or (match.runs_on and not match.names)):
        controls += _coaching(game, remarks)
    return finished(paint, shown | extras.parts, controls)


def _notes(
    match: Match, asked: Game | None, remarks: Remarks, paint: Painter, extras: Extras
) -> Iterator[Json]:
    seat = paint.seat
    if asked and not match.entries and not match.undone(seat):
        table = table_names.in_a_sentence(paint.house_rules)
        if welcome := (*table, *[fact("match-welcome")] * match.has_coach):
            yield paint.told(welcome, "say")
    if advice := remarks.advice:
        if advice.plan:
            yield paint.told(advice.plan, "info")
        question: Facts = ()
        if remarks.asked:
            label = paint.layout.label(match.game.view(seat), remarks.asked)
            question = (fact("coach-why-not", move=label),)
        yield paint.told((*question, *advice.reasons), "advice")
    elif remarks.is_asking:
        yield paint.told((fact("coach-which-move"),), "task")
    elif warning := remarks.warning:
        view = warning.view
        wait = fact("coach-warning", move=paint.layout.label(view, warning.move))
        yield paint.told((wait, adviser_of(view).cost(view, warning.size)), "mistake")
    elif asked and "task" not in (tone for _, tone in extras.notes):
        yield paint.told(what_is_asked(asked, seat), "task")
    yield from (paint.told(told, tone) for told, tone in extras.notes)
    if remarks.verdict is not None:
        yield paint.verdict(remarks.verdict)
    if remarks.file:
        yield paint.told((fact("match-saved"),), "info")


def _coaching(game: Game, remarks: Remarks) -> list[Control]:
    coach, why_not = ("coach", fact("control-coach")), ("why-not", fact("control-why-not"))
    anyway = "anyway", fact("control-anyway")
    if remarks.is_asking:
        return [("cancel", fact("control-never-mind"))]
    if remarks.asked:
        return [anyway, why_not]
    if remarks.warning:
        return [anyway, ("why", fact("control-why"))]
    return [why_not if remarks.advice and game.legal_moves()[1:] else coach]


def _menu(match: Match, paint: Painter, actions: Sequence[Control]) -> Iterator[Json]:
    view, layout, words = paint.view(match.game), paint.layout, paint.words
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
    for help_ in match.helps_on_offer:
        yield blocks.action("switch", words.say(_HELP_NAMES[help_]), help_, on=match.has(help_))
    yield from (blocks.action(do, words.say(label)) for do, label in actions)
