"""What `pathshala check` proves of lessons, puzzles and demonstrations."""
