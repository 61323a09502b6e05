"""Finding puzzles among seeded deals: `python -m lessons.puzzles.mining`."""
