"""Rule ids. Each has a title and a text in the locales."""

from enum import StrEnum

from engine.facts import Fact


class RuleId(StrEnum):
    """Each game lists its rules in a subclass, in the order of the rules page."""

    @classmethod
    def added_by_us(cls) -> tuple[str, ...]:
        """Those that settle a point on which the standard rules say nothing."""
        return ()


def rule_fact(rule: str) -> Fact:
    """Its plain form is the rule's title, `-text` the rule, `-ours` what we chose in it."""
    return Fact("rule-" + rule.replace(".", "-"))
