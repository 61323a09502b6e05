"""Looking things up: the rules, their house options, and the glossary."""

from collections.abc import Iterator
from enum import StrEnum

from engine.catalogue import GAMES, game_of_rule
from engine.facts import Fact, Facts, fact
from engine.house_rules import HouseRules, option_fact
from lessons.catalogue import lesson_at, route


def _terms(*messages: str) -> Facts:
    return tuple(map(fact, messages))


GLOSSARY = (
    (
        fact("glossary-cards"),
        _terms(
            *("term-card", "term-pack", "term-suit", "term-rank"),
            *("term-spades", "term-hearts", "term-diamonds", "term-clubs"),
            *("term-ace", "term-king", "term-queen", "term-jack", "term-ten", "term-nine"),
            *("term-joker", "term-shuffle", "term-deal", "term-turn", "term-void"),
        ),
    ),
    (
        fact("game-twenty-nine"),
        _terms(
            *("term-hand", "term-partner", "term-bid", "term-pass", "term-bidder", "term-match"),
            *("term-target", "term-trick", "term-lead", "term-follow", "term-trump", "term-ask"),
            *("term-ruff", "term-seventh", "term-pair", "term-double", "term-single"),
            *("term-catchable", "term-sixes", "term-pip", "term-set-won"),
        ),
    ),
    (
        fact("game-continental"),
        _terms(
            *("term-round", "term-contract", "term-meld", "term-set", "term-run", "term-stock"),
            *("term-pile", "term-draw", "term-discard", "term-claim", "term-penalty"),
            *("term-lay-down", "term-add", "term-close"),
        ),
    ),
)


class Source(StrEnum):
    STANDARD = "standard"
    OURS = "ours"
    """The standard rules leave the point open, and this is how we settle it."""
    OTHER_TABLES = "other"


def source_of(rule: str, table: HouseRules) -> Source:
    """Of the rule as this table plays it, or as the nearest one does."""
    differences = table.changed().keys() - table.standard
    is_reworded = not differences.isdisjoint(table.reworded_by.get(rule, ()))
    if is_reworded or not type(table)().plays(rule):
        return Source.OTHER_TABLES
    is_ours = rule in GAMES[game_of_rule(rule)].rule_ids.added_by_us()
    return Source.OURS if is_ours else Source.STANDARD


def other_ways(rule: str, table: HouseRules) -> Iterator[tuple[Source, Fact]]:
    """Each value, but the table's own, of each option that varies a rule."""
    if not type(table)().plays(rule):
        return  # The rule is itself the other way.
    for name in table.varying(rule):
        usual, *_ = values = table.choices()[name]
        for value in values:
            is_standard = value == usual or name in table.standard
            if value != getattr(table, name):
                source = Source.STANDARD if is_standard else Source.OTHER_TABLES
                yield source, option_fact(name, value)


def lesson_on(rule: str, table: HouseRules) -> str | None:
    """The lesson with the most tasks on a rule, in the course of a table that plays it."""
    table, game = table.playing(rule), game_of_rule(rule)
    tasks = {
        name: sum(step.is_task and rule in step.rules for step in lesson_at(name, table).steps)
        for name in route(game, table)
    }
    return max(tasks, key=tasks.__getitem__) if any(tasks.values()) else None
