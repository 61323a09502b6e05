"""“Your first hand with real cards”, one stage to a page."""

from collections.abc import Iterator

from engine.house_rules import HouseRules
from engine.notation import read_number
from engine.rulebook import rule_fact
from engine.words import Voice
from tutorial.guides import GUIDES
from tutorial.guides.stages import Arrow, Label, Placed, Stage
from tutorial.pages.my_table import table_link
from tutorial.pages.tabs import game_heading
from tutorial.paper.document import document
from tutorial.paper.sheets import rule_card
from tutorial.progress.my_table import my_table
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, link
from tutorial.visit.visit import Visit


def guide_page(visit: Visit, game: str) -> Iterator[Block]:
    words, table = visit.words, my_table(visit.keeper.record, game)
    stages, number = GUIDES[game](table), read_number(visit.address.get("step", "")) or 0
    if not 1 <= number <= len(stages):
        yield from _contents(visit, game, stages)
        return
    stage = stages[number - 1]
    forms = words.forms(stage.words)
    yield blocks.heading(str(forms[""]), 1)
    yield blocks.progress(number, len(stages))
    yield _picture(stage, str(forms[""]), words)
    yield from map(blocks.text, str(forms["-text"]).split("\n"))
    yield from _rules(stage, table, words)
    if number == len(stages):
        yield _rule_card(visit, game)
    yield blocks.group("across onward", _ways_on(game, number, len(stages), words))


def _contents(visit: Visit, game: str, stages: list[Stage]) -> Iterator[Block]:
    words = visit.words
    yield from game_heading(game, "guide", words)
    yield blocks.heading(words.word("guide-title"))
    yield blocks.text(words.word("guide-about"))
    yield link(words.word("guide-begin"), {"guide": game, "step": "1"}, "start")
    yield _rule_card(visit, game)
    yield table_link(visit, game)
    yield blocks.listed(
        link(
            f"{words.number(n)}. {words.say(stage.words)}", {"guide": game, "step": str(n)}, "panel"
        )
        for n, stage in enumerate(stages, 1)
    )


def _rule_card(visit: Visit, game: str) -> Block:
    def save() -> None:
        card = rule_card(game, my_table(visit.keeper.record, game), visit.words)
        visit.save_file(f"{game}-rules.html", document([card], visit.words).encode())

    return blocks.button(
        visit.words.word("guide-rule-card"), visit.offer("rule-card", save), "wide"
    )


def _picture(stage: Stage, title: str, words: Voice) -> Block:
    parts = stage.picture
    return blocks.picture(
        title,
        cards=[vars(part) for part in parts if isinstance(part, Placed)],
        arrows=[vars(part) for part in parts if isinstance(part, Arrow)],
        labels=[vars(p) | {"text": words.say(p.text)} for p in parts if isinstance(p, Label)],
    )


def _rules(stage: Stage, table: HouseRules, words: Voice) -> Iterator[Block]:
    told = [
        f"{words.say(rule_fact(rule))}: {words.say(table.wording(rule))}"
        for rule in filter(table.plays, stage.rules)
    ]
    if told:
        yield blocks.fold(words.word("guide-rules"), [blocks.bullets(told)])


def _ways_on(game: str, number: int, last: int, words: Voice) -> Iterator[Block]:
    yield link(words.word("guide-back"), {"guide": game, "step": str(number - 1)})
    if number < last:
        yield link(words.word("guide-next"), {"guide": game, "step": str(number + 1)}, "main")
    else:
        yield link(words.word("guide-to-sheet"), {"referee": game}, "main")
