"""How the learner's own table plays, as far as they have said."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from engine.catalogue import GAMES
from engine.facts import Fact, fact
from engine.fields import Fields
from engine.house_rules import HouseRules, spelled
from lessons.catalogue import lesson_at, lessons_of
from tutorial.progress.drafts import Choices, MappingDraft
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import Record
from tutorial.voices import BadInput

RulesT = TypeVar("RulesT", bound=HouseRules)
PRESET = "preset"


@dataclass(frozen=True)
class Answers(MappingDraft):
    """By option, its value as a file spells it. "I don't know" leaves an option out."""

    game: str

    @property
    def name(self) -> str:
        return f"table/{self.game}"


def option_question(name: str) -> Fact:
    """What to ask the people one plays with. Each value's answer is an attribute, as `-is-true`."""
    return fact("ask-" + name.replace("_", "-"))


def my_table(record: Record, game: str) -> HouseRules:
    """An answer that this release does not know keeps the default."""
    return GAMES[game].house_rules.read(Fields(Answers(game).of(record)))


def starting_points(own: RulesT) -> dict[str, tuple[Fact, RulesT]]:
    """For a form that picks rules: the person's own table if it differs, then the presets."""
    kind = type(own)
    presets = {"default": {}, **kind.presets}.items()
    every = {name: (fact(f"preset-{name}"), kind(**options)) for name, options in presets}
    return ({"mine": (fact("tab-table"), own)} if own.changed() else {}) | every


def keep_answers(keeper: Keeper, game: str, answers: Mapping[str, str]) -> None:
    """Any other rules that were picked for a game or for the referee give way to these."""
    before = my_table(keeper.record, game)
    Answers(game).keep(keeper, answers)
    _start_afresh(keeper, game, before)
    for form in map(Choices, (f"play/{game}", f"referee/{game}")):
        kept = form.of(keeper.record).items()
        form.keep(keeper, {k: v for k, v in kept if k != PRESET and not k.startswith("mine-")})


def _start_afresh(keeper: Keeper, game: str, before: HouseRules) -> None:
    """A place in a lesson means nothing once the lesson has other steps."""
    tables = before, my_table(keeper.record, game)
    for name in filter(lambda name: keeper.record.place(name).step, lessons_of(game)):
        if len({len(lesson_at(name, table).steps) for table in tables}) > 1:
            keeper.keep(keeper.record.at_step(name, 0))


def answers_for(table: HouseRules) -> dict[str, str]:
    return {name: str(spelled(value)) for name, value in table.changed().items()}


def as_fields(table: HouseRules) -> dict[str, str]:
    """For a link: the nearest preset, and each option that differs from it."""
    preset, differences = table.beside_a_preset()
    return {PRESET: preset} | {name: str(spelled(value)) for name, value in differences.items()}


def from_fields(game: str, address: Mapping[str, str]) -> HouseRules | None:
    """The table that a link describes, if it describes one. Raises `BadFile`."""
    kind = GAMES[game].house_rules
    if not (named := {k: v for k, v in address.items() if k in (PRESET, *kind.choices())}):
        return None
    table = kind.read(fields := Fields(named))
    if fields.defects:
        raise BadInput(fields.defects)
    return table
