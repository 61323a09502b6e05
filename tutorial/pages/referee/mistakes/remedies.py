"""The rule that was broken, and then the remedies, which are no rules."""

from collections.abc import Iterable, Iterator

from engine.facts import Facts, cited
from engine.rulebook import rule_fact
from engine.words import Voice
from tutorial.pages.referee.rulings import ruling
from tutorial.visit import blocks
from tutorial.visit.blocks import Block

MISDEALS = {
    "wrong-count": "referee-wrong-count",
    "wrong-dealer": "referee-wrong-dealer",
    "wrong-pack": "referee-wrong-pack",
}


def broken(rules: Facts, words: Voice) -> Iterator[Block]:
    if not rules:
        return ruling(words.word("referee-no-rule"), (), words, "still")
    headline = words.word("referee-broken", rule=rule_fact(cited(rules)[0]))
    return ruling(headline, rules, words, "refused still")


def remedies(messages: Iterable[str], words: Voice) -> Iterator[Block]:
    yield blocks.heading(words.word("remedy-heading"))
    yield blocks.text(words.word("remedy-own-choice"), "soft")
    yield blocks.bullets(map(words.word, messages))
