"""Lessons, exercises, explorers, drills, puzzles, whole games and demonstrations in Jupyter."""

from tutorial.notebook.exercises import exercise
from tutorial.notebook.explorers import explore
from tutorial.notebook.games import mistakes, play, review
from tutorial.notebook.laboratory import bars, histogram, mean, share
from tutorial.notebook.laboratory.continental import lacks
from tutorial.notebook.starting import start
from tutorial.notebook.teaching import demonstrate
from tutorial.notebook.widgets import drill, final_test, lesson, puzzle

__all__ = [
    "bars",
    "demonstrate",
    "drill",
    "exercise",
    "explore",
    "final_test",
    "histogram",
    "lacks",
    "lesson",
    "mean",
    "mistakes",
    "play",
    "puzzle",
    "review",
    "share",
    "start",
]
