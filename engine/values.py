"""Changing an immutable value, which every move does several times."""

from typing import Protocol, TypeVar


class _HasTable(Protocol):
    @property
    def table(self) -> object: ...


T = TypeVar("T")
StateT = TypeVar("StateT", bound=_HasTable)

_blank, _put = object.__new__, object.__setattr__


def altered(value: T, /, **changes: object) -> T:
    """`dataclasses.replace` for a class without slots, several times as fast."""
    return _copy(value, changes)


def with_table(state: StateT, /, **changes: object) -> StateT:
    """A position with these changes to what everyone sees."""
    return _copy(state, {"table": _copy(state.table, changes)})


def _copy(value: T, changes: dict[str, object]) -> T:
    fields = value.__dict__ | changes
    if len(fields) != len(value.__dict__):
        raise TypeError(f"{type(value).__name__} lacks one of the fields {list(changes)}")
    copy = _blank(type(value))
    _put(copy, "__dict__", fields)
    return copy
