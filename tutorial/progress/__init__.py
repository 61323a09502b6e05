"""What a learner has done, and where that is kept."""
