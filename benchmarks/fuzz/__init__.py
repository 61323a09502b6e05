"""Fuzzing the readers of files, links and the progress record."""
