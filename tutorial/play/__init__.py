"""Whole games against the computer, with a coach and a review."""
