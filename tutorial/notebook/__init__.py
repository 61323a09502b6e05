"""The lessons, drills, tests, puzzles, whole games and demonstrations in Jupyter."""

from tutorial.notebook.games import mistakes, play, review
from tutorial.notebook.teaching import demonstrate
from tutorial.notebook.widgets import drill, final_test, lesson, puzzle, start

__all__ = [
    "demonstrate",
    "drill",
    "final_test",
    "lesson",
    "mistakes",
    "play",
    "puzzle",
    "review",
    "start",
]
