"""Controls whose values the record keeps, so that they outlast a reload or a restart."""

from collections.abc import Generator, Mapping
from dataclasses import asdict
from functools import partial
from typing import TypeVar

from engine.house_rules import HouseRules, option_fact
from engine.words import Voice
from tutorial.pages.my_table import table_name
from tutorial.progress.drafts import Choices
from tutorial.progress.my_table import PRESET, option_question, starting_points
from tutorial.visit import blocks
from tutorial.visit.blocks import Block
from tutorial.visit.visit import Visit

T = TypeVar("T")
RulesT = TypeVar("RulesT", bound=HouseRules)

Asking = Generator[Block, None, T]
"""The blocks that ask for something. `yield from` gives the answer."""


def numbered(numbers: range, words: Voice) -> dict[int, str]:
    return {number: words.number(number) for number in numbers}


class Form:
    def __init__(self, visit: Visit, name: str) -> None:
        self.visit, self.words, self._kept = visit, visit.words, Choices(name)

    def value(self, key: str, default: str = "") -> str:
        return self._kept.of(self.visit.keeper.record).get(key, default)

    def set(self, key: str, value: str) -> None:
        keeper = self.visit.keeper
        self._kept.keep(keeper, {**self._kept.of(keeper.record), key: value})

    def forget(self, *keys: str) -> None:
        keeper = self.visit.keeper
        kept = self._kept.of(keeper.record)
        self._kept.keep(keeper, {key: value for key, value in kept.items() if key not in keys})

    def field(self, label: str, key: str, most: int, style: str = "", default: str = "") -> Block:
        do = self.visit.accept(key, lambda typed: self.set(key, typed[:most]))
        return blocks.field(label, do, self.value(key, default), most, style)

    def choice(
        self, label: str, key: str, options: Mapping[T, str], default: T, style: str = "pills"
    ) -> tuple[Block, T]:
        """Nothing is marked while the value is a default that is no option."""
        values = {str(value): value for value in options}
        chosen = values.get(self.value(key, str(default)), default)

        def choose(value: str) -> None:
            if value in values:
                self.set(key, value)

        worded = {str(value): text for value, text in options.items()}
        do = self.visit.accept(key, choose)
        return blocks.choice(label, do, worded, str(chosen), style), chosen

    def one_of(self, label: str, key: str, options: Mapping[T, str]) -> Asking[T]:
        block, chosen = self.choice(label, key, options, next(iter(options)))
        yield block
        return chosen

    def any_of(self, label: str, key: str, options: Mapping[T, str]) -> Asking[list[T]]:
        block, ticked = self.ticks(label, key, options)
        yield block
        return ticked

    def ticks(self, label: str, key: str, options: Mapping[T, str]) -> tuple[Block, list[T]]:
        """Buttons that are ticked and unticked. The options' keys have no spaces."""
        ticked = set(self.value(key).split())

        def switch(name: str) -> None:
            self.set(key, " ".join(sorted(ticked ^ {name})))

        buttons = []
        for value, text in options.items():
            do = self.visit.offer(f"{key}-{value}", partial(switch, str(value)))
            mark, style = ("☑", "main") if str(value) in ticked else ("☐", "")
            buttons.append(blocks.button(f"{mark} {text}", do, style))
        asked = [blocks.text(label), blocks.group("across close", buttons)]
        return blocks.group(f"ticks {key}", asked), [v for v in options if str(v) in ticked]

    def house_rules(self, own: RulesT) -> Asking[RulesT]:
        fold, rules = self.rules_fold(own)
        yield fold
        return rules

    def rules_fold(self, own: RulesT) -> tuple[Block, RulesT]:
        """One line that names the rules: the person's own, unless they pick others inside it."""
        words, kind = self.words, type(own)
        bases = starting_points(own)
        names = {name: words.say(label) for name, (label, _) in bases.items()}
        presets, preset = self.choice(words.word("referee-rules"), PRESET, names, next(iter(names)))
        options, singly = asdict(bases[preset][1]), {}
        for name, values in kind.choices().items():
            label = words.say(option_question(name))
            worded = {value: words.say(option_fact(name, value)) for value in values}
            key = f"{preset}-{name}"
            singly[name], options[name] = self.choice(label, key, worded, options[name], "lines")
        rules = kind(**options)
        useful = (block for name, block in singly.items() if rules.has_a_use_for(name))
        inside = [presets, blocks.fold(words.word("referee-more-rules"), useful)]
        fold = blocks.fold(words.say(table_name(rules)), inside)
        return blocks.group("house-rules", [fold]), rules
