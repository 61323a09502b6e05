"""For whoever works on the project. None of it is installed."""
