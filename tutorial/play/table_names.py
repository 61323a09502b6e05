"""Telling a player which house rules a hand is played by."""

from engine.facts import Fact, Facts, fact
from engine.house_rules import HouseRules, option_fact
from engine.words import Voice
from tutorial.table import blocks
from tutorial.table.layouts.base import Json


def _name(rules: HouseRules) -> Fact:
    if preset := rules.whole_preset():
        return fact("table-preset", preset=fact(f"preset-{preset}"))
    return fact("table-custom" if rules.changed() else "table-usual")


def in_a_sentence(rules: HouseRules) -> Facts:
    """Nothing for the usual table. A preset is named, and other differences are spelled out."""
    preset, others = rules.beside_a_preset()
    if preset not in rules.presets:
        return rules.described()
    named = fact("table-preset", preset=fact(f"preset-{preset}"))
    return named, *(fact("at-this-table", rule=option_fact(*other)) for other in others.items())


def in_full(rules: HouseRules, words: Voice) -> Json:
    """The table's name, which opens to show how it differs."""
    name, differences = _name(rules), rules.differences()
    if not differences:
        return blocks.remark(words.say(name))
    title = words.tell((name, fact("table-differences", differences=len(differences))))
    return blocks.folded(title, map(words.say, differences))
