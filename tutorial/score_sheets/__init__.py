"""The score of a real table, as the referee keeps it in the learner's record."""
