"""Things that a record has one of, where a file that is opened has another. The person chooses."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.catalogue import GAMES
from engine.facts import Fact, Facts, fact
from tutorial.learning.final_test import UnfinishedTest
from tutorial.play.saving import SavedMatch, SavedOnOnePhone
from tutorial.progress.my_table import Answers
from tutorial.progress.record import Draft, Record
from tutorial.teaching.drafts import (
    EditorSketch,
    LessonInProgress,
    PositionInHand,
    SharedFile,
    TaskForm,
)

_PREPARED = (EditorSketch, PositionInHand, TaskForm, SharedFile)


@dataclass(frozen=True)
class Holding:
    """Sheets or drafts that make sense only together."""

    name: str
    title: Fact
    sheets: tuple[str, ...] = ()
    drafts: tuple[str, ...] = ()

    def adds_to(self, record: Record, other: Record) -> bool:
        """Whether the first holds something here that the other does not."""
        return any(
            not record.sheet(name).is_part_of(other.sheet(name)) for name in self.sheets
        ) or any(record.draft(name) not in ("", other.draft(name)) for name in self.drafts)

    def changed_at(self, record: Record) -> int:
        sheets = [record.sheet(name).at for name in self.sheets]
        return max(sheets + [record.drafts.get(name, Draft()).at for name in self.drafts])

    def taken(self, record: Record, source: Record) -> Record:
        for name in self.sheets:
            record = record.with_sheet(name, source.sheet(name))
        for name in self.drafts:
            record = record.with_draft(name, source.draft(name))
        return record


def _holdings() -> Iterator[Holding]:
    for game in GAMES:
        of = fact(f"game-{game}")
        yield Holding(f"sheet-{game}", fact("clash-sheet", game=of), (game, f"{game}/tricks"))
        for name, title, drafts in (
            ("match", fact("clash-match", game=of), (SavedMatch(game).name,)),
            ("one-phone", fact("clash-one-phone", game=of), (SavedOnOnePhone(game).name,)),
            ("test", fact("clash-test", game=of), (UnfinishedTest(game).name,)),
            ("table", fact("clash-table", game=of), (Answers(game).name,)),
            ("lesson", fact("clash-lesson", game=of), (LessonInProgress(game).name,)),
            ("bench", fact("clash-bench", game=of), tuple(kind(game).name for kind in _PREPARED)),
        ):
            yield Holding(f"{name}-{game}", title, drafts=drafts)


@dataclass(frozen=True)
class Opened:
    """A progress file, with the choices that are still to be made about it."""

    file: Record
    clashes: tuple[Holding, ...]

    def compared(self, clash: Holding, record: Record) -> Facts:
        is_newer = clash.changed_at(self.file) > clash.changed_at(record)
        told = [fact("clash-file-newer" if is_newer else "clash-file-older")]
        for name in clash.sheets[:1]:
            here, there = (len(side.sheet(name).entries) for side in (record, self.file))
            told.append(fact("clash-entries", here=here, there=there))
        return tuple(told)

    def settled(self, clash: Holding) -> "Opened":
        return replace(self, clashes=tuple(other for other in self.clashes if other != clash))


def open_file(record: Record, file: Record) -> tuple[Record, Opened]:
    """The record with all that needs no choice. Where there is one, ours stands meanwhile."""
    file = file.without_secrets()
    clashes = tuple(
        holding
        for holding in _holdings()
        if holding.adds_to(record, file) and holding.adds_to(file, record)
    )
    sheets = {name for clash in clashes for name in clash.sheets}
    drafts = {name for clash in clashes for name in clash.drafts}
    rest = replace(
        file,
        sheets={name: kept for name, kept in file.sheets.items() if name not in sheets},
        drafts={name: kept for name, kept in file.drafts.items() if name not in drafts},
    )
    return record.importing(rest), Opened(file, clashes)
