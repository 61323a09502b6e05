"""What a pupil may see of a position. It is drawn from one seat's view and nothing else."""

from typing import cast

from engine.questions import Question
from engine.views import SeatView
from engine.words import Voice
from tutorial.paper.games import PAPERS
from tutorial.paper.markup import box, row
from tutorial.table.layouts import LAYOUTS
from tutorial.table.layouts.base import codes


def table(game: str, view: SeatView, words: Voice, swept: bool = True) -> str:
    layout = LAYOUTS[game]
    hand = cast(list[str], layout.hand(view)[layout.usual_order(view)])
    # Once a hand is over, its score is what the pupil is asked for.
    felt = PAPERS[game].table(layout.felt(view, words, swept), words, bool(view.to_move))
    return box("div", "table", felt, row(hand, words.word("paper-your-cards")) if hand else "")


def spread(question: Question, words: Voice) -> str:
    rows = [row(codes(cards), words.say(label)) for label, cards in question.rows]
    if question.cards:
        # On a screen they lie where the hand does, which says whose they are.
        rows.append(row(codes(question.cards), words.word("paper-your-cards") if rows else ""))
    return box("div", "spread", *rows) if rows else ""
