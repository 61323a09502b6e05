"""What every game's editor does: it keeps places and settings, and takes taps."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, TypeVar

from engine import BadFile, Game
from engine.cards import Cards
from engine.facts import Detail, Fact, Facts, fact
from engine.house_rules import HouseRules, option_fact
from engine.notation import plain, read_number
from engine.rulebook import rule_fact
from tutorial.teaching.editors.sketch import MOST_IN_A_PLACE, Sketch

RulesT = TypeVar("RulesT", bound=HouseRules)


class Place(NamedTuple):
    name: str
    label: Fact
    under: str = ""
    """For one that is only offered until it is picked: the place that offers it."""


class Setting(NamedTuple):
    name: str
    label: Fact
    choices: Mapping[str, Detail] | range
    """A range is typed."""
    default: str


class Outcome(NamedTuple):
    position: Game | None
    remarks: Facts
    """The defects, or else what is worth knowing about the position."""


def numbered(numbers: Iterable[int]) -> dict[str, Detail]:
    return {str(number): number for number in numbers}


def option_settings(options: HouseRules) -> dict[str, str]:
    return {name: str(getattr(options, name)) for name in options.choices()}


@dataclass(frozen=True)
class Editor(ABC):
    sketch: Sketch

    kind: ClassVar[type[Game]]

    # What each game supplies.

    @abstractmethod
    def pack(self) -> Cards: ...

    @abstractmethod
    def places(self) -> list[Place]: ...

    @abstractmethod
    def settings(self) -> list[Setting]: ...

    @abstractmethod
    def scores(self) -> list[Setting]: ...

    @abstractmethod
    def _built(self) -> Outcome:
        """Raises `BadFile`."""

    @abstractmethod
    def lying(self, position: Game) -> dict[str, Cards]:
        """What a position has in each place that the rest is dealt to."""

    @classmethod
    @abstractmethod
    def sketch_of(cls, position: Game) -> Sketch: ...

    # What every game does the same way.

    def outcome(self) -> Outcome:
        try:
            return self._built()
        except BadFile as error:
            return Outcome(None, error.defects)

    def cards(self, place: str) -> Cards:
        return self.sketch.cards.get(place, ())

    @property
    def at(self) -> str:
        names = [place.name for place in self.places()]
        return self.sketch.at if self.sketch.at in names else names[0]

    def value(self, setting: Setting) -> str:
        kept = self.sketch.settings.get(setting.name, "")
        return _accepted(setting, kept) or setting.default

    def values(self) -> dict[str, str]:
        return {item.name: self.value(item) for item in (*self.settings(), *self.scores())}

    def house_rules(self) -> list[Setting]:
        rules = self.kind.house_rules
        return [
            Setting(
                name,
                rule_fact(rules.rule_of(name)),
                {str(value): option_fact(name, value) for value in values},
                str(values[0]),
            )
            for name, values in rules.choices().items()
        ]

    def presets(self) -> dict[str, HouseRules]:
        rules = self.kind.house_rules
        return {"default": rules()} | {name: rules(**keys) for name, keys in rules.presets.items()}

    def options(self, rules: type[RulesT]) -> RulesT:
        kept = self.sketch.settings
        return rules(
            **{
                name: next((value for value in values if str(value) == kept.get(name)), values[0])
                for name, values in rules.choices().items()
            }
        )

    def tapped(self, tap: str) -> Sketch:
        """A tap that makes no sense, such as one on a place that has gone, does nothing."""
        sketch, places = self.sketch, {place.name for place in self.places()}
        pack = {str(card): card for card in self.pack()}
        settings = {s.name: s for s in (*self.settings(), *self.scores(), *self.house_rules())}
        match tap.split(" ", 2):
            case ["pick", place] if place in places:
                return replace(sketch, at=place)
            case ["put", card] if card in pack:
                return self._with(self.at, (*self.cards(self.at), pack[card]))
            case ["keep", place, card] if place in places and card in pack:
                return self._with(place, (*self.cards(place), pack[card]))
            case ["take", place, card] if card in (held := [*map(str, self.cards(place))]):
                index, cards = held.index(card), self.cards(place)
                return self._with(place, cards[:index] + cards[index + 1 :])
            case ["set", name, text] if name in settings:
                value = _accepted(settings[name], text) or self.value(settings[name])
                return replace(sketch, settings={**sketch.settings, name: value})
            case ["preset", name] if name in self.presets():
                chosen = option_settings(self.presets()[name])
                return replace(sketch, settings={**sketch.settings, **chosen})
            case ["again"]:
                return replace(sketch, seed=sketch.seed + 1)
        return sketch

    def _with(self, place: str, cards: Cards) -> Sketch:
        return replace(self.sketch, cards={**self.sketch.cards, place: cards[:MOST_IN_A_PLACE]})


def _accepted(setting: Setting, text: str) -> str | None:
    if isinstance(setting.choices, range):
        number = read_number(plain(text).strip())
        return str(number) if number is not None and number in setting.choices else None
    return text if text in setting.choices else None


def no_or_yes() -> dict[str, Detail]:
    return {"no": fact("edit-no"), "yes": fact("edit-yes")}
