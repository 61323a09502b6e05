"""A class's question as the table shows it: the same cards on the phones and on the projector."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from engine.advice import adviser_of
from engine.cards import Card
from engine.facts import Facts, fact
from tutorial.classroom.polls import Poll
from tutorial.table import blocks
from tutorial.table.layouts.base import Json, codes
from tutorial.table.offers import what_is_asked
from tutorial.table.positions import deal_of, finished, position
from tutorial.table.scenes import Painter
from tutorial.table.screens import screen
from tutorial.table.sitting import Control
from tutorial.voices import voice

Told = tuple[Facts, str]
"""A note and its tone."""


def painter(poll: Poll, lang: str) -> Painter:
    return Painter(poll.game, voice(lang, poll.seat), poll.seat, poll.open_hands)


def poll_screen(
    poll: Poll,
    lang: str,
    notes: Sequence[Told],
    controls: Sequence[Control] = (),
    may_answer: bool = False,
    is_revealed: bool = False,
) -> Json:
    """Until it is revealed, nothing in it tells the answer or whether a move is legal."""
    paint, cards = painter(poll, lang), _cards(poll, lang, may_answer, is_revealed)
    asked: Any = [] if is_revealed and not poll.question else cards["notes"]
    parts = cards | {
        "title": paint.words.word("poll-title"),
        "step": "",
        "progress": 0,
        "notes": [*asked, *(paint.told(facts, tone) for facts, tone in notes if facts)],
        "controls": [{"do": do, "label": paint.words.say(label)} for do, label in controls],
    }
    cited_before: Any = cards["rules"]
    return parts | {"rules": paint.rules() | cited_before}


@lru_cache(maxsize=64)
def _cards(poll: Poll, lang: str, may_answer: bool, is_revealed: bool) -> Json:
    if poll.question:
        run = poll.run.answer(poll.best[0]) if is_revealed else poll.run
        seated = voice(lang, poll.seat)
        shown = screen(run, None, seated, ()) | {"phase": "poll"}
        if is_revealed and not run.at_a_table:
            scene: Any = shown["scene"]
            shown["scene"] = scene | {"felt": scene["felt"] | {"given": ""}}
        if not may_answer:
            asked = screen(poll.run, None, seated, ())["notes"] if poll.run.at_a_table else []
            return shown | {"question": None, "notes": asked}
        # "Check" would promise a verdict.
        words: Any = shown["words"]
        if not run.at_a_table:
            how = fact("poll-how", form=poll.question.form.value)
            shown["notes"] = [painter(poll, lang).told((how,), "task")]
        return shown | {
            "words": words | {"ui": words["ui"] | {"check": voice(lang).word("poll-send")}}
        }
    game, paint, view = poll.game, painter(poll, lang), poll.run.view
    layout, shown = paint.layout, position(poll.game, paint, may_move=False)
    shown |= {
        "phase": "poll",
        "deal": deal_of(game),
        "allOpen": poll.open_hands,
        "scene": paint.scene(game, swept=True),
        "aid": blocks.remembered(adviser_of(view).memory(view), paint.words),
        "notes": [paint.told((fact("poll-your-move"), what_is_asked(game, poll.seat)[0]), "task")],
        "look": codes(game.read_move(poll.best[0]).cards) if is_revealed else [],
    }
    if may_answer:
        shown |= {
            "mayMove": True,
            "mayLay": layout.may_lay(view),
            "buttons": [paint.button(view, move) for move in layout.buttons(view)],
            "cards": {
                str(card): paint.named(card) | {"tries": _tries(poll, paint, card)}
                for card in view.hand
            },
        }
    return finished(paint, shown, ())


def _tries(poll: Poll, paint: Painter, card: Card) -> list[Json]:
    """All look allowed: a pupil who would break a rule is one whom the teacher wants to find."""
    view, layout = poll.run.view, paint.layout
    return [
        paint.button(view, move) | {"legal": True, "place": layout.target(move)}
        for move in layout.card_moves(view, card)
    ]


def right_answer(poll: Poll) -> Told:
    answer, reasons = poll.best
    return (fact("poll-right", answer=poll.worded(answer)), *reasons), "good"
