"""Demonstrations: a line of play to step through before a class, with speaking notes."""
