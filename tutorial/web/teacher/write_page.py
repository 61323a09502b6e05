"""Writing tasks, puzzles and lessons."""

from engine.words import Voice
from tutorial.web.teacher.bench import teacher_heading


def write_page(game: str, words: Voice) -> None:
    teacher_heading(game, "write", words)
