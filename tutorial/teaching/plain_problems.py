"""What `check` finds, told by the names on the page and with what to do about it."""

from collections.abc import Iterable

from engine.facts import Fact, Facts, fact
from tutorial.teaching.materials import one_language_being_enough

TEXT_NAMES = {
    "title": fact("write-title"),
    "say": fact("write-say"),
    "hint": fact("write-hint"),
    "then": fact("write-then"),
    "idea": fact("write-then"),
}
_ADVICE = {
    "check-unsolvable": "write-unsolvable",
    "check-needs-guess": "write-needs-guess",
    "check-every-move-works": "write-every-move-works",
    "prove-too-deep": "write-too-deep",
    "prove-t-unsupported": "write-unsupported",
}
_ABOUT_A_TEXT = {"check-card-unseen": "write-unseen", "check-languages-differ": "write-differ"}


def plainly(problems: Iterable[Fact], numbered: bool = False) -> Facts:
    """`numbered` keeps the number of the step."""
    return tuple(_plain(problem, numbered) for problem in one_language_being_enough(problems))


def _plain(problem: Fact, numbered: bool) -> Fact:
    details = dict(problem.details)
    if isinstance(inner := details.get("problem"), Fact):
        told = _plain(inner, numbered)
        return fact("check-in-step", step=details["step"], problem=told) if numbered else told
    if problem.message in _ABOUT_A_TEXT and (name := TEXT_NAMES.get(str(details["key"]))):
        return fact(_ABOUT_A_TEXT[problem.message], text=name, cards=details["cards"])
    return fact(_ADVICE[problem.message]) if problem.message in _ADVICE else problem
