"""Looking up rules and words."""
