"""A match of Twenty-Nine is one set. Its score sheet has a column for each team, in pips."""

from engine.twenty_nine.state import Table


def totals(table: Table) -> tuple[int, ...]:
    return (table.result or table).sixes


def entry(table: Table) -> tuple[int, ...]:
    """The sixes stop at six, so the last hand of a set may add less than it was worth."""
    if not table.result:
        return ()
    return tuple(now - was for was, now in zip(table.sixes, table.result.sixes, strict=True))


def is_over(table: Table) -> bool:
    return bool(table.result and table.result.set_winner)
