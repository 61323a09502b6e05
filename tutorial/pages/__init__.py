"""The pages. Each is a function from a visit to blocks, and decides nothing about a game."""
