"""Puzzles: positions with a goal that is proved to be within the learner's power."""
