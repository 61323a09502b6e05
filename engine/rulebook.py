"""Rule ids. Each has a title and a text in the locales."""

from enum import StrEnum

from engine.facts import Fact


class RuleId(StrEnum):
    """Each game lists its rules in a subclass, in the order of the rules page."""


def rule_fact(rule: str) -> Fact:
    """Its plain form is the rule's title, `-text` the rule, `-ours` what we chose in it."""
    return Fact("rule-" + rule.replace(".", "-"))
