"""Exact searches, by which puzzles are proved."""
