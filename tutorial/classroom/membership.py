"""Who this browser is in a class. Its keys stay in its record, and never on a page or in a link."""

from contextlib import suppress
from dataclasses import dataclass, replace

from engine.verdicts import UserError
from tutorial.classroom.access import Denied, hashed
from tutorial.classroom.database import records
from tutorial.classroom.pupils import Pupil
from tutorial.classroom.teachers import Teacher
from tutorial.progress import files
from tutorial.progress.drafts import TextDraft
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import SECRET, Record


@dataclass(frozen=True)
class _Key(TextDraft):
    label: str

    @property
    def name(self) -> str:
        return SECRET + self.label


@dataclass(frozen=True)
class _KeyRing:
    """The keys of one role: one for each class, and the one that is in use."""

    in_use: _Key
    folder: str

    def keys_in(self, record: Record) -> list[str]:
        """The oldest first."""
        kept = (d for name, d in record.drafts.items() if name.startswith(SECRET + self.folder))
        keys = (*(draft.text for draft in sorted(kept)), self.in_use.of(record))
        return list(filter(None, dict.fromkeys(keys)))

    def use(self, keeper: Keeper, key: str) -> None:
        for kept in (*self.keys_in(keeper.record), key):
            self._place(kept).keep(keeper, kept)
        self.in_use.keep(keeper, key)

    def drop(self, keeper: Keeper, key: str) -> None:
        others = [other for other in self.keys_in(keeper.record) if other != key]
        self._place(key).discard(keeper)
        self.in_use.keep(keeper, next(iter(others), ""))

    def _place(self, key: str) -> _Key:
        return _Key(self.folder + hashed(key)[:12])


SEAT_KEY = _Key("seat")
"""This browser's token at tables that have a number."""
_AS_A_PUPIL = _KeyRing(_Key("pupil"), "place/")
_AS_A_TEACHER = _KeyRing(_Key("teaching"), "class/")


def pupil_of(keeper: Keeper) -> Pupil | None:
    token = _AS_A_PUPIL.in_use.of(keeper.record)
    return Pupil(records(), token) if token else None


def all_places(keeper: Keeper) -> list[Pupil]:
    """In every class that this browser has joined."""
    return [Pupil(records(), token) for token in _AS_A_PUPIL.keys_in(keeper.record)]


def place_with_code(keeper: Keeper, code: str) -> Pupil | None:
    for pupil in reversed(all_places(keeper)):
        with suppress(Denied):
            if pupil.place()[1].code == code:
                return pupil
    return None


def become(keeper: Keeper, pupil: Pupil) -> None:
    """The other places are kept. A returning pupil's progress comes back with their place."""
    with suppress(UserError):
        keeper.keep(keeper.record.importing(files.loads(pupil.progress())))
    _AS_A_PUPIL.use(keeper, pupil.token)


def leave(keeper: Keeper, pupil: Pupil) -> None:
    _AS_A_PUPIL.drop(keeper, pupil.token)


class ProgressCopier:
    """Copies a pupil's progress to the class records. A browser keeps its own under one address,
    and the laptop's may change.
    """

    def __init__(self) -> None:
        self._copied: tuple[list[str], Record] | None = None

    def copy(self, record: Record) -> None:
        tokens, progress = _AS_A_PUPIL.keys_in(record), replace(record, drafts={})
        if tokens and self._copied != (tokens, progress):
            self._copied = tokens, progress
            for token in tokens:
                with suppress(UserError):
                    Pupil(records(), token).keep_progress(files.dumps(progress))


def teacher_of(keeper: Keeper) -> Teacher | None:
    """Of the class that is being taught now."""
    key = _AS_A_TEACHER.in_use.of(keeper.record)
    return Teacher(records(), key) if key else None


def all_taught(keeper: Keeper) -> list[Teacher]:
    return [Teacher(records(), key) for key in _AS_A_TEACHER.keys_in(keeper.record)]


def teach(keeper: Keeper, teacher: Teacher) -> None:
    _AS_A_TEACHER.use(keeper, teacher.key)


def forget(keeper: Keeper, teacher: Teacher) -> None:
    _AS_A_TEACHER.drop(keeper, teacher.key)
