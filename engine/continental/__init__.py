"""Continental: seven rounds of sets and runs, each player for themselves."""
