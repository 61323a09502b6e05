"""Mistakes at a table of Twenty-Nine."""

from collections.abc import Iterator, Mapping
from functools import partial

from engine.facts import Fact, fact
from engine.twenty_nine.options import Options
from engine.twenty_nine.questions.disputes import rules_broken
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.scoring import SET
from tutorial.pages.forms import Form, numbered
from tutorial.pages.referee.desk import Matters, address
from tutorial.pages.referee.mistakes.remedies import MISDEALS, broken, remedies
from tutorial.pages.referee.picking import answer
from tutorial.pages.referee.scoring.twenty_nine import GAME, end_the_hand, pips_for, team_names
from tutorial.score_sheets.twenty_nine import TEAMS, TwentyNineScore
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, button

_REMEDIES = {
    "revoke": ("remedy-t-put-right", "remedy-t-lose-hand", "remedy-deal-again"),
    "wrong-count": ("remedy-even-out", "remedy-deal-again", "remedy-t-pip"),
    "wrong-dealer": ("remedy-right-dealer", "remedy-let-deal-stand"),
    "wrong-pack": ("remedy-mend-pack",),
    "hand-seen": ("remedy-play-on", "remedy-t-face-up", "remedy-deal-again", "remedy-t-peeked"),
    "trump-seen": ("remedy-t-choose-again", "remedy-deal-again", "remedy-t-peeked"),
    "early-card": ("remedy-take-back", "remedy-t-face-up", "remedy-t-pip"),
    "early-lead": ("remedy-take-back", "remedy-t-accept-lead", "remedy-t-pip"),
    "early-bid": ("remedy-t-bid-void", "remedy-t-partner-passes", "remedy-deal-again"),
}
_WITH_PIPS = {"remedy-t-lose-hand", "remedy-t-pip", "remedy-t-peeked"}


def _mistake(form: Form, options: Options, cases: Mapping[str, str]) -> Iterator[Block]:
    case = yield from answer(form, "referee-what-happened", "case", cases)
    yield from broken(rules_broken(options, case), form.words)
    yield from _remedies(form, case)


def _remedies(form: Form, case: str) -> Iterator[Block]:
    visit, words, score = form.visit, form.words, TwentyNineScore(form.visit.keeper)
    yield from remedies(_REMEDIES[case], words)
    if not score.tricks.is_blank:
        yield button(words.word("remedy-t-forget"), visit.offer("forget", score.tricks.wipe))
    if _WITH_PIPS.intersection(_REMEDIES[case]) and not score.set_is_over:
        yield blocks.group("penalty", _penalty(form))


def remedies_for_a_wrong_card(form: Form) -> Iterator[Block]:
    return _remedies(form, "revoke")


def _penalty(form: Form) -> Iterator[Block]:
    visit, words = form.visit, form.words
    yield blocks.text(words.word("remedy-penalty"), "strong")
    block, team = form.choice(words.word("remedy-whose"), "offender", team_names(words), -1)
    yield block
    pips = yield from form.one_of(
        words.word("remedy-t-pips"), "pips", numbered(range(1, SET + 1), words)
    )

    def enter(column: int, change: int) -> Fact:
        end_the_hand(form, column, change)
        form.forget("offender", "pips", "hand")
        visit.go(address(GAME))
        return fact("remedy-written", entry=pips_for(column, change, words))

    if team in TEAMS:
        ways = {"penalty": (team, -pips), "award": (1 - team, pips)}
        buttons = (
            button(pips_for(*way, words), visit.offer(name, partial(enter, *way)), "main")
            for name, way in ways.items()
        )
        yield blocks.text(words.word("remedy-t-either"), "soft")
        yield blocks.group("across", buttons)


def _not_following(form: Form, options: Options) -> Iterator[Block]:
    yield from broken(rules_broken(options, "revoke"), form.words)
    yield blocks.link(form.words.word("referee-check-cards"), address(GAME, "play"), "aside")
    yield from _remedies(form, "revoke")


def _misdeal(form: Form, options: Options) -> Iterator[Block]:
    yield from _mistake(form, options, MISDEALS)
    if options.plays(Rule.REDEAL):
        yield blocks.link(form.words.word("referee-redeal"), {"rule": Rule.REDEAL}, "aside")


def _exposed(form: Form, options: Options) -> Iterator[Block]:
    cases = {"hand-seen": "referee-hand-seen", "trump-seen": "referee-trump-seen"}
    return _mistake(form, options, cases)


def _out_of_turn(form: Form, options: Options) -> Iterator[Block]:
    cases = {
        "early-card": "referee-early-card",
        "early-lead": "referee-early-lead",
        "early-bid": "referee-early-bid",
    }
    return _mistake(form, options, cases)


MISTAKES: Matters[Options] = {
    "revoke": ("referee-revoke", _not_following),
    "misdeal": ("referee-misdeal", _misdeal),
    "exposed": ("referee-exposed", _exposed),
    "turn": ("referee-out-of-turn", _out_of_turn),
}
