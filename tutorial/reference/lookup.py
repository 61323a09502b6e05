"""Looking things up: the rules, their house options, and the glossary."""

from engine.catalogue import GAMES, game_of_rule
from engine.facts import Facts, fact
from engine.house_rules import option_fact
from lessons import course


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


def house_options(rule: str) -> list[Facts]:
    """For each option that varies the rule, its values in words, the default first."""
    house = GAMES[game_of_rule(rule)].house_rules
    return [
        tuple(option_fact(name, value) for value in house.choices()[name])
        for name in house.varying(rule)
    ]


def lesson_on(rule: str) -> str | None:
    """The lesson with the most tasks on a rule."""
    tasks = {
        name: sum(step.is_task and rule in step.rules for step in lesson.steps)
        for name, lesson in course().items()
    }
    return max(tasks, key=tasks.__getitem__) if any(tasks.values()) else None
