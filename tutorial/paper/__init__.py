"""Sheets to print: exercises with their key, rule cards, score sheets and teaching plans."""
