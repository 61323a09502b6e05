"""House rules: each game lists its options as the fields of a frozen dataclass."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, Self, TypeVar

from engine.facts import Fact, Facts, fact
from engine.fields import Fields

T = TypeVar("T")


def option(rule: str, default: T, *others: T) -> T:
    """`rule` is the one that it varies."""
    return field(default=default, metadata={"rule": rule, "choices": (default, *others)})


def option_fact(name: str, value: str | int) -> Fact:
    spelled = str(value).lower() if isinstance(value, bool) else value
    return fact("option-" + name.replace("_", "-"), value=spelled)


@dataclass(frozen=True, slots=True)
class HouseRules:
    presets: ClassVar[Mapping[str, Mapping[str, Any]]]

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

    def whole_preset(self) -> str | None:
        """The name of the preset that these options are, if none of it has been changed."""
        return next((name for name, of in self.presets.items() if self == type(self)(**of)), None)

    def differences(self) -> Facts:
        """How this table differs from the default."""
        return tuple(option_fact(name, value) for name, value in self.changed().items())

    def described(self) -> Facts:
        """Each difference, introduced as a house rule."""
        return tuple(fact("at-this-table", rule=rule) for rule in self.differences())

    def in_brief(self) -> Facts:
        """The same, unless it is a whole preset, which a lesson names instead."""
        return () if self.whole_preset() else self.described()

    def changed(self) -> dict[str, Any]:
        """The options that differ from the default."""
        values = {name: getattr(self, name) for name in self.choices()}
        return {k: v for k, v in values.items() if v != self.choices()[k][0]}
