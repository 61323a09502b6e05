"""A match of Continental is seven rounds. Its score sheet has a column for each seat."""

from engine.continental.state import Table


def totals(table: Table) -> tuple[int, ...]:
    return (table.result or table).totals


def entry(table: Table) -> tuple[int, ...]:
    return table.result.scores if table.result else ()


def is_over(table: Table) -> bool:
    return bool(table.result and table.result.winners)
