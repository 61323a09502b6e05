"""The lessons, drills, tests, puzzles and whole games in Jupyter."""

from tutorial.notebook.games import mistakes, play, review
from tutorial.notebook.widgets import drill, final_test, lesson, puzzle, start

__all__ = ["drill", "final_test", "lesson", "mistakes", "play", "puzzle", "review", "start"]
