"""The lessons, drills and tests in Jupyter."""

from tutorial.notebook.widgets import drill, final_test, lesson, start

__all__ = ["drill", "final_test", "lesson", "start"]
