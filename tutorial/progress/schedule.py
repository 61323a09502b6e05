"""What to do next: the next lesson, and the rules that are due to come back."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from random import Random

from tutorial.progress.record import Record, Skill


@lru_cache(maxsize=4096)
def due_at(skill: Skill) -> int:
    """The schedule is worked out from the tries, so that merged records need no repair."""
    if not skill.tries:
        return 0
    return skill.earlier.after(skill.tries[:-1]).due_after(*skill.tries[-1])


def to_review(skills: Mapping[str, Skill], names: Iterable[str], at: int) -> list[str]:
    """Those that were last missed or have fallen due, the most overdue first."""
    tried = {name: skill for name in names if (skill := skills.get(name)) and skill.tries}
    due = [name for name, skill in tried.items() if not skill.tries[-1][1] or due_at(skill) <= at]
    return sorted(due, key=lambda name: due_at(tried[name]))


def next_rule(record: Record, rules: list[str], last: str | None, at: int, dice: Random) -> str:
    """One that is due; otherwise any, the weaker the likelier. Never the same twice running."""
    others = [rule for rule in rules if rule != last] or rules
    for rule in to_review(record.rules, others, at):
        if due_at(record.rules[rule]) <= at:
            return rule
    weights = [1 / (1 + record.rules.get(rule, Skill()).level) for rule in others]
    return dice.choices(others, weights)[0]


def next_lesson(record: Record, lessons: Iterable[str]) -> str | None:
    """The one last left half way; otherwise the first that is not done."""
    open_ones = [name for name in lessons if not record.place(name).done]
    begun = [name for name in open_ones if record.place(name).step]
    return max(begun, key=record.place) if begun else next(iter(open_ones), None)
