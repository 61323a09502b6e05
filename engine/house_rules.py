"""House rules: each game lists its options as the fields of a frozen dataclass."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, Self, TypeVar

from engine.facts import Fact, Facts, fact
from engine.fields import Fields
from engine.rulebook import rule_fact

T = TypeVar("T")
Condition = Mapping[str, tuple[Any, ...]]
"""By option, the values that it may have."""


def option(rule: str, default: T, *others: T, quiet: bool = False) -> T:
    """`rule` is the one that it varies. A `quiet` one is left out of the repr at its default.

    A view's repr seeds the computer's dice, so a new option must be quiet, or old games change.
    """
    choices = (default, *others)
    return field(default=default, repr=not quiet, metadata={"rule": rule, "choices": choices})


def spelled(value: str | int) -> str | int:
    return str(value).lower() if isinstance(value, bool) else value


def option_fact(name: str, value: str | int) -> Fact:
    return fact("option-" + name.replace("_", "-"), value=spelled(value))


def rewording(rule: str) -> str:
    """The id of the message that states a rule as other tables play it."""
    return "here-" + rule.replace(".", "-")


@dataclass(frozen=True, slots=True, repr=False)
class HouseRules(ABC):
    presets: ClassVar[Mapping[str, Mapping[str, Any]]]
    needs: ClassVar[Mapping[str, Condition]]
    """The rules that not every table plays, each with the tables that do."""
    reworded_by: ClassVar[Mapping[str, tuple[str, ...]]]
    """The rules that differ from table to table, each with the options that change it."""
    by_verb: ClassVar[Mapping[str, tuple[str, ...]]]
    """The options that can decide whether a move of this kind is allowed."""
    standard: ClassVar[tuple[str, ...]] = ()
    """The options whose every value is within the standard rules."""

    @property
    @abstractmethod
    def table_sizes(self) -> range:
        """How many can play."""

    def seating(self, players: int) -> Self:
        """The nearest table that has room for so many, if any has."""
        return self

    def with_enough_cards(self) -> Self:
        """For as many players as the other options allow."""
        return self

    @classmethod
    def choices(cls) -> dict[str, tuple[Any, ...]]:
        """Every option with its values, the default first."""
        return {item.name: item.metadata["choices"] for item in fields(cls)}

    @classmethod
    def read(cls, section: Fields) -> Self:
        preset = section.choice("preset", "default", ("default", *cls.presets))
        base = replace(cls(), **cls.presets.get(preset, {}))
        chosen = {
            name: section.choice(name, getattr(base, name), values)
            for name, values in cls.choices().items()
        }
        return cls(**chosen)

    @classmethod
    def read_nested(cls, outer: Fields) -> Self:
        section = outer.section("options")
        options = cls.read(section)
        section.refuse_unknown()
        return options

    @classmethod
    def varying(cls, rule: str) -> list[str]:
        return [name for name in cls.choices() if cls.rule_of(name) == rule]

    @classmethod
    def rule_of(cls, name: str) -> str:
        return next(str(item.metadata["rule"]) for item in fields(cls) if item.name == name)

    def meets(self, condition: Condition) -> bool:
        return all(getattr(self, name) in values for name, values in condition.items())

    def meeting(self, condition: Condition) -> Self:
        """This table, changed no more than the condition demands."""
        unmet = {k: values[0] for k, values in condition.items() if getattr(self, k) not in values}
        return replace(self, **unmet)

    def plays(self, rule: str) -> bool:
        return self.meets(self.needs.get(rule, {}))

    def playing(self, rule: str) -> Self:
        """The nearest table that plays the rule."""
        return self.meeting(self.needs.get(rule, {}))

    def has_a_use_for(self, name: str) -> bool:
        """Not if the option only brings in a rule that another option keeps out."""
        others = dict(self.needs.get(self.rule_of(name), {}))
        return others.pop(name, None) is None or self.meets(others)

    def rewords(self, rule: str) -> bool:
        return not self.changed().keys().isdisjoint(self.reworded_by.get(rule, ()))

    def has_its_own(self, rule: str) -> bool:
        """Whether a rule that it plays is worded otherwise by default, or not played at all."""
        return self.rewords(rule) or not type(self)().plays(rule)

    def wording(self, rule: str) -> Fact:
        """A rule as this table plays it."""
        if not self.plays(rule):
            return fact("rule-not-played", rule, text=self.playing(rule).wording(rule))
        if not self.rewords(rule):
            return fact("q-by-rule", rule, rule=rule_fact(rule))
        values = {name: spelled(getattr(self, name)) for name in self.reworded_by[rule]}
        return fact(rewording(rule), rule, **values)

    def whole_preset(self) -> str | None:
        """The name of the preset that these options are, if none of it has been changed."""
        return next((name for name, of in self.presets.items() if self == type(self)(**of)), None)

    def beside_a_preset(self) -> tuple[str, dict[str, Any]]:
        """The preset that is most like this table, or `default`, and how the table differs."""

        def apart(preset: Mapping[str, Any]) -> dict[str, Any]:
            base = type(self)(**preset)
            return {k: v for k in self.choices() if (v := getattr(self, k)) != getattr(base, k)}

        every = ((name, apart(preset)) for name, preset in {"default": {}, **self.presets}.items())
        return min(every, key=lambda each: len(each[1]))

    def differences(self, *names: str) -> Facts:
        """How this table differs from the default: in these options, or else in any."""
        changed = self.changed().items()
        return tuple(option_fact(k, value) for k, value in changed if k in names or not names)

    def described(self, *names: str) -> Facts:
        """The same, each introduced as a house rule unless the standard rules allow it."""
        standard = self.differences(*self.standard) if self.standard else ()
        every = self.differences(*names)
        return tuple(way if way in standard else fact("at-this-table", rule=way) for way in every)

    def changed(self) -> dict[str, Any]:
        """The options that differ from the default."""
        values = ((item, getattr(self, item.name)) for item in fields(self))
        return {item.name: value for item, value in values if value != item.default}

    def __repr__(self) -> str:
        values = ((item, getattr(self, item.name)) for item in fields(self))
        shown = (f"{item.name}={v!r}" for item, v in values if item.repr or v != item.default)
        return f"{type(self).__name__}({', '.join(shown)})"
