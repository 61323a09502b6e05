"""Twenty-Nine: four players, two teams, a hidden trump."""
