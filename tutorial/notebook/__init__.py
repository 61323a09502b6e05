"""The lessons, drills, tests and puzzles in Jupyter."""

from tutorial.notebook.widgets import drill, final_test, lesson, puzzle, start

__all__ = ["drill", "final_test", "lesson", "puzzle", "start"]
