"""House rules: each game lists its options as the fields of a frozen dataclass."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, Self, TypeVar

from engine.fields import Fields

T = TypeVar("T")


def option(default: T, *others: T) -> T:
    return field(default=default, metadata={"choices": (default, *others)})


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

    def changed(self) -> dict[str, Any]:
        """The options that differ from the default."""
        values = {name: getattr(self, name) for name in self.choices()}
        return {k: v for k, v in values.items() if v != self.choices()[k][0]}
