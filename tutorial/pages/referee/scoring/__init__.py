"""Keeping the score, which is what the referee opens with."""
