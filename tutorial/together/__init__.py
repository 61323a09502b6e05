"""Tables that people share from their own phones: a family's, and those of a class."""
