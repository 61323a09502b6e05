"""A game's drills, and how each rule is going."""

from collections.abc import Iterator

from engine.rulebook import rule_fact
from engine.words import Voice
from lessons.drills import DRILLS
from tutorial.learning.activities import REVIEW, Drilling, own_rules
from tutorial.pages.my_table import table_link
from tutorial.pages.play import mistakes_link
from tutorial.pages.tabs import game_heading
from tutorial.progress.record import MASTERED, Skill, now
from tutorial.progress.schedule import to_review
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, link
from tutorial.visit.visit import Visit


def practice_page(visit: Visit, game: str) -> Iterator[Block]:
    words, skills = visit.words, visit.keeper.record.rules
    rules = own_rules(visit.keeper.record, game)
    yield from game_heading(game, "practice", words)
    yield table_link(visit, game)
    waiting = to_review(skills, rules, now())
    label = words.word("practice-review", rules=len(waiting))
    yield link(label, {"drill": f"{game}/{REVIEW}"}, "main wide")
    yield from mistakes_link(visit, game)
    yield blocks.heading(words.word("practice-drills"))
    yield blocks.listed(
        link(words.say(drill.title), {"drill": f"{game}/{drill.name}"}, "panel")
        for drill in DRILLS[game]
    )
    yield blocks.heading(words.word("practice-mastery"))
    yield blocks.text(words.word("practice-mastery-about", run=MASTERED), "soft")
    yield blocks.mastery(
        _mastery(rule, skills.get(rule, Skill()), rule in waiting, words) for rule in rules
    )


def _mastery(rule: str, skill: Skill, waits: bool, words: Voice) -> tuple[str, str, str, str, str]:
    flag = words.word("practice-waiting") if waits else ""
    dots = "●" * skill.level + "○" * (MASTERED - skill.level)
    spoken = words.word("practice-level", level=skill.level, most=MASTERED)
    return rule, words.say(rule_fact(rule)), flag, dots, spoken


def drill_page(visit: Visit, name: str) -> Iterator[Block]:
    game, _, topic = name.partition("/")
    yield visit.table("drill", lambda: Drilling(game, topic, visit.keeper), has_company=True)
