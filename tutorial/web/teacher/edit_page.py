"""Setting a position."""

from engine.words import Voice
from tutorial.web.teacher.bench import teacher_heading


def edit_page(game: str, words: Voice) -> None:
    teacher_heading(game, "edit", words)
