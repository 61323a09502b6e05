"""What is taught: lesson files, their model and their reader."""

from lessons.catalogue import course
from lessons.model import Lesson
from lessons.reading import load

__all__ = ["Lesson", "course", "load"]
