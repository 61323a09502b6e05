"""Rule ids. Each has a title and a text in the locales."""

from enum import StrEnum

from engine.facts import Fact


class RuleId(StrEnum):
    """Each game lists its rules in a subclass, in the order of the rules page."""

    @classmethod
    def of_other_tables(cls) -> tuple[str, ...]:
        """Those that only a house rule brings in."""
        return ()


def rule_fact(rule: str) -> Fact:
    """Its plain form is the rule's title, `-text` the rule, `-ours` what we chose in it."""
    return Fact("rule-" + rule.replace(".", "-"))
