"""Mistakes at a table of Continental."""

from collections.abc import Iterator, Mapping
from functools import partial

from engine.continental.options import Options
from engine.continental.questions.disputes import rules_broken
from engine.facts import Fact, fact
from tutorial.pages.forms import Form
from tutorial.pages.referee.desk import Matters, address
from tutorial.pages.referee.mistakes.remedies import MISDEALS, broken, remedies
from tutorial.pages.referee.picking import answer
from tutorial.pages.referee.scoring.continental import GAME, player_names, seated
from tutorial.score_sheets.continental import ContinentalScore
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, button

_PENALTIES = (5, 10, 20, 25, 50)
_REMEDIES = {
    "wrong-count": ("remedy-c-even-out", "remedy-deal-again", "remedy-c-points"),
    "wrong-dealer": ("remedy-right-dealer", "remedy-let-deal-stand"),
    "wrong-pack": ("remedy-mend-pack",),
    "hand-seen": ("remedy-play-on", "remedy-c-replace", "remedy-c-peeked"),
    "stock-seen": ("remedy-c-bury", "remedy-c-show-all", "remedy-c-peeked"),
    "early-draw": ("remedy-c-put-back", "remedy-c-keep-it", "remedy-c-points"),
    "early-claim": ("remedy-c-offer-again", "remedy-c-points"),
    "early-play": ("remedy-take-back", "remedy-c-points"),
}
_WITH_POINTS = {"remedy-c-points", "remedy-c-peeked"}
_EXPOSED = {"hand-seen": "referee-hand-seen", "stock-seen": "referee-stock-seen"}
_OUT_OF_TURN = {
    "early-draw": "referee-early-draw",
    "early-claim": "referee-early-claim",
    "early-play": "referee-early-play",
}


def _mistake(cases: Mapping[str, str], form: Form, options: Options) -> Iterator[Block]:
    case = yield from answer(form, "referee-what-happened", "case", cases)
    yield from broken(rules_broken(seated(form, options), case), form.words)
    yield from remedies(_REMEDIES[case], form.words)
    if _WITH_POINTS.intersection(_REMEDIES[case]):
        yield blocks.group("penalty", _penalty(form))


def _penalty(form: Form) -> Iterator[Block]:
    visit, words, score = form.visit, form.words, ContinentalScore(form.visit.keeper)
    names = dict(enumerate(player_names(score, words)))
    yield blocks.text(words.word("remedy-penalty"), "strong")
    block, column = form.choice(words.word("remedy-whose"), "offender", names, -1)
    yield block
    sizes = {points: words.number(points) for points in _PENALTIES}
    points = yield from form.one_of(words.word("remedy-c-how-many"), "points", sizes)
    if column not in names:
        return
    entry = words.word("remedy-c-entry", name=names[column], points=points)

    def enter() -> Fact:
        score.enter_penalty(column, points)
        form.forget("offender")
        visit.go(address(GAME))
        return fact("remedy-written", entry=entry)

    yield button(entry, visit.offer("penalty", enter), "main")


MISTAKES: Matters[Options] = {
    "misdeal": ("referee-misdeal", partial(_mistake, MISDEALS)),
    "exposed": ("referee-exposed", partial(_mistake, _EXPOSED)),
    "turn": ("referee-out-of-turn", partial(_mistake, _OUT_OF_TURN)),
}
