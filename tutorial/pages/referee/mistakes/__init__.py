"""A mistake that has been made: the rule that it broke, and what tables usually do about it."""
