"""Sheets to print."""

from engine.words import Voice
from tutorial.web.teacher.bench import teacher_heading


def paper_page(game: str, words: Voice) -> None:
    teacher_heading(game, "paper", words)
