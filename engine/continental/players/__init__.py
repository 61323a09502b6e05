"""The computer players, the coach and its reasons."""
