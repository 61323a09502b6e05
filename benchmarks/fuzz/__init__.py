"""Fuzzing the readers of files, links, the progress record and a visit's messages."""
