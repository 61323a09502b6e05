"""Lessons, drills, tests and puzzles as a learner goes through them."""
