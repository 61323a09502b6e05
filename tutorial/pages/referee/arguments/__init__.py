"""The questions that a table argues over. Each form hands what was entered to the engine."""
