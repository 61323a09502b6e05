"""The text of the notebooks, in both languages, and their exercises."""
